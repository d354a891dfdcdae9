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
};

template <>
struct Table<Fire> {
    static constexpr std::string_view kKind = "fire";
    static constexpr auto kFields = fieldRows(
        field(&Fire::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among fires."}),
        field(&Fire::storey, kLandmarkStoreyField),
        field(&Fire::at, {.key = "at",
                          .label = "Position",
                          .unit = "m",
                          .range = kCoordinateRangeM,
                          .required = true,
                          .help = "Its place in plan."}),
        field(&Fire::start_s, {.key = "start_s",
                               .label = "Starts at",
                               .unit = "s",
                               .range = kTimeRangeS,
                               .help = "The time of ignition."}),
        field(&Fire::growth, {.key = "growth",
                              .label = "Growth",
                              .help = "Its heat release grows with the square of time, and reaches 1 MW after about "
                                      "600, 300, 150 or 75 s."}),
        field(&Fire::peak_kw, {.key = "peak_kw",
                               .label = "Peak",
                               .unit = "kW",
                               .range = {1, 100000},
                               .help = "It grows no further than this. The default is an assumption."}),
        field(&Fire::soot_yield, {.key = "soot_yield",
                                  .label = "Soot yield",
                                  .unit = "kg/kg",
                                  .range = {0, 1},
                                  .help = "Of the fuel that burns. The default is an assumption."}),
        field(&Fire::monoxide_yield, {.key = "co_yield",
                                      .label = "CO yield",
                                      .unit = "kg/kg",
                                      .range = {0, 1},
                                      .help = "Of the fuel that burns. The default is an assumption."}),
        field(&Fire::heat_of_combustion_mj_per_kg, {.key = "heat_of_combustion_mj_per_kg",
                                                    .label = "Fuel's heat",
                                                    .unit = "MJ/kg",
                                                    .range = {1, 150},
                                                    .help = "The heat of combustion. The default is an assumption."}),
        field(&Fire::out_s, {.key = "out_s",
                             .label = "Put out at",
                             .unit = "s",
                             .range = kTimeRangeS,
                             .help = "Its smoke stays. Without it, it burns on."}));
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
};

template <>
struct Table<SmokeZone> {
    static constexpr std::string_view kKind = "smoke zone";
    static constexpr auto kFields = fieldRows(
        field(&SmokeZone::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among smoke zones."}),
        field(&SmokeZone::storey, kLandmarkStoreyField),
        field(&SmokeZone::outline,
              {.key = "outline",
               .label = "Outline",
               .unit = "m",
               .range = kCoordinateRangeM,
               .required = true,
               .help = "It may cross walls. The smoke fills it from floor to ceiling, and does not spread."}),
        field(&SmokeZone::extinction_per_m, {.key = "extinction_per_m",
                                             .label = "Extinction",
                                             .unit = "/m",
                                             .range = {0, 100},
                                             .help = "The coefficient K. People see 3/K metres."}),
        field(&SmokeZone::co_ppm, {.key = "co_ppm",
                                   .label = "CO",
                                   .unit = "ppm",
                                   .range = {0, 100000},
                                   .help = "The carbon monoxide in it."}),
        field(&SmokeZone::start_s,
              {.key = "start_s", .label = "Starts at", .unit = "s", .range = kTimeRangeS, .help = "When it appears."}),
        field(&SmokeZone::thickening_s, {.key = "thickening_s",
                                         .label = "Thickens for",
                                         .unit = "s",
                                         .range = kTimeRangeS,
                                         .help = "How long it takes to grow evenly to these figures."}));
};

/// The path is absolute in memory and relative in a file, as that of a sound is.
struct ResultsFile {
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
};

template <>
struct Table<FdsSource> {
    static constexpr std::string_view kKind = "fds";
    static constexpr auto kFields =
        fieldRows(field(&FdsSource::file, {.key = "file",
                                           .label = "File",
                                           .required = true,
                                           .help = "The .smv file, with its slice files beside it."}),
                  field(&FdsSource::offset, {.key = "offset",
                                             .label = "Offset",
                                             .unit = "m",
                                             .range = kCoordinateRangeM,
                                             .help = "Where the origin of FDS lies in the scene's plan."}),
                  field(&FdsSource::rise_m, {.key = "rise_m",
                                             .label = "Elevation",
                                             .unit = "m",
                                             .range = kElevationRangeM,
                                             .help = "The scene's elevation at z = 0 in FDS."}),
                  field(&FdsSource::start_s, {.key = "start_s",
                                              .label = "Starts at",
                                              .unit = "s",
                                              .range = kTimeRangeS,
                                              .help = "The time of the run at t = 0 in FDS."}));
};

struct Detector {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double trips_percent_per_m = 3.24;
    std::vector<Unread> unread{};
    bool operator==(const Detector&) const = default;
};

template <>
struct Table<Detector> {
    static constexpr std::string_view kKind = "detector";
    static constexpr auto kFields = fieldRows(
        field(&Detector::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among detectors."}),
        field(&Detector::storey, kLandmarkStoreyField),
        field(&Detector::at, {.key = "at",
                              .label = "Position",
                              .unit = "m",
                              .range = kCoordinateRangeM,
                              .required = true,
                              .help = "Its place on the ceiling."}),
        field(&Detector::trips_percent_per_m,
              {.key = "trips_percent_per_m",
               .label = "Trips at",
               .unit = "%/m",
               .range = {0.01, 99},
               .help = "The share of light that a metre of the smoke around it takes out."}));
};

struct CallPoint {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::vector<Unread> unread{};
    bool operator==(const CallPoint&) const = default;
};

template <>
struct Table<CallPoint> {
    static constexpr std::string_view kKind = "call point";
    static constexpr auto kFields = fieldRows(
        field(&CallPoint::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among call points."}),
        field(&CallPoint::storey, kLandmarkStoreyField),
        field(&CallPoint::at, {.key = "at",
                               .label = "Position",
                               .unit = "m",
                               .range = kCoordinateRangeM,
                               .required = true,
                               .help = "Its place on a wall."}));
};

}  // namespace earshot
