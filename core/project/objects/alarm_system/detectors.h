#pragma once

#include "core/project/limits.h"

namespace earshot {

/// What a fire detector senses.
enum class DetectorKind : std::uint8_t {
    Photoelectric,
    Ionisation,
    Heat,
    RateOfRise,
    CarbonMonoxide,
    MultiSensor,
    Beam
};

template <>
struct Names<DetectorKind> {
    static constexpr std::array<std::string_view, 7> kNames{"photoelectric", "ionisation", "heat", "rate_of_rise", "co",
                                                            "multi_sensor",  "beam"};
};

/// How far below the ceiling a point detector or a sprinkler senses the gas, unless the scene says otherwise.
inline constexpr double kDefaultBelowCeilingM = 0.025;

/// An automatic fire detector under the ceiling. The field table says which keys each kind uses.
struct Detector {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    DetectorKind kind = DetectorKind::Photoelectric;
    std::optional<double> trips_percent_per_m{};
    double activation_c = 65;
    double rti = 30;
    double rise_k_per_min = 8.3;
    double trips_co_ppm = 60;
    std::optional<Vec2> to{};
    double trips_percent = 50;
    double below_ceiling_m = kDefaultBelowCeilingM;
    std::string product{};
    std::optional<double> listed_spacing_m{};
    std::string tag{};
    std::vector<Unread> unread{};
    bool operator==(const Detector&) const = default;
    static const ValueType& schema();

    /// Whether its kind makes use of a key.
    bool uses(std::string_view key) const;
};

/// A sprinkler head. Once it operates, a fire within its reach grows no further.
struct Sprinkler {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double activation_c = 68;
    double rti = 135;
    double c_factor = 0.85;
    double below_ceiling_m = kDefaultBelowCeilingM;
    double reach_m = 3.25;
    std::vector<Unread> unread{};
    bool operator==(const Sprinkler&) const = default;
    static const ValueType& schema();
};

/// A manual call point, at which an occupant can raise the alarm.
struct CallPoint {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::string product{};
    std::string tag{};
    std::vector<Unread> unread{};
    bool operator==(const CallPoint&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
