#include "core/project/objects/hazards.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& Fire::schema() {
    static const ValueType type = objectType<Fire>(
        "fire",
        {
            field(&Fire::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among fires."}),
            field(&Fire::storey, kStoreyField),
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
            field(&Fire::growth,
                  {.key = "growth",
                   .label = "Growth",
                   .help = "Its heat release grows with the square of time, and reaches 1 MW after about "
                           "600, 300, 150 or 75 s."}),
            field(&Fire::peak_kw, {.key = "peak_kw",
                                   .label = "Peak HRR",
                                   .unit = "kW",
                                   .range = {1, 100000},
                                   .help = "The greatest heat release rate (HRR). The default is an assumption."}),
            field(&Fire::soot_yield,
                  {.key = "soot_yield",
                   .label = "Soot yield",
                   .unit = "kg/kg",
                   .range = {0, 1},
                   .help = "The mass of soot per mass of fuel burnt. The default is an assumption."}),
            field(&Fire::monoxide_yield,
                  {.key = "co_yield",
                   .label = "CO yield",
                   .unit = "kg/kg",
                   .range = {0, 1},
                   .help = "The mass of carbon monoxide per mass of fuel burnt. The default is an assumption."}),
            field(&Fire::heat_of_combustion_mj_per_kg,
                  {.key = "heat_of_combustion_mj_per_kg",
                   .label = "Heat of combustion",
                   .unit = "MJ/kg",
                   .range = {1, 150},
                   .help = "The heat of combustion. The default is an assumption."}),
            field(&Fire::out_s, {.key = "out_s",
                                 .label = "Put out at",
                                 .unit = "s",
                                 .range = kTimeRangeS,
                                 .help = "When the fire goes out; its smoke stays. Without it, the fire burns on."}),
        });
    return type;
}

const ValueType& SmokeZone::schema() {
    static const ValueType type = objectType<SmokeZone>(
        "smoke zone",
        {
            field(&SmokeZone::id,
                  {.key = "id", .label = "Name", .required = true, .help = "Unique among smoke zones."}),
            field(&SmokeZone::storey, kStoreyField),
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
            field(&SmokeZone::start_s, {.key = "start_s",
                                        .label = "Starts at",
                                        .unit = "s",
                                        .range = kTimeRangeS,
                                        .help = "When it appears."}),
            field(&SmokeZone::thickening_s, {.key = "thickening_s",
                                             .label = "Thickens for",
                                             .unit = "s",
                                             .range = kTimeRangeS,
                                             .help = "How long it takes to grow evenly to these figures."}),
        });
    return type;
}

const ValueType& FdsSource::schema() {
    static const ValueType type = objectType<FdsSource>(
        "fds", {
                   field(&FdsSource::file, {.key = "file",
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
                                               .help = "The time of the run at t = 0 in FDS."}),
               });
    return type;
}

const ValueType& Detector::schema() {
    static const ValueType type = objectType<Detector>(
        "detector",
        {
            field(&Detector::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among detectors."}),
            field(&Detector::storey, kStoreyField),
            field(&Detector::at, {.key = "at",
                                  .label = "Position",
                                  .unit = "m",
                                  .range = kCoordinateRangeM,
                                  .required = true,
                                  .help = "Its place on the ceiling."}),
            field(&Detector::trips_percent_per_m,
                  {.key = "trips_percent_per_m",
                   .label = "Threshold",
                   .unit = "%/m",
                   .range = {0.01, 99},
                   .help = "The obscuration at which it operates: the share of light lost in a metre of smoke."}),
        });
    return type;
}

const ValueType& CallPoint::schema() {
    static const ValueType type = objectType<CallPoint>(
        "call point", {
                          field(&CallPoint::id,
                                {.key = "id", .label = "Name", .required = true, .help = "Unique among call points."}),
                          field(&CallPoint::storey, kStoreyField),
                          field(&CallPoint::at, {.key = "at",
                                                 .label = "Position",
                                                 .unit = "m",
                                                 .range = kCoordinateRangeM,
                                                 .required = true,
                                                 .help = "Its place on a wall."}),
                      });
    return type;
}

}  // namespace earshot
