#pragma once

#include <map>

#include "core/fire/fds/fds_results.h"
#include "core/fire/smoke_grid.h"

namespace earshot {

/// The heights, in FDS coordinates, at which the air spaces of a building need results.
struct FdsLevels {
    /// The distinct levels.
    std::vector<FdsLevel> levels{};
    /// For each air space, the index of its level.
    std::vector<Index> of_space{};
};

/// Finds the level of each air space. `rise_m` is the scene's elevation at z = 0 in FDS.
FdsLevels fdsLevelsOf(const SmokeGrid& grid, double rise_m, double tenable_height_m);

/// FDS results mapped onto a building. A point inside an obstruction takes the worst values of the nearest gas cells in
/// its room.
class FdsField {
public:
    /// `origin` is the origin of FDS in the building's plan, and `start_s` is the simulation time at t = 0 in FDS.
    FdsField(std::shared_ptr<const FdsResults> results, std::shared_ptr<const SmokeGrid> grid, FdsLevels levels,
             Vec2 origin, double start_s);

    /// The value of each FdsQuantity at a point, or zero where there is none. Where meshes overlap, the worst value is
    /// taken. A layer at another height is used only where there is none at the tenability height.
    std::array<double, kFdsQuantities.size()> valuesAt(Index tile, Vec2 at, double time_s, FdsBound bound) const;
    /// The fraction of a tile that is free of fixed obstructions, in the slices of a quantity at the tenability height.
    double openShare(Index tile, FdsQuantity quantity) const;

    const SmokeGrid& grid() const { return *grid_; }
    /// The level at which an air space takes its results.
    const FdsLevel& levelOf(Index space) const { return levels_.levels[levels_.of_space[space]]; }
    /// The planes that were read for an air space.
    const std::vector<FdsLayer>& layersOf(Index space) const { return results_->layers[levels_.of_space[space]]; }
    Vec2 origin() const { return origin_; }
    double startS() const { return start_s_; }

private:
    /// Selects the layers of one quantity that are at the tenability height (true), or those that are not (false).
    using LayerSet = std::pair<FdsQuantity, bool>;
    /// For each plane, the worst value in each frame among some of its cells.
    using WorstValues = std::map<const FdsPlane*, std::vector<float>>;
    /// The values that replace those inside the obstructions that overlap a tile.
    struct ObstructedTile {
        WorstValues nearest_gas{};
        double open_share = 1;
    };

    bool isObstructed(Index tile, LayerSet set) const;
    ObstructedTile scanTile(Index tile, LayerSet set) const;
    void addObstructedTiles(Index space, LayerSet set);
    WorstValues worstAround(Index tile, LayerSet set) const;

    std::shared_ptr<const FdsResults> results_;
    std::shared_ptr<const SmokeGrid> grid_;
    FdsLevels levels_;
    Vec2 origin_;
    double start_s_;
    std::map<std::pair<Index, LayerSet>, ObstructedTile> obstructed_;
};

}  // namespace earshot
