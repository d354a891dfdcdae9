#include "core/project/objects/materials.h"

#include "core/project/objects/catalogue.h"
#include "core/project/objects/common_fields.h"

namespace earshot {

const ValueType& MeasuredLoss::schema() {
    static const ValueType type = objectType<MeasuredLoss>(
        "construction", {
                            field(&MeasuredLoss::loss_db,
                                  {.key = "loss_db",
                                   .label = "Transmission loss",
                                   .unit = "dB",
                                   .range = kLossRangeDb,
                                   .required = true,
                                   .help = "What the wall, slab or leaf takes from sound that passes through it."}),
                        });
    return type;
}

const ValueType& Surfaces::schema() {
    static const ValueType type = objectType<Surfaces>(
        "finish", {
                      field(&Surfaces::floor, {.key = "floor",
                                               .label = "Floor",
                                               .range = {0, 1},
                                               .help = "The floor's absorption.",
                                               .reference = refersTo<SurfaceEntry>()}),
                      field(&Surfaces::ceiling, {.key = "ceiling",
                                                 .label = "Ceiling",
                                                 .range = {0, 1},
                                                 .help = "The ceiling's absorption.",
                                                 .reference = refersTo<SurfaceEntry>()}),
                      field(&Surfaces::walls, {.key = "walls",
                                               .label = "Walls",
                                               .range = {0, 1},
                                               .help = "The walls' absorption.",
                                               .reference = refersTo<SurfaceEntry>()}),
                      field(&Surfaces::scattering, {.key = "scattering",
                                                    .label = "Scattering",
                                                    .range = {0, 1},
                                                    .help = "The share of reflected sound that is scattered."}),
                  });
    return type;
}

}  // namespace earshot
