#include "core/project/objects/senses.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

namespace {

constexpr FieldInfo kSightRangeField{
    .key = "sight_range_m",
    .label = "Sight range",
    .unit = "m",
    .range = {0, 200},
    .help = "How far they see in clear air. With 0 they see nothing, but can still be told."};
constexpr FieldInfo kSightAngleField{.key = "sight_angle_deg",
                                     .label = "Sight angle",
                                     .unit = "°",
                                     .range = {0, 360},
                                     .help = "The whole width of their field of view."};
constexpr FieldInfo kSmellRangeField{.key = "smell_range_m",
                                     .label = "Smell range",
                                     .unit = "m",
                                     .range = {0, 20},
                                     .help = "How far their grid of smell sensors reaches. With 0 they smell nothing."};
constexpr FieldInfo kSightTrustField{.key = "sight_trust",
                                     .label = "Trust in sight",
                                     .range = {0, 1},
                                     .help = "The weight of what they see in a belief."};
constexpr FieldInfo kHearingTrustField{
    .key = "hearing_trust", .label = "Trust in hearing", .range = {0, 1}, .help = "The weight of what they hear."};
constexpr FieldInfo kSmellTrustField{
    .key = "smell_trust", .label = "Trust in smell", .range = {0, 1}, .help = "The weight of what they smell."};
}  // namespace

const ValueType& Senses::schema() {
    static const ValueType type = objectType<Senses>(
        "senses", {
                      field(&Senses::sight_range_m, kSightRangeField),
                      field(&Senses::sight_angle_deg, kSightAngleField),
                      field(&Senses::looks_around, {.key = "looks_around",
                                                    .label = "Look around",
                                                    .help = "While they stand or sit, their gaze sweeps all round."}),
                      field(&Senses::smell_range_m, kSmellRangeField),
                      field(&Senses::sight_trust, kSightTrustField),
                      field(&Senses::hearing_trust, kHearingTrustField),
                      field(&Senses::smell_trust, kSmellTrustField),
                  });
    return type;
}

const ValueType& Individual::schema() {
    static const ValueType type = objectType<Individual>(
        "individual", {
                          field(&Individual::number, {.key = "number",
                                                      .label = "Number",
                                                      .range = {1, kMaxPeople},
                                                      .required = true,
                                                      .help = "Which of the group's people, counting from 1."}),
                          field(&Individual::sight_range_m, kSightRangeField),
                          field(&Individual::sight_angle_deg, kSightAngleField),
                          field(&Individual::smell_range_m, kSmellRangeField),
                          field(&Individual::sight_trust, kSightTrustField),
                          field(&Individual::hearing_trust, kHearingTrustField),
                          field(&Individual::smell_trust, kSmellTrustField),
                      });
    return type;
}

}  // namespace earshot
