#pragma once

#include "core/acoustics/propagation/pixel_plan.h"
#include "core/acoustics/propagation/wall_set.h"

namespace earshot {

/// How to read a smooth value at one point from what rays left in the bins around it.
struct Stencil {
    static constexpr Index kMostBins = 18;
    Index count = 0;
    std::array<std::uint32_t, kMostBins> bins{};
    std::array<float, kMostBins> weights_per_m3{};
};

/// The bins of one room in which rays leave their energy. A tile is a connected group of whole pixels within one
/// square, so sound never leaks across a thin wall of the room itself. There is a bin for each layer over each tile.
class RoomGrid {
public:
    static constexpr std::uint32_t kNoTile = 0x7FFFFFFF;

    struct Tile {
        double area_m2 = 0;
        /// A connected block of tiles, which gets its own budget of rays. Numbered within the room.
        Index zone = kNone;
        Index column = 0;
        Index row = 0;
        /// Itself and the tiles that it joins, row by row.
        std::array<std::uint32_t, 9> around{};
    };

    RoomGrid() = default;
    RoomGrid(const Polygons& air, Range z_m);

    const PixelPlan& plan() const { return plan_; }
    const std::vector<Tile>& tiles() const { return tiles_; }
    Index zones() const { return zones_; }
    Index bins() const { return tiles_.size() * layers_; }
    double squareM() const {
        return std::max(length(plan_.across), length(plan_.up)) * static_cast<double>(plan_.per_square);
    }

    /// The tile under a point, or else one near it.
    Index tileNear(Vec2 point) const { return owners_[pixelAt(point)] & kNoTile; }

    /// kNone in a pixel that a wall cuts.
    Index binAt(Vec3 point) const {
        const std::uint32_t owner = owners_[pixelAt(earshot::plan(point))];
        if (owner > kNoTile) {
            return kNone;
        }
        return owner * layers_ + slot((point.z - floor_z_m_) * layers_per_m_, layers_);
    }

    Stencil stencilAt(Vec3 point, const WallSet& walls) const;

private:
    static Index slot(double place, Index count) {
        return static_cast<Index>(
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(place), 0, static_cast<std::ptrdiff_t>(count) - 1));
    }
    Index pixelAt(Vec2 point) const {
        const Vec2 from_corner = point - plan_.origin;
        return slot(dot(from_corner, rows_per_m_), plan_.rows) * plan_.columns +
               slot(dot(from_corner, columns_per_m_), plan_.columns);
    }
    template <class Visit>
    void forEachBeside(Index pixel, const Visit& visit) const;
    void findTiles();
    void joinTiles();
    void findZones();
    void lendTiles();
    Index tileSeenFrom(Vec2 point, const WallSet& walls) const;

    PixelPlan plan_;
    Vec2 columns_per_m_;
    Vec2 rows_per_m_;
    /// By pixel: its tile; or, with the top bit set, the nearest.
    std::vector<std::uint32_t> owners_;
    std::vector<Tile> tiles_;
    Index zones_ = 0;
    double floor_z_m_ = 0;
    Index layers_ = 1;
    double layers_per_m_ = 1;
};

}  // namespace earshot
