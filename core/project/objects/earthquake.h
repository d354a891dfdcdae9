#pragma once

#include "core/geometry/polygon.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

inline constexpr Range kMagnitudeRange{0, 10};
/// The range of a fraction or a probability.
inline constexpr Range kFractionRange{0, 1};

/// An earthquake, which every occupant feels. It does only the damage that is listed here or as Debris.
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
    static const ValueType& schema();

    /// When the shaking starts.
    Tick startTick() const { return toTicks(std::clamp(start_s, 0.0, kTimeRangeS.most)); }
    /// The tick at a given time after the shaking starts.
    Tick tickAfter(double after_s) const { return startTick() + toTicks(std::clamp(after_s, 0.0, kTimeRangeS.most)); }
    /// When the damage happens, which by default is halfway through the shaking.
    Tick damageTick() const { return tickAfter(damage_after_s.value_or(duration_s / 2)); }
    /// Whether the ground is shaking at a tick.
    bool shakesAt(Tick tick) const { return tick >= startTick() && tick < tickAfter(duration_s); }
};

/// The earliest damage tick among the earthquakes whose `list` holds an id, or kNever if none does.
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

/// The magnitude of the strongest earthquake that is shaking at a tick, or zero.
inline double magnitudeAt(std::span<const Earthquake> earthquakes, Tick tick) {
    double magnitude = 0;
    for (const Earthquake& earthquake : earthquakes) {
        magnitude = std::max(magnitude, earthquake.shakesAt(tick) ? earthquake.magnitude : 0);
    }
    return magnitude;
}

/// Debris that an earthquake brings down, which injures occupants under it and may block the way.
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
    static const ValueType& schema();

    /// When the debris falls, or kNever if its earthquake is not among these.
    Tick fallTick(std::span<const Earthquake> earthquakes) const {
        const Index cause = earthquake.empty() ? 0 : indexOf(earthquakes, earthquake);
        if (cause >= earthquakes.size()) {
            return kNever;
        }
        return after_s ? earthquakes[cause].tickAfter(*after_s) : earthquakes[cause].damageTick();
    }
};

}  // namespace earshot
