#include "core/fire/fds/fds_field.h"

#include <algorithm>

#include "core/fire/tenability.h"

namespace earshot {
namespace {

/// Calls `visit` with the index and the centre of each cell of a plane that overlaps a box.
template <class Visit>
void forEachCellIn(const FdsPlane& plane, const Box& box, const Visit& visit) {
    if (!plane.bounds().overlaps(box)) {
        return;
    }
    const std::array<Index, 2> first = plane.columnAndRowAt(box.low);
    const std::array<Index, 2> last = plane.columnAndRowAt(box.high);
    for (Index row = first[1]; row <= last[1]; ++row) {
        for (Index column = first[0]; column <= last[0]; ++column) {
            visit(row * (plane.x_edges_m.size() - 1) + column,
                  Vec2{plane.x_edges_m[column] + plane.x_edges_m[column + 1],
                       plane.y_edges_m[row] + plane.y_edges_m[row + 1]} /
                      2);
        }
    }
}

/// The greatest value among some cells, in each frame.
std::vector<float> worstByFrame(const FdsPlane& plane, const std::vector<Index>& cells) {
    std::vector<float> worst(plane.times_s.size());
    for (Index frame = 0; frame < worst.size(); ++frame) {
        for (const Index cell : cells) {
            worst[frame] = std::max(worst[frame], plane.values[frame * plane.cells.size() + cell]);
        }
    }
    return worst;
}

/// A tile's bounds in FDS coordinates, enlarged to include points on the face of a wall.
Box fdsBoundsOf(const Tile& tile, Vec2 origin) {
    return Box{tile.bounds.low - origin, tile.bounds.high - origin}.grown(2 * kWallInsetM);
}

}  // namespace

FdsLevels fdsLevelsOf(const SmokeGrid& grid, double rise_m, double tenable_height_m) {
    FdsLevels found;
    for (const AirSpace& space : grid.spaces()) {
        const FdsLevel level{{space.z_m.least - rise_m, space.z_m.most - rise_m},
                             tenabilityZM(space.z_m, tenable_height_m) - rise_m};
        found.of_space.push_back(static_cast<Index>(std::ranges::find(found.levels, level) - found.levels.begin()));
        if (found.of_space.back() == found.levels.size()) {
            found.levels.push_back(level);
        }
    }
    return found;
}

FdsField::FdsField(std::shared_ptr<const FdsResults> results, std::shared_ptr<const SmokeGrid> grid, FdsLevels levels,
                   Vec2 origin, double start_s)
    : results_(std::move(results)),
      grid_(std::move(grid)),
      levels_(std::move(levels)),
      origin_(origin),
      start_s_(start_s) {
    for (Index space = 0; space < grid_->spaces().size(); ++space) {
        for (const FdsQuantity quantity : kFdsQuantities) {
            addObstructedTiles(space, {quantity, true});
            addObstructedTiles(space, {quantity, false});
        }
    }
}

bool FdsField::isObstructed(Index tile, LayerSet set) const {
    bool is_obstructed = false;
    for (const FdsLayer& layer : layersOf(grid_->tiles()[tile].space)) {
        if (LayerSet(layer.plane->quantity, layer.is_at_height) == set) {
            forEachCellIn(*layer.plane, fdsBoundsOf(grid_->tiles()[tile], origin_), [&](Index cell, Vec2 /*centre*/) {
                is_obstructed = is_obstructed || layer.plane->cells[cell] != FdsCell::Gas;
            });
        }
    }
    return is_obstructed;
}

// A tile's own cells are those whose centres it holds, and the one under its centre, which may be larger than it is.
FdsField::ObstructedTile FdsField::scanTile(Index tile, LayerSet set) const {
    const Tile& shape = grid_->tiles()[tile];
    ObstructedTile found;
    Index own = 0;
    Index solid = 0;
    for (const FdsLayer& layer : layersOf(shape.space)) {
        const FdsPlane& plane = *layer.plane;
        if (LayerSet(plane.quantity, layer.is_at_height) != set) {
            continue;
        }
        const Index middle = plane.cellAt(shape.centre - origin_);
        std::vector<Index> gas;
        forEachCellIn(plane, fdsBoundsOf(shape, origin_), [&](Index cell, Vec2 centre) {
            if (cell != middle && grid_->tiling(shape.space).tileAt(centre + origin_) != tile) {
                return;
            }
            ++own;
            solid += static_cast<Index>(plane.cells[cell] == FdsCell::Solid);
            if (plane.cells[cell] == FdsCell::Gas) {
                gas.push_back(cell);
            }
        });
        if (!gas.empty()) {
            found.nearest_gas[&plane] = worstByFrame(plane, gas);
        }
    }
    found.open_share = own > 0 ? static_cast<double>(own - solid) / static_cast<double>(own) : 1;
    return found;
}

FdsField::WorstValues FdsField::worstAround(Index tile, LayerSet set) const {
    WorstValues worst;
    for (const Index neighbour : grid_->neighbours(tile)) {
        const auto known = obstructed_.find({neighbour, set});
        const WorstValues theirs =
            known != obstructed_.end() ? known->second.nearest_gas : scanTile(neighbour, set).nearest_gas;
        for (const auto& [plane, values] : theirs) {
            std::vector<float>& kept = worst.try_emplace(plane, values).first->second;
            std::ranges::transform(kept, values, kept.begin(), [](float a, float b) { return std::max(a, b); });
        }
    }
    return worst;
}

void FdsField::addObstructedTiles(Index space, LayerSet set) {
    std::vector<Index> without_gas;
    for (Index tile = grid_->tiling(space).first(); tile < grid_->tiling(space).end(); ++tile) {
        if (!isObstructed(tile, set)) {
            continue;
        }
        const ObstructedTile& found = obstructed_[{tile, set}] = scanTile(tile, set);
        if (found.nearest_gas.empty()) {
            without_gas.push_back(tile);
        }
    }
    // Tiles with no gas cell take their neighbours' values, one ring of tiles at a time and never across a wall.
    for (Index filled = 1; filled > 0;) {
        std::vector<WorstValues> ring(without_gas.size());
        std::ranges::transform(without_gas, ring.begin(), [&](Index tile) { return worstAround(tile, set); });
        for (Index i = 0; i < ring.size(); ++i) {
            obstructed_[{without_gas[i], set}].nearest_gas = std::move(ring[i]);
        }
        filled = std::erase_if(without_gas, [&](Index tile) { return !obstructed_[{tile, set}].nearest_gas.empty(); });
    }
}

std::array<double, kFdsQuantities.size()> FdsField::valuesAt(Index tile, Vec2 at, double time_s, FdsBound bound) const {
    std::array<double, kFdsQuantities.size()> at_other_heights{};
    if (time_s < start_s_) {
        return at_other_heights;
    }
    std::array<std::optional<double>, kFdsQuantities.size()> at_height{};
    for (const FdsLayer& layer : layersOf(grid_->tiles()[tile].space)) {
        const FdsPlane& plane = *layer.plane;
        const Index cell = plane.cellAt(at - origin_);
        if (cell == kNone) {
            continue;
        }
        double value = plane.cells[cell] == FdsCell::Solid ? 0 : plane.valueIn(cell, time_s - start_s_, bound);
        const auto obstructed = plane.cells[cell] == FdsCell::Gas
                                    ? obstructed_.end()
                                    : obstructed_.find({tile, {plane.quantity, layer.is_at_height}});
        if (obstructed != obstructed_.end()) {
            for (const auto& [source, values] : obstructed->second.nearest_gas) {
                value = std::max(value, source->interpolate(values, time_s - start_s_, bound));
            }
        }
        const auto quantity = static_cast<Index>(plane.quantity);
        if (layer.is_at_height) {
            at_height[quantity] = std::max(at_height[quantity].value_or(0), value);
        } else {
            at_other_heights[quantity] = std::max(at_other_heights[quantity], value);
        }
    }
    return {at_height[0].value_or(at_other_heights[0]), at_height[1].value_or(at_other_heights[1]),
            at_height[2].value_or(at_other_heights[2])};
}

double FdsField::openShare(Index tile, FdsQuantity quantity) const {
    const auto found = obstructed_.find({tile, {quantity, true}});
    return found != obstructed_.end() ? found->second.open_share : 1;
}

}  // namespace earshot
