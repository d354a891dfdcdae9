#pragma once

#include "core/geometry/polygon.h"
#include "core/project/limits.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

enum class Growth { Slow, Medium, Fast, Ultrafast };

template <>
struct Names<Growth> {
    static constexpr std::array<std::string_view, 4> kNames{"slow", "medium", "fast", "ultrafast"};
};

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

/// Smoke that is put in by hand. It fills its outline from floor to ceiling, and does not spread.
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

/// The path is absolute in memory and relative in a file, as that of a sound is.
struct ResultsFile {
    static constexpr std::string_view kHolds = "an .smv file";
    std::string path{};
    bool operator==(const ResultsFile&) const = default;
};

/// Smoke that the Fire Dynamics Simulator has worked out.
struct FdsSource {
    ResultsFile file{};
    Vec2 offset{};
    double rise_m = 0;
    double start_s = 0;
    std::vector<Unread> unread{};
    bool operator==(const FdsSource&) const = default;
    static const ValueType& schema();
};

struct Detector {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double trips_percent_per_m = 3.24;
    std::vector<Unread> unread{};
    bool operator==(const Detector&) const = default;
    static const ValueType& schema();
};

struct CallPoint {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::vector<Unread> unread{};
    bool operator==(const CallPoint&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
