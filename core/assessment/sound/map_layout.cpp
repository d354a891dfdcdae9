#include "core/assessment/sound/map_layout.h"

#include <algorithm>
#include <cmath>

#include "core/building/barriers.h"

namespace earshot {
namespace {

/// A larger building gets a coarser map, so that updating it during a drag takes about the same time.
constexpr double kMostSamples = 80000;
constexpr double kMostSquaresAcross = 2048;
constexpr float kNoValue = std::numeric_limits<float>::quiet_NaN();

Index squaresIn(double length_m, double spacing_m) {
    return static_cast<Index>(std::max(0.0, length_m / spacing_m));
}

void layOutStorey(MapLayout& layout, const Building& building, Index storey, double spacing_m) {
    Box bounds;
    for (const Index room : building.storeys[storey].rooms) {
        bounds.add(building.rooms[room].bounds.low);
        bounds.add(building.rooms[room].bounds.high);
    }
    FloorGrid& grid = layout.blank.emplace_back();
    if (bounds.empty()) {
        return;
    }
    spacing_m = std::max({spacing_m, bounds.size().x / kMostSquaresAcross, bounds.size().y / kMostSquaresAcross});
    bounds = bounds.grown(2 * spacing_m);
    grid.columns = squaresIn(bounds.size().x, spacing_m) + 1;
    grid.rows = squaresIn(bounds.size().y, spacing_m) + 1;
    grid.bounds = {bounds.low,
                   bounds.low + Vec2{static_cast<double>(grid.columns), static_cast<double>(grid.rows)} * spacing_m};
    grid.values.assign(grid.columns * grid.rows, kNoValue);

    // Squares just outside a room take the value at its edge, so that the picture runs right up to the walls.
    std::vector<Index> sample_of(grid.values.size(), kNone);
    const auto centre_of = [&](Index square) {
        const Index row = square / grid.columns;
        return bounds.low +
               Vec2{static_cast<double>(square % grid.columns) + 0.5, static_cast<double>(row) + 0.5} * spacing_m;
    };
    const auto offer = [&](Index square, Index number) {
        const BuiltRoom& room = building.rooms[number];
        const Vec2 centre = centre_of(square);
        const Vec2 inside = nearestInside(room, centre);
        const double off_m = distance(inside, centre);
        if (off_m > 1.5 * spacing_m ||
            (sample_of[square] != kNone && off_m >= distance(plan(layout.samples[sample_of[square]].ear), centre))) {
            return;
        }
        if (sample_of[square] == kNone) {
            sample_of[square] = layout.samples.size();
            layout.samples.push_back({storey, square});
        }
        layout.samples[sample_of[square]].room = number;
        layout.samples[sample_of[square]].ear = raised(
            inside, std::min(building.storeys[storey].elevation_m + kHeadHeightM, room.ceiling_z_m - kWallInsetM));
    };
    for (const Index r : building.storeys[storey].rooms) {
        const Box around = building.rooms[r].bounds.grown(1.5 * spacing_m);
        for (Index row = squaresIn(around.low.y - bounds.low.y, spacing_m);
             row <= squaresIn(around.high.y - bounds.low.y, spacing_m); ++row) {
            for (Index column = squaresIn(around.low.x - bounds.low.x, spacing_m);
                 column <= squaresIn(around.high.x - bounds.low.x, spacing_m); ++column) {
                offer(row * grid.columns + column, r);
            }
        }
    }
}

}  // namespace

float FloorGrid::valueAt(Vec2 point) const {
    if (values.empty() || !bounds.holds(point)) {
        return kNoValue;
    }
    const double spacing_m = bounds.size().x / static_cast<double>(columns);
    return values[std::min(squaresIn(point.y - bounds.low.y, spacing_m), rows - 1) * columns +
                  std::min(squaresIn(point.x - bounds.low.x, spacing_m), columns - 1)];
}

MapLayout mapLayoutOf(const Building& building, double finest_spacing_m) {
    double area_m2 = 0;
    for (const BuiltRoom& room : building.rooms) {
        area_m2 += std::abs(signedArea(room.outline));
    }
    MapLayout layout;
    for (Index storey = 0; storey < building.storeys.size(); ++storey) {
        layOutStorey(layout, building, storey, std::max(finest_spacing_m, std::sqrt(area_m2 / kMostSamples)));
    }
    return layout;
}

}  // namespace earshot
