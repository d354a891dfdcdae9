#include "core/project/objects/hazards.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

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
                                                 .label = "Extinction coefficient",
                                                 .unit = "/m",
                                                 .range = {0, 100},
                                                 .help = "The coefficient K. People see 3/K metres."}),
            field(&SmokeZone::co_ppm, {.key = "co_ppm",
                                       .label = "CO concentration",
                                       .unit = "ppm",
                                       .range = {0, 100000},
                                       .help = "The carbon monoxide in it."}),
            field(&SmokeZone::start_s, {.key = "start_s",
                                        .label = "Starts at",
                                        .unit = "s",
                                        .range = kTimeRangeS,
                                        .help = "When it appears."}),
            field(&SmokeZone::thickening_s, {.key = "thickening_s",
                                             .label = "Growth time",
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

}  // namespace earshot
