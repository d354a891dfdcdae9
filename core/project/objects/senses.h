#pragma once

#include "core/project/limits.h"

namespace earshot {

/// The range of an occupant's sight and smell, and the weight that they give to each sense.
struct Senses {
    double sight_range_m = 50;
    double sight_angle_deg = 180;
    bool looks_around = true;
    double smell_range_m = 2;
    double sight_trust = 0.95;
    double hearing_trust = 0.7;
    double smell_trust = 0.3;
    std::vector<Unread> unread{};
    bool operator==(const Senses&) const = default;
    static const ValueType& schema();
};

/// One person whose senses differ from their group's. What is not given is the group's.
struct Individual {
    int number = 1;
    std::optional<double> sight_range_m{};
    std::optional<double> sight_angle_deg{};
    std::optional<double> smell_range_m{};
    std::optional<double> sight_trust{};
    std::optional<double> hearing_trust{};
    std::optional<double> smell_trust{};
    std::vector<Unread> unread{};
    bool operator==(const Individual&) const = default;
    static const ValueType& schema();

    /// The group's senses, with this individual's overrides applied.
    Senses over(const Senses& group) const {
        return {sight_range_m.value_or(group.sight_range_m),
                sight_angle_deg.value_or(group.sight_angle_deg),
                group.looks_around,
                smell_range_m.value_or(group.smell_range_m),
                sight_trust.value_or(group.sight_trust),
                hearing_trust.value_or(group.hearing_trust),
                smell_trust.value_or(group.smell_trust)};
    }
};

}  // namespace earshot
