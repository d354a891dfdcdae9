#pragma once

#include "core/project/objects/earthquake.h"

// What people meet on their way to safety, indoors and out.

namespace earshot {

/// It stops people, but not sound, smoke or sight.
struct Railing {
    std::string id{};
    std::string storey{};
    Vec2 from{};
    Vec2 to{};
    double harm = 1;
    std::vector<Unread> unread{};
    bool operator==(const Railing&) const = default;
};

template <>
struct Table<Railing> {
    static constexpr std::string_view kKind = "railing";
    static constexpr auto kFields = fieldRows(
        field(&Railing::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among railings."}),
        field(&Railing::storey, kLandmarkStoreyField),
        field(&Railing::from, {.key = "from",
                               .label = "From",
                               .unit = "m",
                               .range = kCoordinateRangeM,
                               .required = true,
                               .help = "One end. It usually runs along the edge of a void."}),
        field(&Railing::to, {.key = "to",
                             .label = "To",
                             .unit = "m",
                             .range = kCoordinateRangeM,
                             .required = true,
                             .help = "The other end."}),
        field(&Railing::harm,
              {.key = "harm",
               .label = "Harm",
               .range = kShareOfOne,
               .help = "The life that a jump to a floor below takes, of 1. The default is the paper's."}));
};

/// The landing of a lift on one storey. No lift carries anyone out.
struct Lift {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    bool broken = false;
    double wait_s = 30;
    std::vector<Unread> unread{};
    bool operator==(const Lift&) const = default;

    bool isBrokenAt(std::span<const Earthquake> earthquakes, Tick tick) const {
        const Tick since = damageTickOf(earthquakes, &Earthquake::breaks, id);
        return broken || (since != kNever && tick >= since);
    }
};

template <>
struct Table<Lift> {
    static constexpr std::string_view kKind = "lift";
    static constexpr auto kFields = fieldRows(
        field(&Lift::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among lifts."}),
        field(&Lift::storey, kLandmarkStoreyField), field(&Lift::at, kLandmarkAtField),
        field(&Lift::broken,
              {.key = "broken", .label = "Broken", .help = "From the start. An earthquake can break it later."}),
        field(&Lift::wait_s,
              {.key = "wait_s",
               .label = "Wait",
               .unit = "s",
               .range = kTimeRangeS,
               .help =
                   "How long people wait for it if it is not broken. It never comes. The default is an assumption."}));
};

struct Extinguisher {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double beats_kw = 300;
    std::vector<Unread> unread{};
    bool operator==(const Extinguisher&) const = default;
};

template <>
struct Table<Extinguisher> {
    static constexpr std::string_view kKind = "extinguisher";
    static constexpr auto kFields = fieldRows(
        field(&Extinguisher::id,
              {.key = "id", .label = "Name", .required = true, .help = "Unique among extinguishers."}),
        field(&Extinguisher::storey, kLandmarkStoreyField), field(&Extinguisher::at, kLandmarkAtField),
        field(&Extinguisher::beats_kw, {.key = "beats_kw",
                                        .label = "Beats",
                                        .unit = "kW",
                                        .range = {1, 100000},
                                        .help = "The largest fire that it puts out. Only the player of a drill uses "
                                                "it. The default is an assumption."}));
};

/// Outdoor ground that can be walked on.
struct Yard {
    std::string id{};
    std::string storey{};
    Ring outline{};
    std::vector<Unread> unread{};
    bool operator==(const Yard&) const = default;
};

template <>
struct Table<Yard> {
    static constexpr std::string_view kKind = "ground";
    static constexpr auto kFields =
        fieldRows(field(&Yard::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among grounds."}),
                  field(&Yard::storey, kLandmarkStoreyField),
                  field(&Yard::outline, {.key = "outline",
                                         .label = "Outline",
                                         .unit = "m",
                                         .range = kCoordinateRangeM,
                                         .required = true,
                                         .help = "It may run under the building, which is taken out of it."}));
};

struct SafeZone {
    std::string id{};
    std::string storey{};
    Ring outline{};
    std::vector<Unread> unread{};
    bool operator==(const SafeZone&) const = default;
};

template <>
struct Table<SafeZone> {
    static constexpr std::string_view kKind = "safe zone";
    static constexpr auto kFields = fieldRows(
        field(&SafeZone::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among safe zones."}),
        field(&SafeZone::storey, kLandmarkStoreyField),
        field(&SafeZone::outline, {.key = "outline",
                                   .label = "Outline",
                                   .unit = "m",
                                   .range = kCoordinateRangeM,
                                   .required = true,
                                   .help = "Outdoors. It serves the exits of its storey."}));
};

}  // namespace earshot
