#pragma once

#include "core/geometry/polygon.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

inline constexpr Range kMagnitudeRange{0, 10};
inline constexpr Range kShareOfOne{0, 1};

/// Everyone feels it. It does only the damage that is listed here, or as debris.
struct Earthquake {
    std::string id{};
    double start_s = 0;
    double duration_s = 30;
    double magnitude = 6;
    std::optional<double> damage_after_s{};
    std::vector<std::string> jams{};
    std::vector<std::string> breaks{};
    std::vector<std::string> ignites{};
    std::vector<Unread> unread{};
    bool operator==(const Earthquake&) const = default;

    Tick startTick() const { return toTicks(std::clamp(start_s, 0.0, kTimeRangeS.most)); }
    Tick tickAfter(double after_s) const { return startTick() + toTicks(std::clamp(after_s, 0.0, kTimeRangeS.most)); }
    Tick damageTick() const { return tickAfter(damage_after_s.value_or(duration_s / 2)); }
    bool shakesAt(Tick tick) const { return tick >= startTick() && tick < tickAfter(duration_s); }
};

template <>
struct Table<Earthquake> {
    static constexpr std::string_view kKind = "earthquake";
    static constexpr auto kFields = fieldRows(
        field(&Earthquake::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among earthquakes."}),
        field(&Earthquake::start_s, {.key = "start_s",
                                     .label = "Starts at",
                                     .unit = "s",
                                     .range = kTimeRangeS,
                                     .help = "When the shaking begins. Everyone feels it, asleep or not."}),
        field(&Earthquake::duration_s, {.key = "duration_s",
                                        .label = "Duration",
                                        .unit = "s",
                                        .range = kTimeRangeS,
                                        .help = "How long it lasts."}),
        field(&Earthquake::magnitude,
              {.key = "magnitude",
               .label = "Magnitude",
               .range = kMagnitudeRange,
               .help = "It sets the fear, and how far the view shakes. It predicts no damage."}),
        field(&Earthquake::damage_after_s,
              {.key = "damage_after_s",
               .label = "Damage after",
               .unit = "s",
               .range = kTimeRangeS,
               .help = "From its start until it does its damage. Without it, half of its duration."}),
        field(&Earthquake::jams,
              {.key = "jams",
               .label = "Jams",
               .help = "Doors that stick, if they are shut then. People find it out by trying them."}),
        field(&Earthquake::breaks, {.key = "breaks", .label = "Breaks", .help = "Lifts that it breaks."}),
        field(&Earthquake::ignites, {.key = "ignites",
                                     .label = "Ignites",
                                     .help = "Fires that it starts. Their own start counts from its damage."}));
};

/// When the first earthquake that lists an id does its damage; kNever if none lists it.
inline Tick damageTickOf(std::span<const Earthquake> earthquakes, std::vector<std::string> Earthquake::* list,
                         std::string_view id) {
    Tick first = kNever;
    for (const Earthquake& earthquake : earthquakes) {
        if (std::ranges::count(earthquake.*list, id) > 0 && (first == kNever || earthquake.damageTick() < first)) {
            first = earthquake.damageTick();
        }
    }
    return first;
}

/// That of the strongest which shakes at a tick, or zero.
inline double magnitudeAt(std::span<const Earthquake> earthquakes, Tick tick) {
    double magnitude = 0;
    for (const Earthquake& earthquake : earthquakes) {
        magnitude = std::max(magnitude, earthquake.shakesAt(tick) ? earthquake.magnitude : 0);
    }
    return magnitude;
}

/// What an earthquake brings down.
struct Debris {
    std::string id{};
    std::string storey{};
    Ring outline{};
    std::string earthquake{};
    std::optional<double> after_s{};
    double harm = 0.5;
    bool blocks = true;
    std::vector<Unread> unread{};
    bool operator==(const Debris&) const = default;

    /// kNever if its earthquake is not among these.
    Tick fallTick(std::span<const Earthquake> earthquakes) const {
        const Index cause = earthquake.empty() ? 0 : indexOf(earthquakes, earthquake);
        if (cause >= earthquakes.size()) {
            return kNever;
        }
        return after_s ? earthquakes[cause].tickAfter(*after_s) : earthquakes[cause].damageTick();
    }
};

template <>
struct Table<Debris> {
    static constexpr std::string_view kKind = "debris";
    static constexpr auto kFields = fieldRows(
        field(&Debris::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among debris."}),
        field(&Debris::storey, kLandmarkStoreyField),
        field(&Debris::outline, {.key = "outline",
                                 .label = "Outline",
                                 .unit = "m",
                                 .range = kCoordinateRangeM,
                                 .required = true,
                                 .help = "Where it lands. It may cross walls, doors and stairs."}),
        field(&Debris::earthquake, {.key = "earthquake",
                                    .label = "Earthquake",
                                    .help = "The one that brings it down. Without it, the first in the scene."}),
        field(&Debris::after_s, {.key = "after_s",
                                 .label = "Falls after",
                                 .unit = "s",
                                 .range = kTimeRangeS,
                                 .help = "From the start of the shaking. Without it, with the rest of the damage."}),
        field(&Debris::harm,
              {.key = "harm",
               .label = "Harm",
               .range = kShareOfOne,
               .help = "The life that it takes from each person under it, of 1. The default is an assumption."}),
        field(&Debris::blocks,
              {.key = "blocks", .label = "Blocks the way", .help = "Nobody can cross it afterwards."}));
};

}  // namespace earshot
