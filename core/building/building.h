#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry/polygon.h"
#include "core/geometry/segment_index.h"

namespace earshot {

/// Each room is taken this far inside its outline, so that rooms which touch have a wall with two distinct faces.
inline constexpr double kWallSkinM = 0.01;
/// How far from a cell the walls of its neighbours are copied into it. No wall query may reach further.
inline constexpr double kWallReachM = 0.8;

enum class PortalKind { Door, Exit, Stair };

/// A line on the floor that joins two cells, or one cell and the outside.
struct Portal {
    PortalKind kind = PortalKind::Door;
    /// The door's id, or the stair's.
    std::string id{};
    Segment line{};
    /// The cells on each side of the line. An exit has its room on the left and kNone on the right.
    Index left = kNone;
    Index right = kNone;
    Index storey = kNone;
    double floor_z_m = 0;
    double height_m = 0;
    /// How far the wall reaches on each side of the line.
    double left_depth_m = 0;
    double right_depth_m = 0;
    bool has_leaf = false;
    /// It leads on to a stair that is a ramp from end to end.
    bool is_of_ramp = false;

    /// False for the joint between two pieces of one stair.
    bool isInWall() const { return height_m > 0; }
    Index beyond(Index cell) const { return cell == left ? right : left; }
    /// The unit vector that leaves `cell` through this portal.
    Vec2 outOf(Index cell) const { return cell == left ? -line.leftNormal() : line.leftNormal(); }
};

/// One straight piece of a stair: a flight, or a landing.
struct Flight {
    /// Both run from the left side to the right, for someone who climbs.
    Segment foot{};
    Segment head{};
    double foot_z_m = 0;
    double head_z_m = 0;
    /// Points uphill; its length is the rise for each metre in plan.
    Vec2 gradient{};

    /// A slope of 1 in 12 or less is a ramp or a landing. Anything steeper has steps.
    bool hasSteps() const { return length(gradient) > 1.0 / 12 + 1e-3; }
};

/// A piece of a room that no door reaches, although another piece has one.
enum class Pocket { None, BehindStair, Other };

/// A connected piece of floor: a room with its halves of its doorways, or one piece of a stair.
struct Cell {
    /// For a stair, its bottom storey.
    Index storey = kNone;
    Index room = kNone;
    Index stair = kNone;
    Polygon floor{};
    Box bounds{};
    double floor_z_m = 0;
    std::optional<Flight> flight{};
    Pocket pocket = Pocket::None;
    /// The walls that a person in this cell can touch, those of its neighbours included.
    SegmentIndex walls{};
    /// Its portals, and their lines in the same order.
    std::vector<Index> portals{};
    SegmentIndex portal_lines{};
};

struct BuiltRoom {
    std::string id{};
    Index storey = kNone;
    /// Its position among the rooms of its storey in the scene.
    Index authored = kNone;
    Ring outline{};
    /// What sound and sight fill: the outline less its holes.
    Polygons air{};
    Box bounds{};
    double ceiling_z_m = 0;
    /// More than one where a stair or a void cuts the floor apart.
    std::vector<Index> cells{};
    /// The bedheads.
    std::vector<Vec2> beds{};
};

struct BuiltStair {
    std::string id{};
    Index bottom = kNone;
    Index top = kNone;
    std::vector<Index> cells{};
};

/// What one of a storey's faces is: a wall with its room on the left, or a way through a wall.
struct Face {
    bool is_opening = false;
    double top_z_m = 0;
    /// That of a wall; or those that a door joins, with kNone for outdoors. Both are kNone for a way onto a stair.
    Index room = kNone;
    Index other_room = kNone;
    /// The portal of an opening that has a leaf. Such an opening counts only while that leaf is open.
    Index door = kNone;
};

struct BuiltStorey {
    std::string id{};
    double elevation_m = 0;
    double height_m = 0;
    /// The floor of the storey above, which the walls reach; or this storey's ceiling.
    double top_z_m = 0;
    double thickest_wall_m = 0;
    std::vector<Index> rooms{};
    /// The rooms and the walls between them. Everything else is outdoors.
    Polygons envelope{};
    /// Voids, and the wells of stairs that come from below.
    Polygons floor_openings{};
    SegmentIndex face_lines{};
    std::vector<Face> faces{};
    /// The top of the tallest room's walls.
    double faces_top_z_m = -kInfinity;
};

/// A slab or a roof.
struct Deck {
    double z_m = 0;
    Polygons area{};
};

/// A scene compiled to one graph of cells and portals, which serves sound, sight, routes and the picture. Plan
/// coordinates are relative to `origin`. Storeys keep their order in the scene.
struct Building {
    Vec2 origin{};
    Box bounds{};
    std::vector<BuiltStorey> storeys{};
    std::vector<BuiltRoom> rooms{};
    std::vector<BuiltStair> stairs{};
    std::vector<Cell> cells{};
    std::vector<Portal> portals{};
    std::vector<Deck> decks{};
};

/// kNone if the door could not be built. A stair may have the same id.
inline Index portalOfDoor(const Building& building, std::string_view id) {
    const auto found = std::ranges::find_if(
        building.portals, [id](const Portal& portal) { return portal.kind != PortalKind::Stair && portal.id == id; });
    return found == building.portals.end() ? kNone : static_cast<Index>(found - building.portals.begin());
}

/// The rooms and then the stairs are the areas of a building.
inline Index areaCount(const Building& building) {
    return building.rooms.size() + building.stairs.size();
}
inline Index areaOfCell(const Building& building, Index cell) {
    return building.cells[cell].room != kNone ? building.cells[cell].room
                                              : building.rooms.size() + building.cells[cell].stair;
}
inline const std::string& areaId(const Building& building, Index area) {
    return area < building.rooms.size() ? building.rooms[area].id : building.stairs[area - building.rooms.size()].id;
}

/// A point on a floor. The cell tells stacked floors apart.
struct Place {
    Index cell = kNone;
    Vec2 at{};
    bool operator==(const Place&) const = default;
};

}  // namespace earshot
