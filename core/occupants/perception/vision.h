#pragma once

#include "core/building/open_doors.h"
#include "core/building/sight_graph.h"
#include "core/fire/atmosphere.h"
#include "core/geometry/three_way_tree.h"

namespace earshot {

enum class Thing : std::uint8_t { Person, Exit, Sign, Flames, Smoke, Event, CallPoint };

/// Something that can be seen, and what it is.
struct Visible {
    Thing kind = Thing::Person;
    /// Its position among those of its kind. For an exit that is a portal, and for smoke a tile.
    Index number = kNone;
    /// The area that holds it.
    Index area = kNone;
    Vec3 at{};
    /// It is in a field of view when a disc of this radius touches it.
    double radius_m = 0;
    bool operator==(const Visible&) const = default;
};

struct Eye {
    Vec3 at{};
    Index area = kNone;
    Vec2 facing{1, 0};
    double half_angle_rad = std::numbers::pi / 2;
    double range_m = 50;
    /// Nobody sees themselves.
    Index person = kNone;
};

/// What stands between an eye and a thing.
struct Scenery {
    const Building& building;
    const SightGraph& graph;
    const OpenDoors& open_doors;
    const Atmosphere& air;
};

/// Gaud's pipeline: cells and portals, a tree of what moves, the field of view, and then occlusion.
class Vision {
public:
    Vision() = default;
    explicit Vision(std::vector<Visible> things);

    bool empty() const { return things_.empty(); }

    /// What is in the field of view, and is hidden by no wall, shut door, slab or smoke. It stops at `most`.
    std::vector<Visible> inView(const Scenery& scenery, const Eye& eye, Index most = kNone) const;
    /// The same, nearest first, less what is behind the body of a person in view.
    std::vector<Visible> seen(const Scenery& scenery, const Eye& eye) const;

private:
    std::vector<Visible> things_;
    ThreeWayTree tree_;
    double widest_m_ = 0;
};

/// No wall, shut door, slab or smoke hides one point from another. `area` is that of the first.
bool isInClearSight(const Scenery& scenery, Index area, Vec3 from, Vec3 to);

/// The edge of a field of view at eye level, clipped by walls and smoke, from its right side to its left.
std::vector<Vec2> sightZoneOf(const Scenery& scenery, const Eye& eye, double stride_rad);

}  // namespace earshot
