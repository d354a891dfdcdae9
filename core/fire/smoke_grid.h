#pragma once

#include "core/fire/tiling.h"

namespace earshot {

/// How two tiles are connected: side by side in one space, through an opening in a wall, or through an opening in a
/// floor.
enum class SmokeLinkKind : std::uint8_t { SharedEdge, Doorway, FloorOpening };

/// A flow path for smoke between two tiles.
struct SmokeLink {
    SmokeLinkKind kind = SmokeLinkKind::SharedEdge;
    /// For a floor opening, `first` is the lower tile and `second` the upper. `second` is kNone for the outdoors.
    Index first = kNone;
    Index second = kNone;
    /// The area of the opening, which is vertical except for a floor opening.
    double area_m2 = 0;
    Range z_m{};
    /// The distance between the centres of the tiles.
    double length_m = 1;
    /// The door that can close it, if any.
    Index portal = kNone;
};

/// The building as the smoke model sees it: air spaces divided into tiles, which are joined by links.
class SmokeGrid {
public:
    explicit SmokeGrid(const Building& building);

    const std::vector<AirSpace>& spaces() const { return spaces_; }
    /// The tiles of one air space.
    const Tiling& tiling(Index space) const { return tilings_[space]; }
    const std::vector<Tile>& tiles() const { return tiles_; }
    const std::vector<SmokeLink>& links() const { return links_; }
    /// The tiles that share an edge with a tile, within its own space.
    const std::vector<Index>& neighbours(Index tile) const { return neighbours_[tile]; }

    /// The tile that holds a point, or that is just under or over it. Returns kNone in a wall or outdoors. The search
    /// starts in the space `likely`, which need not be a valid index.
    Index tileAt(Vec3 at, Index likely = kNone) const;
    /// The tile of a space that is nearest to a point. kNone if the space has none.
    Index tileNear(Index space, Vec2 at) const;

private:
    void linkThrough(Index first, Index second, double width_m, Range z_m, Index portal);
    void addDoor(const Building& building, Index portal);
    void addStairway(const Building& building, const BuiltStair& stair, Index storey);
    void addStairEnd(const Building& building, Index storey, Index end_cell, Index end_tile);
    void addFloorOpening(const Polygon& opening, double z_m);
    Index tileUnder(Vec2 at, double z_m) const;

    std::vector<AirSpace> spaces_;
    std::vector<Tiling> tilings_;
    std::vector<Tile> tiles_;
    std::vector<SmokeLink> links_;
    std::vector<std::vector<Index>> neighbours_;
};

}  // namespace earshot
