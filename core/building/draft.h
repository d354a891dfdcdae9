#pragma once

#include "core/building/compile.h"
#include "core/geometry/shape.h"

namespace earshot {

/// One side of an opening: a room, with the patch of floor that reaches from it to the portal; or a stair's cell; or,
/// with neither, the outside.
struct OpeningSide {
    Index room = kNone;
    Ring threshold{};
    Index cell = kNone;
};

struct Opening {
    Portal portal{};
    OpeningSide left{};
    OpeningSide right{};
};

/// A building on its way to being compiled. Private to this folder; the steps below run in order.
struct Draft {
    const BuildingInput& input;
    Problems& problems;
    Building building{};
    /// By room: what can be walked on, before the openings are added.
    std::vector<Shape> floors{};
    /// By storey: the footprints of stairs that stand on it or pass through it.
    std::vector<std::vector<Ring>> footprints{};
    /// By storey: holes in its floor.
    std::vector<std::vector<Ring>> floor_openings{};
    /// By storey: where rooms were left out for their errors, so that their doors are not blamed too.
    std::vector<std::vector<Box>> left_out{};
    std::vector<Opening> openings{};

    /// Moves points to the local origin. Gives nothing for points that are out of range, or too far away.
    std::optional<Ring> localised(const Ring& points, const Subject& subject) const;
    /// "(x, y)" in the scene's own coordinates.
    std::string placeText(Vec2 local) const;
    /// These report a problem with its place.
    void errorAt(Vec2 local, const Subject& subject, std::string message) const;
    void warnAt(Vec2 local, const Subject& subject, std::string message) const;
    /// The points as a simple ring at the local origin. If they make none, it says why, and calls them `what`.
    std::optional<Ring> simpleRing(const Ring& points, std::string_view what, const Subject& subject) const;
};

void addStairs(Draft& draft);
void addRooms(Draft& draft);
void addOpenings(Draft& draft);
void addObstacles(Draft& draft);
void addCells(Draft& draft);
void addBarriers(Draft& draft);
void warnOfDoubts(const Draft& draft);

}  // namespace earshot
