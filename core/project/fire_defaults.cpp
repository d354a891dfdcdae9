#include "core/project/fire_defaults.h"

namespace earshot {

double defaultLeakageAreaM2(const Door& door) {
    constexpr double kWidestLeafM = 1.2;
    // Seals pass 3 m³/h for each metre of head and jamb at 25 Pa, and leave 3 mm under the leaf.
    constexpr double kSealM2PerM = 2e-4;
    constexpr double kSealedUndercutM = 0.003;
    const double width_m = distance(door.from, door.to);
    if (door.smoke_seals) {
        return kSealM2PerM * (width_m + 2 * door.height_m) + kSealedUndercutM * width_m;
    }
    return width_m > kWidestLeafM ? 0.03 : 0.02;
}

}  // namespace earshot
