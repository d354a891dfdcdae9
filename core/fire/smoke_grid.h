#pragma once

#include "core/fire/tiling.h"

namespace earshot {

enum class LinkKind : std::uint8_t { Seam, Doorway, Hatch };

/// A way for smoke between two tiles.
struct Link {
    LinkKind kind = LinkKind::Seam;
    /// Of a hatch, the lower tile and the upper one. The second is kNone for outdoors.
    Index first = kNone;
    Index second = kNone;
    /// Of the opening, which is upright unless it is a hatch.
    double area_m2 = 0;
    Range z_m{};
    /// Between the tiles' centres.
    double length_m = 1;
    /// The door that can close it, if any.
    Index portal = kNone;
};

/// The building as smoke meets it.
class SmokeGrid {
public:
    explicit SmokeGrid(const Building& building);

    const std::vector<AirSpace>& spaces() const { return spaces_; }
    const Tiling& tiling(Index space) const { return tilings_[space]; }
    const std::vector<Tile>& tiles() const { return tiles_; }
    const std::vector<Link>& links() const { return links_; }
    /// The tiles of its own space that a tile touches.
    const std::vector<Index>& around(Index tile) const { return around_[tile]; }

    /// The tile that holds a point, or that is just under or over it. kNone in a wall or outdoors. The search starts in
    /// the space `likely`, which may be any number.
    Index tileAt(Vec3 at, Index likely = kNone) const;
    /// The tile of a space that is nearest to a point. kNone if the space has none.
    Index tileNear(Index space, Vec2 at) const;

private:
    void linkThrough(Index first, Index second, double width_m, Range z_m, Index portal);
    void addDoor(const Building& building, Index portal);
    void addStairway(const Building& building, const BuiltStair& stair, Index storey);
    void addStairEnd(const Building& building, Index storey, Index end_cell, Index end_tile);
    void addHatch(const Polygon& opening, double z_m);
    Index tileUnder(Vec2 at, double z_m) const;

    std::vector<AirSpace> spaces_;
    std::vector<Tiling> tilings_;
    std::vector<Tile> tiles_;
    std::vector<Link> links_;
    std::vector<std::vector<Index>> around_;
};

}  // namespace earshot
