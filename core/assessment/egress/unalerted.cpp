#include "core/assessment/egress/unalerted.h"

#include <fmt/core.h>

#include "core/building/barriers.h"

namespace earshot {

std::vector<Unalerted> unalertedIn(const World& world, std::span<const AlarmResponse> alerted) {
    const PointListener young(world, {});
    std::vector<Unalerted> found;
    for (Index person = 0; person < alerted.size(); ++person) {
        if (alerted[person].notices) {
            continue;
        }
        const Traits& traits = world.traits[person];
        const Place& place = world.placement->occupants[person].place;
        const AirPoint ear = world.enclosure ? earPositionOf(*world.enclosure, world.building(), place, traits.asleep)
                                             : AirPoint{.at = headAt(world.building(), place)};
        Listener healthy = traits.listener;
        healthy.extra_loss_db = 0;
        healthy.measured_loss_db = 0;
        Unalerted& own = found.emplace_back(Unalerted{person, PointListener(world, traits.listener).at(ear)});
        if (alerted[person].hears) {
            own.unalerted_cause = UnalertedCause::Sleep;
        } else if (young.at(ear).margin_db > 0) {
            own.unalerted_cause =
                PointListener(world, healthy).at(ear).margin_db > 0 ? UnalertedCause::HearingLoss : UnalertedCause::Age;
        }
    }
    return found;
}

std::string unalertedCauseText(const Unalerted& unalerted) {
    switch (unalerted.unalerted_cause) {
        case UnalertedCause::Age:
            return "Age";
        case UnalertedCause::HearingLoss:
            return "Hearing loss";
        case UnalertedCause::Sleep:
            return fmt::format("Sleep ({:.0f}% would wake)",
                               std::floor(100 * unalerted.sound.chance_of_waking.value_or(0)));
        case UnalertedCause::TooQuiet:
            break;
    }
    return "Too quiet";
}

}  // namespace earshot
