#pragma once

#include "core/geometry/polygon.h"
#include "core/project/limits.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

/// The standard growth rates of a t-squared fire.
enum class Growth { Slow, Medium, Fast, Ultrafast };

template <>
struct Names<Growth> {
    static constexpr std::array<std::string_view, 4> kNames{"slow", "medium", "fast", "ultrafast"};
};

/// A design fire, whose heat release rate (HRR) grows with the square of time up to `peak_kw`.
struct Fire {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double start_s = 0;
    Growth growth = Growth::Medium;
    double peak_kw = 5000;
    double soot_yield = 0.07;
    double monoxide_yield = 0.04;
    double heat_of_combustion_mj_per_kg = 20;
    std::optional<double> out_s{};
    std::vector<Unread> unread{};
    bool operator==(const Fire&) const = default;
    static const ValueType& schema();
};

/// Smoke that the user specifies directly. It fills its outline from floor to ceiling, and does not spread.
struct SmokeZone {
    std::string id{};
    std::string storey{};
    Ring outline{};
    double extinction_per_m = 1;
    double co_ppm = 0;
    double start_s = 0;
    double thickening_s = 0;
    std::vector<Unread> unread{};
    bool operator==(const SmokeZone&) const = default;
    static const ValueType& schema();
};

/// The path of a Smokeview file. It is absolute in memory and relative in a scene file.
struct ResultsFile {
    static constexpr std::string_view kDescription = "an .smv file";
    std::string path{};
    bool operator==(const ResultsFile&) const = default;
};

/// The results of a Fire Dynamics Simulator (FDS) case, with their position and start time in the scene.
struct FdsSource {
    ResultsFile file{};
    Vec2 offset{};
    double rise_m = 0;
    double start_s = 0;
    std::vector<Unread> unread{};
    bool operator==(const FdsSource&) const = default;
    static const ValueType& schema();
};

/// A smoke detector on the ceiling, which operates at a threshold of obscuration.
struct Detector {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double trips_percent_per_m = 3.24;
    std::vector<Unread> unread{};
    bool operator==(const Detector&) const = default;
    static const ValueType& schema();
};

/// A manual call point, at which an occupant can raise the alarm.
struct CallPoint {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::vector<Unread> unread{};
    bool operator==(const CallPoint&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
