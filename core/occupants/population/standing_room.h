#pragma once

#include <span>

#include "core/base/random.h"
#include "core/building/building.h"
#include "core/occupants/population/triangle_sampler.h"

namespace earshot {

/// The part of a room's cell where a body fits, clear of the walls and out of the doorways.
class StandingRoom {
public:
    StandingRoom(const Building& building, Index cell);

    /// Returns the floor area by which occupants are shared among cells; zero if nobody fits.
    double floorAreaM2() const { return floor_area_m2_; }

    /// Returns a position for each person, clear of each other and of `taken`, or nothing if they do not all fit.
    std::optional<std::vector<Vec2>> arrange(std::span<const KeyedRandom> people, std::span<const Vec2> taken) const;

private:
    std::optional<std::vector<Vec2>> scatter(std::span<const KeyedRandom> people, std::span<const Vec2> taken) const;
    std::vector<Vec2> lattice(double spacing_m, std::span<const Vec2> taken) const;

    double floor_area_m2_ = 0;
    Polygons area_;
    TriangleSampler spread_;
};

}  // namespace earshot
