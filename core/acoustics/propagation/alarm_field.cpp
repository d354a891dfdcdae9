#include "core/acoustics/propagation/alarm_field.h"

#include <algorithm>

#include "core/acoustics/propagation/rays.h"
#include "core/base/hash.h"

namespace earshot {
namespace {

/// Returns the share of the direct sound that the screens along a line leave.
Octaves screeningOf(const Enclosure& enclosure, const AlarmField& field, Vec3 to) {
    const Vec3 from = field.emitter.place.at;
    const Segment line{plan(from), plan(to)};
    std::vector<Vec2> edges;
    bool is_closed = false;
    for (const Index number : field.screened_spaces) {
        const Space& space = enclosure.spaces[number];
        space.screens.forEachCrossing(line, [&](double share, double top_z_m) {
            if (const double ceiling_z_m = space.ceilingAt(line.at(share));
                Range{space.z_m.least, ceiling_z_m}.holds(std::lerp(from.z, to.z, share))) {
                edges.push_back({share * line.span(), top_z_m});
                is_closed = is_closed || top_z_m >= ceiling_z_m;
            }
        });
    }
    if (edges.empty() || is_closed) {
        return Octaves(is_closed ? 0 : 1);
    }
    return diffractionOver({0, from.z}, std::move(edges), {line.span(), to.z});
}

}  // namespace

const SpaceField* AlarmField::in(Index space) const {
    const auto found = std::ranges::lower_bound(spaces, space, {}, &SpaceField::space);
    return found != spaces.end() && found->space == space ? &*found : nullptr;
}

std::vector<IncomingPower> inflowsOf(const Enclosure& enclosure, const AlarmField& field, Index space) {
    std::vector<IncomingPower> inflows;
    for (Index p = 0; p < enclosure.passages.size(); ++p) {
        const Passage& passage = enclosure.passages[p];
        const SpaceField* from = passage.to == space && passage.from != space ? field.in(passage.from) : nullptr;
        if (from == nullptr) {
            continue;
        }
        const auto traced = std::ranges::find(field.traced_flows, p, &IncomingPower::passage);
        // A diffuse field sends a quarter of its energy onto each square metre.
        const Octaves power_m2 = from->faint * passage.transmissionWith(field.doors) * (passage.area_m2 / 4) +
                                 (traced != field.traced_flows.end() ? traced->power_m2 : Octaves());
        if (power_m2.greatest() > 0) {
            inflows.push_back({p, power_m2});
        }
    }
    return inflows;
}

std::vector<const SpaceField*> spacesWhereDoorsDiffer(const Enclosure& enclosure, const AlarmField& field,
                                                      const OpenDoors& one, const OpenDoors& other) {
    const auto differs = [&](Index p) {
        return enclosure.passages[p].isOpen(one) != enclosure.passages[p].isOpen(other);
    };
    std::vector<const SpaceField*> spaces;
    for (const SpaceField& here : std::span(field.spaces).first(one == other ? 0 : field.spaces.size())) {
        if (std::ranges::any_of(enclosure.spaces[here.space].passages, differs)) {
            spaces.push_back(&here);
        }
    }
    return spaces;
}

std::uint64_t fieldKey(const Enclosure& enclosure, const Emitter& emitter) {
    Hash hash;
    hash.addWord(enclosure.hash).addWord(emitter.place.space);
    for (const Vec3 vector : {emitter.place.at, emitter.axis, emitter.left}) {
        hash.addNumber(vector.x).addNumber(vector.y).addNumber(vector.z);
    }
    for (const double step_db : emitter.pattern_db) {
        hash.addNumber(step_db);
    }
    for (Index octave = 0; emitter.angles && octave < kOctaveCount; ++octave) {
        hash.addNumber(emitter.angles->horizontal_deg[octave]).addNumber(emitter.angles->vertical_deg[octave]);
    }
    for (Index octave = 0; octave < kOctaveCount; ++octave) {
        hash.addNumber(emitter.ray_shares[octave]);
    }
    return hash.addWord(emitter.balloon ? emitter.balloon->hash : 0).value();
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
    const Vec3 direction = distance_m > 0 ? (receiver.place.at - source.at) * (1 / distance_m) : field.emitter.axis;
    const Octaves in_view = airTransmission(std::max(0.0, distance_m - 1)) *
                            field.emitter.gainsToward(direction, 1 / std::pow(std::max(distance_m, kNearestM), 2));
    return field.screened_spaces.empty() ? in_view : in_view * screeningOf(enclosure, field, receiver.place.at);
}

Octaves indirectSound(const SpaceField& here, const Receiver& receiver) {
    Octaves sum = here.faint;
    for (Index i = 0; i < receiver.stencil.count && !here.bins_m3.empty(); ++i) {
        sum += here.bins_m3[receiver.stencil.bins[i]] * receiver.stencil.weights_per_m3[i];
    }
    return sum;
}

}  // namespace earshot
