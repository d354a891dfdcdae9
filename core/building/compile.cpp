#include "core/building/compile.h"

#include <algorithm>
#include <cmath>

#include "core/building/draft.h"

namespace earshot {
namespace {

Vec2 chooseOrigin(const Scene& scene) {
    for (const Storey& storey : scene.storeys) {
        for (const Room& room : storey.rooms) {
            if (!room.outline.empty() && std::ranges::all_of(room.outline, isInRange)) {
                const Vec2 low = boundsOf(room.outline).low;
                return {std::floor(low.x), std::floor(low.y)};
            }
        }
    }
    return {};
}

void addStoreys(Draft& draft) {
    const auto held = [](double value, Range range) { return std::clamp(value, range.least, range.most); };
    std::vector<BuiltStorey>& storeys = draft.building.storeys;
    for (const Storey& storey : draft.scene.storeys) {
        storeys.push_back({.id = storey.id,
                           .elevation_m = held(storey.elevation_m, kElevationRangeM),
                           .height_m = held(storey.height_m, kRoomHeightRangeM),
                           .thickest_wall_m = held(storey.thickest_wall_m, kWallThicknessRangeM)});
    }
    for (BuiltStorey& storey : storeys) {
        // A storey that starts below this one's ceiling is a split level beside it, not the storey above.
        const double ceiling_z_m = storey.elevation_m + storey.height_m;
        double above_z_m = kInfinity;
        for (const BuiltStorey& other : storeys) {
            if (other.elevation_m >= ceiling_z_m - kWallSkinM) {
                above_z_m = std::min(above_z_m, other.elevation_m);
            }
        }
        storey.top_z_m = std::isfinite(above_z_m) ? above_z_m : ceiling_z_m;
    }
    draft.footprints.resize(storeys.size());
    draft.floor_openings.resize(storeys.size());
    draft.left_out.resize(storeys.size());
}

}  // namespace

Building compileBuilding(const Scene& scene, Problems& problems) {
    Draft draft{.scene = scene, .problems = problems};
    draft.building.origin = chooseOrigin(scene);
    addStoreys(draft);
    addStairs(draft);
    addRooms(draft);
    addOpenings(draft);
    addObstacles(draft);
    addCells(draft);
    addBarriers(draft);
    warnOfDoubts(draft);
    return std::move(draft.building);
}

}  // namespace earshot
