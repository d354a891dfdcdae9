#pragma once

#include "core/building/open_doors.h"
#include "core/building/sight_graph.h"
#include "core/fire/atmosphere.h"
#include "core/geometry/three_way_tree.h"

namespace earshot {

/// The kinds of object that can be seen.
enum class VisibleKind : std::uint8_t { Person, Exit, Sign, Flames, Smoke, Event, CallPoint };

/// An object that can be seen.
struct Visible {
    VisibleKind kind = VisibleKind::Person;
    /// The index among the objects of its kind: a portal for an exit, and a tile for smoke.
    Index number = kNone;
    /// The area (a room or a stair) that contains it.
    Index area = kNone;
    Vec3 at{};
    /// The object is in a field of view when a disc of this radius touches the field.
    double radius_m = 0;
    bool operator==(const Visible&) const = default;
};

/// A viewpoint and its field of view.
struct Eye {
    Vec3 at{};
    Index area = kNone;
    Vec2 facing{1, 0};
    double half_angle_rad = std::numbers::pi / 2;
    double range_m = 50;
    /// The occupant who is looking, who is left out of what is seen.
    Index person = kNone;
};

/// Everything that can block a line of sight: the building, its doors and the smoke.
struct SightContext {
    const Building& building;
    const SightGraph& graph;
    const OpenDoors& open_doors;
    const Atmosphere& air;
};

/// A set of visible objects, indexed to find those in view. It follows Gaud et al.: cells and portals, then a tree of
/// the objects, the field of view, and finally occlusion.
class Vision {
public:
    Vision() = default;
    explicit Vision(std::vector<Visible> things);

    bool empty() const { return things_.empty(); }

    /// Returns up to `most` objects that are in the field of view and not hidden by a wall, shut door, slab or smoke.
    std::vector<Visible> inView(const SightContext& sight_context, const Eye& eye, Index most = kNone) const;
    /// Returns the objects in view, nearest first, without those hidden behind the body of a person in view.
    std::vector<Visible> seen(const SightContext& sight_context, const Eye& eye) const;

private:
    std::vector<Visible> things_;
    ThreeWayTree tree_;
    double widest_m_ = 0;
};

/// Returns whether no wall, shut door, slab or smoke hides one point from another. `area` contains `from`.
bool isInClearSight(const SightContext& sight_context, Index area, Vec3 from, Vec3 to);

/// Returns the far edge of a field of view at eye level, clipped by walls and smoke, from its right side to its left.
std::vector<Vec2> sightZoneOf(const SightContext& sight_context, const Eye& eye, double stride_rad);

}  // namespace earshot
