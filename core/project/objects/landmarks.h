#pragma once

#include "core/project/limits.h"
#include "core/project/objects/distribution.h"

namespace earshot {

inline constexpr FieldInfo kLandmarkStoreyField{
    .key = "storey", .label = "Storey", .help = "May be left out where there is only one."};
inline constexpr FieldInfo kLandmarkAtField{.key = "at",
                                            .label = "Position",
                                            .unit = "m",
                                            .range = kCoordinateRangeM,
                                            .required = true,
                                            .help = "A place on the floor."};

/// A point of interest that people visit, or a waypoint that they pass on their way out.
struct Point {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    Distribution dwell_s{Distribution::Kind::Uniform, 10, 40};
    std::vector<Unread> unread{};
    bool operator==(const Point&) const = default;
};

template <>
struct Table<Point> {
    static constexpr std::string_view kKind = "point";
    static constexpr auto kFields = fieldRows(
        field(&Point::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among points."}),
        field(&Point::storey, kLandmarkStoreyField), field(&Point::at, kLandmarkAtField),
        field(&Point::dwell_s,
              {.key = "dwell_s",
               .label = "Stay",
               .unit = "s",
               .range = kTimeRangeS,
               .help = "How long a visitor stays. The default is an assumption. Nobody who is leaving stops."}));
};

struct Refuge {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::vector<Unread> unread{};
    bool operator==(const Refuge&) const = default;
};

template <>
struct Table<Refuge> {
    static constexpr std::string_view kKind = "refuge";
    static constexpr auto kFields =
        fieldRows(field(&Refuge::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among refuges."}),
                  field(&Refuge::storey, kLandmarkStoreyField), field(&Refuge::at, kLandmarkAtField));
};

struct Sign {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    std::string exit{};
    std::optional<double> facing_deg{};
    double range_m = 30;
    std::vector<Unread> unread{};
    bool operator==(const Sign&) const = default;
};

template <>
struct Table<Sign> {
    static constexpr std::string_view kKind = "sign";
    static constexpr auto kFields = fieldRows(
        field(&Sign::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among signs."}),
        field(&Sign::storey, kLandmarkStoreyField), field(&Sign::at, kLandmarkAtField),
        field(&Sign::exit,
              {.key = "exit", .label = "Exit", .help = "The exit that it leads to. Without it, the nearest."}),
        field(&Sign::facing_deg, {.key = "facing_deg",
                                  .label = "Facing",
                                  .unit = "°",
                                  .range = {-360, 360},
                                  .help = "The side that it is read from, anticlockwise from X. Without it, any."}),
        field(&Sign::range_m, {.key = "range_m",
                               .label = "Range",
                               .unit = "m",
                               .range = {0, 200},
                               .help = "The furthest that it can be read."}));
};

}  // namespace earshot
