#include "core/project/objects/reading.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& Reading::schema() {
    static const ValueType type = objectType<Reading>(
        "reading",
        {
            field(&Reading::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among readings."}),
            field(&Reading::storey, kStoreyField),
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
                   .help = "While the signal is on, with all alarms sounding and the doors as drawn."}),
        });
    return type;
}

}  // namespace earshot
