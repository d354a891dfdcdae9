#pragma once

#include <cstdint>

#include "core/geometry/polygon.h"
#include "core/project/limits.h"
#include "core/project/objects/documents/source_coordinates.h"
#include "core/project/objects/materials.h"

namespace earshot {

inline constexpr Range kRoomHeightRangeM{1, 100};
inline constexpr Range kWallThicknessRangeM{0, 5};

/// A ceiling that rises from its eaves, in one plane or in two that meet at a ridge.
struct SlopingCeiling {
    double eaves_m = 2.2;
    double rises_toward_deg = 90;
    bool ridged = true;
    std::vector<Unread> unread{};
    bool operator==(const SlopingCeiling&) const = default;
    static const ValueType& schema();
};

/// A room as it is drawn. `holes` are solid from floor to ceiling, and `voids` are openings in the floor.
struct Room {
    std::string id{};
    std::string use{};
    Ring outline{};
    std::vector<Ring> holes{};
    std::vector<Ring> voids{};
    std::optional<double> height_m{};
    std::optional<double> ambient_dba{};
    std::optional<Finish> finish{};
    std::optional<double> peak_dba{};
    std::optional<Construction> wall{};
    std::vector<Vec2> beds{};
    bool needs_strobe = false;
    std::optional<Lining> lining{};
    std::optional<Lining> floor_lining{};
    std::optional<double> leakage_area_m2{};
    bool needs_detector = false;
    bool is_private = false;
    std::optional<int> occupant_load{};
    std::string load_category{};
    std::optional<bool> is_protected{};
    std::optional<bool> needs_speech{};
    std::optional<OctaveValues> reverberation_s{};
    std::optional<SlopingCeiling> sloping_ceiling{};
    std::vector<Unread> unread{};
    bool operator==(const Room&) const = default;
    static const ValueType& schema();
};

/// The state of a door. Occupants find that a door is locked only by trying it, but can see that it is blocked.
enum class DoorState : std::uint8_t { Shut, Open, Locked, Blocked };

template <>
struct Names<DoorState> {
    static constexpr std::array<std::string_view, 4> kNames{"shut", "open", "locked", "blocked"};
};

/// Whether nobody can pass a door in this state.
inline bool isImpassable(DoorState state) {
    return state == DoorState::Locked || state == DoorState::Blocked;
}

/// A scheduled change of a door's state during a run.
struct DoorChange {
    double at_s = 0;
    DoorState state = DoorState::Shut;
    std::vector<Unread> unread{};
    bool operator==(const DoorChange&) const = default;
    static const ValueType& schema();
};

/// The most that two frames and a post put between the clear widths of one doorway. It is an assumption.
inline constexpr double kMaxDoorPostWidthM = 0.5;

/// The name of the leaf that makes a door a plain opening.
inline constexpr std::string_view kNoLeaf = "none";

/// A door, a plain opening or an exit, given by the two ends of its clear width.
struct Door {
    std::string id{};
    Vec2 from{};
    Vec2 to{};
    double height_m = 2.1;
    bool exit = false;
    DoorState state = DoorState::Shut;
    std::vector<std::string> rooms{};
    std::optional<Construction> leaf{};
    std::vector<DoorChange> changes{};
    std::optional<double> leak_m2{};
    bool self_closing = true;
    bool released_by_alarm = false;
    bool smoke_seals = false;
    std::optional<double> fire_rating_min{};
    std::optional<double> opening_s{};
    std::vector<Unread> unread{};
    bool operator==(const Door&) const = default;
    static const ValueType& schema();

    /// Whether the door has a leaf, as opposed to being a plain opening.
    bool hasLeaf() const { return !leaf || leaf->index() != 0 || std::get<0>(*leaf) != kNoLeaf; }
    /// The door's scheduled state at a tick. Of two changes on one tick, the later in the list holds.
    DoorState stateAt(Tick tick) const {
        std::pair<Tick, DoorState> latest{kNever, state};
        for (const DoorChange& change : changes) {
            const Tick since = toTicks(change.at_s);
            latest = since <= tick && since >= latest.first ? std::pair(since, change.state) : latest;
        }
        return latest.second;
    }
};

/// One floor of the building, with its rooms and doors.
struct Storey {
    std::string id{};
    double elevation_m = 0;
    double height_m = 2.7;
    double thickest_wall_m = 0.6;
    std::optional<Construction> wall{};
    std::optional<Construction> slab{};
    std::vector<Room> rooms{};
    std::vector<Door> doors{};
    std::optional<Lining> lining{};
    std::optional<Lining> floor_lining{};
    std::optional<SourceCoordinates> source{};
    std::vector<Unread> unread{};
    bool operator==(const Storey&) const = default;
    static const ValueType& schema();
};

/// The door with this id among some storeys, or null.
template <class Storeys>
auto* findDoor(Storeys& storeys, std::string_view id) {
    for (auto& storey : storeys) {
        if (const Index door = indexOf(storey.doors, id); door != kNone) {
            return &storey.doors[door];
        }
    }
    return decltype(storeys[0].doors.data()){};
}

inline constexpr Range kStairWidthRangeM{0.3, 50};

/// What the sloping pieces of a stair are. Those of a `Stair` are steps, unless they rise by 1 in 12 or less.
enum class StairKind : std::uint8_t { Stair, Ramp, Escalator };
/// Which way an escalator runs during the evacuation.
enum class EscalatorDirection : std::uint8_t { Stopped, Up, Down };

template <>
struct Names<StairKind> {
    static constexpr std::array<std::string_view, 3> kNames{"stair", "ramp", "escalator"};
};
template <>
struct Names<EscalatorDirection> {
    static constexpr std::array<std::string_view, 3> kNames{"stopped", "up", "down"};
};

/// A stair, a ramp or an escalator between two storeys, given by its centre line and clear width.
struct Stair {
    std::string id{};
    std::string bottom{};
    std::string top{};
    double width_m = 1.2;
    std::vector<Vec3> path{};
    StairKind kind = StairKind::Stair;
    std::optional<double> riser_m{};
    std::optional<double> tread_m{};
    EscalatorDirection runs = EscalatorDirection::Stopped;
    double speed_mps = 0.5;
    std::vector<Unread> unread{};
    bool operator==(const Stair&) const = default;
    static const ValueType& schema();

    /// The speed at which it carries people, which is positive upward. It is zero for all but an escalator that runs.
    double escalatorMps() const {
        if (kind != StairKind::Escalator || runs == EscalatorDirection::Stopped) {
            return 0;
        }
        return runs == EscalatorDirection::Up ? speed_mps : -speed_mps;
    }
};

}  // namespace earshot
