#pragma once

#include <map>

#include "core/fire/fds/fds_results.h"
#include "core/fire/smoke_grid.h"

namespace earshot {

/// The heights of FDS that the spaces of a building need results at.
struct FdsLevels {
    /// Each is there once.
    std::vector<FdsLevel> levels{};
    /// By space: its position among those.
    std::vector<Index> of_space{};
};

/// `rise_m` is the scene's elevation at z = 0 in FDS.
FdsLevels fdsLevelsOf(const SmokeGrid& grid, double rise_m, double tenable_height_m);

/// FDS results placed in a building. A point inside an obstruction has the worst air of the gas beside it in its room.
class FdsField {
public:
    /// `origin` and `start_s` are where and when the origin of FDS is.
    FdsField(std::shared_ptr<const FdsResults> results, std::shared_ptr<const SmokeGrid> grid, FdsLevels levels,
             Vec2 origin, double start_s);

    /// By FdsQuantity, and zero where there is no value. Where meshes overlap, the worst holds. A layer at another
    /// height is used only where there is none at the right one.
    std::array<double, kFdsQuantities.size()> valuesAt(Index tile, Vec2 at, double time_s, FdsBound bound) const;
    /// The share of a tile that no fixed obstruction fills, in the slices of a quantity at the right height.
    double openShare(Index tile, FdsQuantity quantity) const;

    const SmokeGrid& grid() const { return *grid_; }
    const FdsLevel& levelOf(Index space) const { return levels_.levels[levels_.of_space[space]]; }
    const std::vector<FdsLayer>& layersOf(Index space) const { return results_->layers[levels_.of_space[space]]; }
    Vec2 origin() const { return origin_; }
    double startS() const { return start_s_; }

private:
    /// The layers of one quantity that are at the right height, or those that are not.
    using LayerSet = std::pair<FdsQuantity, bool>;
    /// The worst value in each frame among some cells, by the plane that holds them.
    using WorstValues = std::map<const FdsPlane*, std::vector<float>>;
    /// What stands in for the values inside the obstructions that reach into a tile.
    struct ObstructedTile {
        WorstValues beside{};
        double open_share = 1;
    };

    bool isObstructed(Index tile, LayerSet set) const;
    ObstructedTile survey(Index tile, LayerSet set) const;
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
