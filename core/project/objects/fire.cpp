#include "core/project/objects/fire.h"

#include "core/project/objects/common_fields.h"

namespace earshot {
namespace {

constexpr FieldInfo kGrowthField{
    .key = "growth",
    .label = "Growth rate",
    .help = "Its heat release grows with the square of time, and reaches 1 MW after about 600, 300, 150 or 75 s."};
constexpr FieldInfo kPeakField{.key = "peak_kw",
                               .label = "Peak HRR",
                               .unit = "kW",
                               .range = {1, kHrrRangeKw.most},
                               .help = "The greatest heat release rate (HRR). The default is an assumption."};
constexpr FieldInfo kHrrCurveField{
    .key = "hrr_kw",
    .label = "HRR curve",
    .unit = "kW",
    .range = kHrrRangeKw,
    .help =
        "Its heat release from ignition, in place of `growth` and `peak_kw`. Straight lines join the points, and "
        "the last value holds. A fire may give the path of a CSV file instead."};
constexpr FieldInfo kSootYieldField{.key = "soot_yield",
                                    .label = "Soot yield",
                                    .unit = "kg/kg",
                                    .range = {0, 1},
                                    .help = "The mass of soot per mass of fuel burnt with plenty of air."};
constexpr FieldInfo kMonoxideYieldField{
    .key = "co_yield", .label = "CO yield", .unit = "kg/kg", .range = {0, 1}, .help = "The same for carbon monoxide."};
constexpr FieldInfo kDioxideYieldField{.key = "co2_yield",
                                       .label = "CO₂ yield",
                                       .unit = "kg/kg",
                                       .range = {0, 3.7},
                                       .help = "The same for carbon dioxide."};
constexpr FieldInfo kCyanideYieldField{.key = "hcn_yield",
                                       .label = "HCN yield",
                                       .unit = "kg/kg",
                                       .range = {0, 0.1},
                                       .help = "The same for hydrogen cyanide."};
constexpr FieldInfo kHeatOfCombustionField{.key = "heat_of_combustion_mj_per_kg",
                                           .label = "Heat of combustion",
                                           .unit = "MJ/kg",
                                           .range = {1, 150},
                                           .help = "The heat released per mass of fuel burnt."};
constexpr FieldInfo kRadiativeFractionField{.key = "radiative_fraction",
                                            .label = "Radiative fraction",
                                            .range = {0, 0.9},
                                            .help = "The share of the heat that the flames radiate."};

}  // namespace

const ValueType& Fire::schema() {
    static const ValueType type = objectType<Fire>(
        "fire",
        {
            field(&Fire::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among fires."}),
            field(&Fire::storey, kStoreyField),
            field(&Fire::at, kPlanPositionField),
            field(&Fire::start_s, {.key = "start_s",
                                   .label = "Ignition time",
                                   .unit = "s",
                                   .range = kTimeRangeS,
                                   .help = "The time of ignition."}),
            field(&Fire::growth, kGrowthField),
            field(&Fire::peak_kw, kPeakField),
            field(&Fire::hrr_kw, kHrrCurveField),
            field(&Fire::height_m, {.key = "height_m",
                                    .label = "Base height",
                                    .unit = "m",
                                    .range = {0, 100},
                                    .help = "The base of the flames, above the floor."}),
            field(&Fire::area_m2, {.key = "area_m2",
                                   .label = "Base area",
                                   .unit = "m²",
                                   .range = {0.001, 1000},
                                   .help = "The area of that base. Without it, the base grows to give 500 kW/m²."}),
            field(&Fire::soot_yield, kSootYieldField),
            field(&Fire::monoxide_yield, kMonoxideYieldField),
            field(&Fire::dioxide_yield, kDioxideYieldField),
            field(&Fire::cyanide_yield, kCyanideYieldField),
            field(&Fire::heat_of_combustion_mj_per_kg, kHeatOfCombustionField),
            field(&Fire::radiative_fraction, kRadiativeFractionField),
            field(&Fire::out_s, {.key = "out_s",
                                 .label = "Extinguished at",
                                 .unit = "s",
                                 .range = kTimeRangeS,
                                 .help = "When the fire goes out; its smoke stays. Without it, the fire burns on."}),
        });
    return type;
}

const ValueType& DesignFire::schema() {
    static const ValueType type =
        objectType<DesignFire>("catalogue design fire", {
                                                            field(&DesignFire::id, kEntryIdField),
                                                            field(&DesignFire::growth, kGrowthField),
                                                            field(&DesignFire::peak_kw, kPeakField),
                                                            field(&DesignFire::hrr_kw, kHrrCurveField),
                                                            field(&DesignFire::source, kSourceField),
                                                        });
    return type;
}

const ValueType& Fuel::schema() {
    static const ValueType type =
        objectType<Fuel>("catalogue fuel", {
                                               field(&Fuel::id, kEntryIdField),
                                               field(&Fuel::soot_yield, kSootYieldField),
                                               field(&Fuel::monoxide_yield, kMonoxideYieldField),
                                               field(&Fuel::dioxide_yield, kDioxideYieldField),
                                               field(&Fuel::cyanide_yield, kCyanideYieldField),
                                               field(&Fuel::heat_of_combustion_mj_per_kg, kHeatOfCombustionField),
                                               field(&Fuel::radiative_fraction, kRadiativeFractionField),
                                               field(&Fuel::source, kSourceField),
                                           });
    return type;
}

const ValueType& Probe::schema() {
    static const ValueType type = objectType<Probe>(
        "probe",
        {
            field(&Probe::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among probes."}),
            field(&Probe::storey, kStoreyField),
            field(&Probe::at, kPlanPositionField),
            field(&Probe::height_m,
                  {.key = "height_m", .label = "Height", .unit = "m", .range = {0, 100}, .help = "Above the floor."}),
        });
    return type;
}

}  // namespace earshot
