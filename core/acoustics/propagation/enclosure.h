#pragma once

#include "core/acoustics/propagation/materials.h"
#include "core/acoustics/propagation/room_grid.h"
#include "core/building/open_doors.h"

namespace earshot {

enum class PassageKind { Wall, Slab, Door, Opening };

/// One way from one space into another: all of the wall or slab between them, one door, or one opening.
struct Passage {
    PassageKind kind = PassageKind::Wall;
    Index from = kNone;
    /// kNone for outdoors.
    Index to = kNone;
    /// The door or the stair's end, if it is one.
    Index portal = kNone;
    Partition partition{};
    double area_m2 = 0;
    Vec3 centre{};

    bool isOpen(const OpenDoors& doors) const {
        return kind == PassageKind::Opening || (kind == PassageKind::Door && doors.contains(portal));
    }
};

/// Where sound that fell on a panel comes out on the other side: a rectangle, or a point, just inside that space.
struct Outlet {
    Index passage = kNone;
    /// Of what fell on the panel.
    double share = 1;
    Vec3 corner{};
    Vec3 across{};
    Vec3 up{};
    Vec3 normal{};
    Index zone = kNone;
};

/// A piece of a space's surface that counts the sound which falls on it.
struct Panel {
    Octaves reflection{};
    /// For a piece of wall: where it ends along its edge, its top, and the passage that it is part of, if any.
    double end_m = 0;
    double top_z_m = 0;
    Index passage = kNone;
    Index zone = kNone;
    Index first_outlet = 0;
    Index outlets = 0;
};

/// A hole in a floor or a ceiling.
struct Hatch {
    Polygons area{};
    Index passage = kNone;
};

/// A wall of a space, with the space on its left.
struct Side {
    Segment line{};
    Vec2 direction{};
    /// Its panels run along it, and upward at each place.
    Index first_panel = 0;
    Index end_panel = 0;
};

/// One of airSpacesOf(), with its surfaces.
struct Space {
    Index room = kNone;
    Index stair = kNone;
    Index storey = kNone;
    Polygons air{};
    Box bounds{};
    Range z_m{};
    Lining lining{};
    /// Its use is that of a corridor, in which strobes may be further apart.
    bool is_corridor = false;
    /// Its own walls, if it has other ones than its storey.
    std::optional<Partition> wall{};

    RoomGrid grid{};
    WallSet walls{};
    std::vector<Side> sides{};
    /// Those of the walls, then one for each tile of the floor, and of the ceiling.
    std::vector<Panel> panels{};
    Index first_floor_panel = 0;
    Index first_ceiling_panel = 0;
    std::vector<Outlet> outlets{};
    std::vector<Hatch> floor_hatches{};
    std::vector<Hatch> ceiling_hatches{};
    /// Those that lead out of it.
    std::vector<Index> passages{};
    Index first_zone = 0;

    double floor_m2 = 0;
    double surface_m2 = 0;
    /// The mean over its surface.
    Octaves absorption{};

    Index zoneAt(Vec2 point) const { return first_zone + grid.tiles()[grid.tileNear(point)].zone; }
};

struct Zone {
    Index space = kNone;
    /// Of its space's floor.
    double share = 0;
};

/// The building as sound meets it. The rooms come first among the spaces, in the building's order.
struct Enclosure {
    std::vector<Space> spaces{};
    std::vector<Passage> passages{};
    std::vector<Zone> zones{};
    /// By storey.
    std::vector<std::vector<Index>> spaces_on{};
    /// Two enclosures with the same hash carry sound alike while their doors are shut.
    std::uint64_t hash = 0;
};

/// A building with the acoustic figures of its materials.
struct EnclosureInput {
    struct RoomMaterials {
        Lining lining{};
        bool is_corridor = false;
        /// Its own walls, if it has other ones than its storey.
        std::optional<Partition> wall{};
        bool operator==(const RoomMaterials&) const = default;
    };

    std::shared_ptr<const Building> building{};
    /// In the order of the building's rooms.
    std::vector<RoomMaterials> rooms{};
    /// By storey.
    std::vector<Partition> walls{};
    std::vector<Partition> slabs{};
    /// By the id of each door that has a leaf.
    std::map<std::string, Partition> leaves{};
    bool operator==(const EnclosureInput&) const = default;
};

/// Looks up the materials of a scene, which `building` was compiled from.
EnclosureInput enclosureInputOf(const Scene& scene, const Catalogue& catalogue,
                                std::shared_ptr<const Building> building);

Enclosure bake(const EnclosureInput& input, Problems& problems);

/// A point in the air of the building.
struct AirPoint {
    Index space = kNone;
    Vec3 at{};
    bool operator==(const AirPoint&) const = default;
};

/// The nearest point that is in a space. Its space is kNone if none is within a wall's thickness in plan.
AirPoint findAir(const Enclosure& enclosure, const Building& building, Vec3 point);

/// The point of a known space that is nearest in height.
AirPoint airIn(const Enclosure& enclosure, Index space, Vec3 point);

/// The same for a point of a room, which may be above where a room over it takes its air.
AirPoint airInRoom(const Enclosure& enclosure, const Building& building, Index room, Vec3 point);

/// The air at a point that is higher than a room, if it is over a well or a void in that room's ceiling.
std::optional<AirPoint> airOverRoom(const Enclosure& enclosure, const Building& building, Index room, Vec3 point);

/// The id of its room or its stair.
const std::string& nameOf(const Space& space, const Building& building);

}  // namespace earshot
