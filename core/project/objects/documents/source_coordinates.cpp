#include "core/project/objects/documents/source_coordinates.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& SourceCoordinates::schema() {
    static const ValueType type = objectType<SourceCoordinates>(
        "source coordinates",
        {
            field(&SourceCoordinates::unit_m, {.key = "unit_m",
                                               .label = "Unit",
                                               .unit = "m",
                                               .range = {1e-6, 1e4},
                                               .help = "The length of the file's unit."}),
            field(&SourceCoordinates::origin, {.key = "origin",
                                               .label = "Origin",
                                               .unit = "m",
                                               .help = "Where the file's origin lies in the scene."}),
        });
    return type;
}

const ValueType& MapConversion::schema() {
    static const ValueType type = objectType<MapConversion>(
        "map conversion",
        {
            field(&MapConversion::system,
                  {.key = "system", .label = "System", .help = "The map's coordinate system, such as EPSG:27700."}),
            field(&MapConversion::origin,
                  {.key = "origin",
                   .label = "Origin",
                   .help = "The easting, northing and height of the model's origin, in the map's unit."}),
            field(&MapConversion::rotation_deg, {.key = "rotation_deg",
                                                 .label = "Rotation",
                                                 .unit = "°",
                                                 .range = {-360, 360},
                                                 .help = "From the map's east to the model's X axis."}),
            field(&MapConversion::scale,
                  {.key = "scale", .label = "Scale", .help = "The map's units in one of the model's."}),
            field(&MapConversion::unit_m, {.key = "unit_m",
                                           .label = "Map unit",
                                           .unit = "m",
                                           .range = {1e-6, 1e4},
                                           .help = "The length of the map's unit. Without it, that of the model."}),
        });
    return type;
}

}  // namespace earshot
