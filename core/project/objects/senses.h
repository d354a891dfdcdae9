#pragma once

#include "core/project/limits.h"

namespace earshot {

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
};

inline constexpr FieldInfo kSightRangeField{
    .key = "sight_range_m",
    .label = "Sight range",
    .unit = "m",
    .range = {0, 200},
    .help = "How far they see in clear air. With 0 they see nothing, but can still be told."};
inline constexpr FieldInfo kSightAngleField{.key = "sight_angle_deg",
                                            .label = "Sight angle",
                                            .unit = "°",
                                            .range = {0, 360},
                                            .help = "The whole width of their field of view."};
inline constexpr FieldInfo kSmellRangeField{
    .key = "smell_range_m",
    .label = "Smell range",
    .unit = "m",
    .range = {0, 20},
    .help = "How far their grid of smell sensors reaches. With 0 they smell nothing."};
inline constexpr FieldInfo kSightTrustField{.key = "sight_trust",
                                            .label = "Trust in sight",
                                            .range = {0, 1},
                                            .help = "The weight of what they see in a belief."};
inline constexpr FieldInfo kHearingTrustField{
    .key = "hearing_trust", .label = "Trust in hearing", .range = {0, 1}, .help = "The weight of what they hear."};
inline constexpr FieldInfo kSmellTrustField{
    .key = "smell_trust", .label = "Trust in smell", .range = {0, 1}, .help = "The weight of what they smell."};

template <>
struct Table<Senses> {
    static constexpr std::string_view kKind = "senses";
    static constexpr auto kFields =
        fieldRows(field(&Senses::sight_range_m, kSightRangeField), field(&Senses::sight_angle_deg, kSightAngleField),
                  field(&Senses::looks_around, {.key = "looks_around",
                                                .label = "Look around",
                                                .help = "While they stand or sit, their gaze sweeps all round."}),
                  field(&Senses::smell_range_m, kSmellRangeField), field(&Senses::sight_trust, kSightTrustField),
                  field(&Senses::hearing_trust, kHearingTrustField), field(&Senses::smell_trust, kSmellTrustField));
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

template <>
struct Table<Individual> {
    static constexpr std::string_view kKind = "individual";
    static constexpr auto kFields = fieldRows(
        field(&Individual::number, {.key = "number",
                                    .label = "Number",
                                    .range = {1, kMostPeople},
                                    .required = true,
                                    .help = "Which of the group's people, counting from 1."}),
        field(&Individual::sight_range_m, kSightRangeField), field(&Individual::sight_angle_deg, kSightAngleField),
        field(&Individual::smell_range_m, kSmellRangeField), field(&Individual::sight_trust, kSightTrustField),
        field(&Individual::hearing_trust, kHearingTrustField), field(&Individual::smell_trust, kSmellTrustField));
};

}  // namespace earshot
