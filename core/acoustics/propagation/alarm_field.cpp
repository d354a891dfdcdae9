#include "core/acoustics/propagation/alarm_field.h"

#include <algorithm>

#include "core/acoustics/propagation/rays.h"

namespace earshot {

const SpaceField* AlarmField::in(Index space) const {
    const auto found = std::ranges::lower_bound(spaces, space, {}, &SpaceField::space);
    return found != spaces.end() && found->space == space ? &*found : nullptr;
}

Receiver receiverAt(const Enclosure& enclosure, const AirPoint& place) {
    if (place.space == kNone) {
        return {.place = place};
    }
    const Space& space = enclosure.spaces[place.space];
    return {place, space.grid.stencilAt(place.at, space.walls)};
}

Octaves directSound(const Enclosure& enclosure, const AlarmField& field, const SpaceField& here,
                    const Receiver& receiver) {
    // Nearer than this, a device is not a point source, and its rating does not apply.
    constexpr double kNearestM = 0.5;
    const AirPoint& source = field.emitter.place;
    if (!here.is_open_to_alarm || !isClearLine(enclosure, field.doors, source, receiver.place)) {
        return {};
    }
    const double distance_m = distance3(source.at, receiver.place.at);
    const double gain =
        distance_m > 0 ? field.emitter.gainToward((receiver.place.at - source.at) * (1 / distance_m)) : 1;
    return airTransmission(std::max(0.0, distance_m - 1)) * (gain / std::pow(std::max(distance_m, kNearestM), 2));
}

Octaves indirectSound(const SpaceField& here, const Receiver& receiver) {
    Octaves sum = here.faint;
    for (Index i = 0; i < receiver.stencil.count && !here.bins_m3.empty(); ++i) {
        sum += here.bins_m3[receiver.stencil.bins[i]] * receiver.stencil.weights_per_m3[i];
    }
    return sum;
}

}  // namespace earshot
