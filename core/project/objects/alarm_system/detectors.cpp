#include "core/project/objects/alarm_system/detectors.h"

#include "core/project/objects/common_fields.h"

namespace earshot {
namespace {

constexpr FieldInfo kCeilingPositionField{.key = "at",
                                          .label = "Position",
                                          .unit = "m",
                                          .range = kCoordinateRangeM,
                                          .required = true,
                                          .help = "Its place on the ceiling."};
constexpr FieldInfo kActivationField{.key = "activation_c",
                                     .label = "Activation temperature",
                                     .unit = "°C",
                                     .range = {21, 400},
                                     .help = "The temperature of its heat-sensing element at which it operates."};
constexpr FieldInfo kRtiField{.key = "rti",
                              .label = "RTI",
                              .unit = "√(m·s)",
                              .range = {1, 1000},
                              .help = "The response time index of that element."};
constexpr FieldInfo kBelowCeilingField{.key = "below_ceiling_m",
                                       .label = "Depth below ceiling",
                                       .unit = "m",
                                       .range = {0, 100},
                                       .help = "How far under the ceiling it senses the gas."};

}  // namespace

bool Detector::uses(std::string_view key) const {
    using enum DetectorKind;
    if (key == "trips_percent_per_m") {
        return kind == Photoelectric || kind == Ionisation || kind == MultiSensor;
    }
    if (key == "activation_c" || key == "rti") {
        return kind == Heat || kind == RateOfRise || kind == MultiSensor;
    }
    if (key == "listed_spacing_m") {
        return kind == Heat || kind == RateOfRise;
    }
    if (key == "rise_k_per_min") {
        return kind == RateOfRise || kind == MultiSensor;
    }
    if (key == "trips_co_ppm") {
        return kind == CarbonMonoxide;
    }
    return (key != "to" && key != "trips_percent") || kind == Beam;
}

const ValueType& Detector::schema() {
    static const ValueType type = objectType<Detector>(
        "detector",
        {
            field(&Detector::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among detectors."}),
            field(&Detector::tag, kTagField),
            field(&Detector::storey, kStoreyField),
            field(&Detector::at, kCeilingPositionField),
            field(&Detector::kind,
                  {.key = "kind",
                   .label = "Kind",
                   .help = "What it senses. A rate-of-rise detector also operates at a fixed temperature, and a "
                           "multi-sensor detector is a photoelectric and a rate-of-rise one together."}),
            field(&Detector::trips_percent_per_m, {.key = "trips_percent_per_m",
                                                   .label = "Smoke threshold",
                                                   .unit = "%/m",
                                                   .range = {0.01, 99},
                                                   .help = "The obscuration that a smoke detector's chamber must reach "
                                                           "before it can operate. Without it, 23.93, as in CFAST."}),
            field(&Detector::activation_c, kActivationField),
            field(&Detector::rti, kRtiField),
            field(&Detector::rise_k_per_min,
                  {.key = "rise_k_per_min",
                   .label = "Rate of rise",
                   .unit = "K/min",
                   .range = {1, 100},
                   .help = "The rate of rise of that element's temperature at which it operates."}),
            field(&Detector::trips_co_ppm, {.key = "trips_co_ppm",
                                            .label = "CO threshold",
                                            .unit = "ppm",
                                            .range = {1, 10000},
                                            .help = "The carbon monoxide at which a CO detector operates."}),
            field(&Detector::to, {.key = "to",
                                  .label = "Far end",
                                  .unit = "m",
                                  .range = kCoordinateRangeM,
                                  .help = "The other end of a beam detector, which needs it."}),
            field(&Detector::trips_percent, {.key = "trips_percent",
                                             .label = "Beam threshold",
                                             .unit = "%",
                                             .range = {1, 99},
                                             .help = "The share of its light that a beam must lose."}),
            field(&Detector::below_ceiling_m, kBelowCeilingField),
            field(&Detector::product,
                  {.key = "product",
                   .label = "Product",
                   .help = "It gives the standby current, the price and any listed spacing.",
                   .reference = refersTo<Product>(OnDelete::Keep, rejectUnlessProductOf<ProductKind::Detector>)}),
            field(&Detector::listed_spacing_m, kListedSpacingField),
        });
    return type;
}

const ValueType& Sprinkler::schema() {
    static const ValueType type = objectType<Sprinkler>(
        "sprinkler",
        {
            field(&Sprinkler::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among sprinklers."}),
            field(&Sprinkler::storey, kStoreyField),
            field(&Sprinkler::at, kCeilingPositionField),
            field(&Sprinkler::activation_c, kActivationField),
            field(&Sprinkler::rti, kRtiField),
            field(&Sprinkler::c_factor, {.key = "c_factor",
                                         .label = "C factor",
                                         .unit = "√(m/s)",
                                         .range = {0, 5},
                                         .help = "The element's loss of heat to its mount."}),
            field(&Sprinkler::below_ceiling_m, kBelowCeilingField),
            field(&Sprinkler::reach_m, {.key = "reach_m",
                                        .label = "Coverage radius",
                                        .unit = "m",
                                        .range = {0, 20},
                                        .help = "It controls a fire that is this near in plan, with no wall between."}),
        });
    return type;
}

const ValueType& CallPoint::schema() {
    static const ValueType type = objectType<CallPoint>(
        "call point",
        {
            field(&CallPoint::id,
                  {.key = "id", .label = "Name", .required = true, .help = "Unique among call points."}),
            field(&CallPoint::tag, kTagField),
            field(&CallPoint::storey, kStoreyField),
            field(&CallPoint::at, {.key = "at",
                                   .label = "Position",
                                   .unit = "m",
                                   .range = kCoordinateRangeM,
                                   .required = true,
                                   .help = "Its place on a wall."}),
            field(&CallPoint::product,
                  {.key = "product",
                   .label = "Product",
                   .help = "It gives the standby current and the price.",
                   .reference = refersTo<Product>(OnDelete::Keep, rejectUnlessProductOf<ProductKind::CallPoint>)}),
        });
    return type;
}

}  // namespace earshot
