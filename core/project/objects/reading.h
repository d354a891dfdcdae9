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
    static const ValueType& schema();
};

}  // namespace earshot
