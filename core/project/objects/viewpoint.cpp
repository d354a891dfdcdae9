#include "core/project/objects/viewpoint.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& Viewpoint::schema() {
    static const ValueType type = objectType<Viewpoint>(
        "viewpoint",
        {
            field(&Viewpoint::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among viewpoints."}),
            field(&Viewpoint::storey, kStoreyField),
            field(&Viewpoint::target, {.key = "target",
                                       .label = "Target",
                                       .unit = "m",
                                       .range = kCoordinateRangeM,
                                       .required = true,
                                       .help = "What the camera looks at, with Z above the storey's floor."}),
            field(&Viewpoint::distance_m, {.key = "distance_m",
                                           .label = "Distance",
                                           .unit = "m",
                                           .range = {0.1, 100000},
                                           .help = "From the camera to the target."}),
            field(&Viewpoint::heading_deg, {.key = "heading_deg",
                                            .label = "Heading",
                                            .unit = "°",
                                            .range = {-360, 360},
                                            .help = "The way that the camera looks, anticlockwise from the X axis."}),
            field(&Viewpoint::tilt_deg, {.key = "tilt_deg",
                                         .label = "Tilt",
                                         .unit = "°",
                                         .range = {0, 90},
                                         .help = "How far below the horizontal it looks."}),
            field(&Viewpoint::storeys,
                  {.key = "storeys", .label = "Storeys", .help = "Its own storey, all of them, or all pulled apart."}),
            field(&Viewpoint::plan, {.key = "plan", .label = "Plan", .help = "It looks straight down on its storey."}),
            field(&Viewpoint::full_walls,
                  {.key = "full_walls", .label = "Full-height walls", .help = "Otherwise they are cut away."}),
            field(&Viewpoint::ghosts,
                  {.key = "ghosts", .label = "Ghost other storeys", .help = "They are drawn as faint outlines."}),
            field(&Viewpoint::section,
                  {.key = "section", .label = "Section", .help = "The side that a section plane removes."}),
            field(&Viewpoint::section_m,
                  {.key = "section_m",
                   .label = "Section at",
                   .unit = "m",
                   .range = kCoordinateRangeM,
                   .help = "The plane's Y if it removes the north or south, and otherwise its X."}),
        });
    return type;
}

}  // namespace earshot
