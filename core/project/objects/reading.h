#pragma once

#include "core/project/limits.h"

namespace earshot {

/// A sound level meter's reading, with all alarms sounding.
struct Reading {
    std::string id{};
    std::string storey{};
    Vec2 at{};
    double height_m = 1.5;
    double level_dba = 0;
    std::vector<Unread> unread{};
    bool operator==(const Reading&) const = default;
};

template <>
struct Table<Reading> {
    static constexpr std::string_view kKind = "reading";
    static constexpr auto kFields = fieldRows(
        field(&Reading::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among readings."}),
        field(&Reading::storey,
              {.key = "storey", .label = "Storey", .help = "May be left out where there is only one."}),
        field(&Reading::at, {.key = "at",
                             .label = "Position",
                             .unit = "m",
                             .range = kCoordinateRangeM,
                             .required = true,
                             .help = "The meter's place in plan."}),
        field(&Reading::height_m, {.key = "height_m",
                                   .label = "Height",
                                   .unit = "m",
                                   .range = {0, 100},
                                   .help = "Above the storey's floor."}),
        field(&Reading::level_dba,
              {.key = "level_dba",
               .label = "Measured",
               .unit = "dBA",
               .range = {0, 160},
               .required = true,
               .help = "While the signal is on, with all alarms sounding and the doors as drawn."}));
};

}  // namespace earshot
