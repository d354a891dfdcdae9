#pragma once

#include <cstdint>

#include "core/geometry/polygon.h"
#include "core/project/limits.h"
#include "core/project/objects/materials.h"

namespace earshot {

inline constexpr Range kRoomHeightRangeM{1, 100};
inline constexpr Range kWallThicknessRangeM{0, 5};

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
    std::vector<Unread> unread{};
    bool operator==(const Room&) const = default;
};

template <>
struct Table<Room> {
    static constexpr std::string_view kKind = "room";
    static constexpr auto kFields = fieldRows(
        field(&Room::id,
              {.key = "id", .label = "Name", .required = true, .help = "Unique among the rooms of all storeys."}),
        field(&Room::use, {.key = "use",
                           .label = "Use",
                           .help = "A use in the catalogue, such as office, bedroom, corridor or stair. It gives the "
                                   "noise, the finish and the rules that apply."}),
        field(&Room::outline, {.key = "outline",
                               .label = "Outline",
                               .unit = "m",
                               .range = kCoordinateRangeM,
                               .required = true,
                               .help = "The inside face of the walls, in either direction."}),
        field(&Room::holes, {.key = "holes",
                             .label = "Holes",
                             .unit = "m",
                             .range = kCoordinateRangeM,
                             .help = "Solid things from floor to ceiling, such as columns and shafts."}),
        field(&Room::voids, {.key = "voids",
                             .label = "Voids",
                             .unit = "m",
                             .range = kCoordinateRangeM,
                             .help = "Openings in the floor. They stop people, but not sound or sight."}),
        field(&Room::height_m, {.key = "height_m",
                                .label = "Height",
                                .unit = "m",
                                .range = kRoomHeightRangeM,
                                .help = "Floor to ceiling, if it differs from the storey's."}),
        field(&Room::ambient_dba, {.key = "ambient_dba",
                                   .label = "Noise",
                                   .unit = "dBA",
                                   .range = kNoiseRangeDba,
                                   .help = "The average level. Without it, that of its use."}),
        field(&Room::finish, {.key = "finish", .label = "Finish", .help = "What is left out comes from its use."}),
        field(&Room::peak_dba, {.key = "peak_dba",
                                .label = "Lasting noise",
                                .unit = "dBA",
                                .range = kNoiseRangeDba,
                                .help = "The highest noise that lasts as long as the rules say, if it is above the "
                                        "average. Only the rules use it."}),
        field(&Room::wall, {.key = "wall",
                            .label = "Walls",
                            .help = "Its walls, if they differ from the storey's. Between two rooms that both give "
                                    "one, the greater loss applies."}),
        field(&Room::beds, {.key = "beds",
                            .label = "Bedheads",
                            .unit = "m",
                            .range = kCoordinateRangeM,
                            .help = "Where the pillows are. The level for sleepers is required there, and the general "
                                    "level in the rest of the room. Its sleepers start there."}),
        field(&Room::needs_strobe, {.key = "needs_strobe",
                                    .label = "Needs a strobe",
                                    .help = "The rules also ask that a strobe covers it, as for a deaf guest."}));
};

enum class DoorState : std::uint8_t { Shut, Open, Locked, Blocked };

template <>
struct Names<DoorState> {
    static constexpr std::array<std::string_view, 4> kNames{"shut", "open", "locked", "blocked"};
};

inline bool isBarred(DoorState state) {
    return state == DoorState::Locked || state == DoorState::Blocked;
}

struct DoorChange {
    double at_s = 0;
    DoorState state = DoorState::Shut;
    std::vector<Unread> unread{};
    bool operator==(const DoorChange&) const = default;
};

template <>
struct Table<DoorChange> {
    static constexpr std::string_view kKind = "door change";
    static constexpr auto kFields = fieldRows(
        field(&DoorChange::at_s, {.key = "at_s",
                                  .label = "Time",
                                  .unit = "s",
                                  .range = kTimeRangeS,
                                  .required = true,
                                  .help = "From the start of the run."}),
        field(&DoorChange::state,
              {.key = "state", .label = "State", .required = true, .help = "The door's state from then on."}));
};

/// The most that two frames and a post put between the clear widths of one doorway. It is an assumption.
inline constexpr double kWidestPostM = 0.5;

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
    double leak_m2 = 0.02;
    std::vector<Unread> unread{};
    bool operator==(const Door&) const = default;

    bool hasLeaf() const { return leaf != Construction("none"); }
    /// Of two changes on one tick, the later in the list holds.
    DoorState stateAt(Tick tick) const {
        std::pair<Tick, DoorState> latest{kNever, state};
        for (const DoorChange& change : changes) {
            const Tick since = toTicks(change.at_s);
            latest = since <= tick && since >= latest.first ? std::pair(since, change.state) : latest;
        }
        return latest.second;
    }
};

template <>
struct Table<Door> {
    static constexpr std::string_view kKind = "door";
    static constexpr auto kFields = fieldRows(
        field(&Door::id,
              {.key = "id", .label = "Name", .required = true, .help = "Unique among the doors of all storeys."}),
        field(&Door::from, {.key = "from",
                            .label = "From",
                            .unit = "m",
                            .range = kCoordinateRangeM,
                            .required = true,
                            .help = "One end of the clear width, in a wall."}),
        field(&Door::to, {.key = "to",
                          .label = "To",
                          .unit = "m",
                          .range = kCoordinateRangeM,
                          .required = true,
                          .help = "The other end."}),
        field(&Door::height_m, {.key = "height_m",
                                .label = "Height",
                                .unit = "m",
                                .range = {0.5, 100},
                                .help = "The height of the opening."}),
        field(&Door::exit, {.key = "exit", .label = "Exit", .help = "Leads outside. A person who crosses it is out."}),
        field(&Door::state, {.key = "state",
                             .label = "State",
                             .help = "People pass a shut door, and it closes behind them. Nobody passes one that is "
                                     "locked, which they find on trying it, or blocked, which they can see."}),
        field(&Door::rooms, {.key = "rooms",
                             .label = "Rooms",
                             .help = "The two rooms that it joins, or one for an exit, if not the nearest."}),
        field(&Door::leaf, {.key = "leaf",
                            .label = "Leaf",
                            .help = "The name none makes a plain opening. Without it, ordinary-door."}),
        field(&Door::changes, {.key = "changes", .label = "Changes", .help = "Its states later in a run."}),
        field(&Door::leak_m2, {.key = "leak_m2",
                               .label = "Smoke leak",
                               .unit = "m²",
                               .range = {0, 1},
                               .help = "The gaps that smoke passes while it is shut. The default is an assumption."}));
};

struct Storey {
    std::string id{};
    double elevation_m = 0;
    double height_m = 2.7;
    double thickest_wall_m = 0.6;
    std::optional<Construction> wall{};
    std::optional<Construction> slab{};
    std::vector<Room> rooms{};
    std::vector<Door> doors{};
    std::vector<Unread> unread{};
    bool operator==(const Storey&) const = default;
};

template <>
struct Table<Storey> {
    static constexpr std::string_view kKind = "storey";
    static constexpr auto kFields = fieldRows(
        field(&Storey::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among storeys."}),
        field(&Storey::elevation_m, {.key = "elevation_m",
                                     .label = "Elevation",
                                     .unit = "m",
                                     .range = kElevationRangeM,
                                     .help = "The level of the floor."}),
        field(&Storey::height_m, {.key = "height_m",
                                  .label = "Height",
                                  .unit = "m",
                                  .range = kRoomHeightRangeM,
                                  .help = "Floor to ceiling."}),
        field(&Storey::thickest_wall_m,
              {.key = "thickest_wall_m",
               .label = "Thickest wall",
               .unit = "m",
               .range = kWallThicknessRangeM,
               .help = "Rooms that face each other across no more than this share one wall. A wider gap is outdoors."}),
        field(&Storey::wall, {.key = "wall", .label = "Walls", .help = "Without it, stud-wall."}),
        field(&Storey::slab,
              {.key = "slab", .label = "Slab", .help = "The slab under this storey. Without it, concrete-150."}),
        field(&Storey::rooms, {.key = "rooms", .label = "Rooms", .help = "Rooms may touch, but not overlap."}),
        field(&Storey::doors, {.key = "doors", .label = "Doors", .help = "Doors, plain openings and exits."}));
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

struct Stair {
    std::string id{};
    std::string bottom{};
    std::string top{};
    double width_m = 1.2;
    std::vector<Vec3> path{};
    std::vector<Unread> unread{};
    bool operator==(const Stair&) const = default;
};

template <>
struct Table<Stair> {
    static constexpr std::string_view kKind = "stair";
    static constexpr auto kFields = fieldRows(
        field(&Stair::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among stairs."}),
        field(&Stair::bottom,
              {.key = "bottom", .label = "Bottom storey", .required = true, .help = "The storey at its foot."}),
        field(&Stair::top, {.key = "top", .label = "Top storey", .required = true, .help = "The storey at its head."}),
        field(&Stair::width_m, {.key = "width_m",
                                .label = "Width",
                                .unit = "m",
                                .range = kStairWidthRangeM,
                                .required = true,
                                .help = "The clear width."}),
        field(&Stair::path, {.key = "path",
                             .label = "Path",
                             .unit = "m",
                             .range = kCoordinateRangeM,
                             .required = true,
                             .help = "The centre line from the bottom up. Level pieces are landings. Each end opens "
                                     "into the room just beyond it."}));
};

}  // namespace earshot
