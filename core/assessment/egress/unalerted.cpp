#include "core/assessment/egress/unalerted.h"

#include <fmt/core.h>

#include "core/building/barriers.h"

namespace earshot {

std::vector<Unalerted> unalertedIn(const World& world, std::span<const Alerted> alerted) {
    const PointListener young(world, {});
    std::vector<Unalerted> found;
    for (Index person = 0; person < alerted.size(); ++person) {
        if (alerted[person].notices) {
            continue;
        }
        const Traits& traits = world.traits[person];
        const Place& place = world.placement->occupants[person].place;
        const AirPoint ear = world.enclosure ? earOf(*world.enclosure, world.building(), place, traits.asleep)
                                             : AirPoint{.at = headAt(world.building(), place)};
        Listener healthy = traits.listener;
        healthy.extra_loss_db = 0;
        healthy.measured_loss_db = 0;
        Unalerted& own = found.emplace_back(Unalerted{person, PointListener(world, traits.listener).at(ear)});
        if (alerted[person].hears) {
            own.hindrance = Hindrance::Sleep;
        } else if (young.at(ear).margin_db > 0) {
            own.hindrance =
                PointListener(world, healthy).at(ear).margin_db > 0 ? Hindrance::HearingLoss : Hindrance::Age;
        }
    }
    return found;
}

std::string hindranceText(const Unalerted& unalerted) {
    switch (unalerted.hindrance) {
        case Hindrance::Age:
            return "Age";
        case Hindrance::HearingLoss:
            return "Hearing loss";
        case Hindrance::Sleep:
            return fmt::format("Sleep ({:.0f}% would wake)",
                               std::floor(100 * unalerted.sound.chance_of_waking.value_or(0)));
        case Hindrance::TooQuiet:
            break;
    }
    return "Too quiet";
}

}  // namespace earshot
