#include "core/project/editing/rooms.h"

#include "core/geometry/shape.h"
#include "core/project/editing/arrange.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/names.h"

namespace earshot {

namespace {

constexpr double kRoomToleranceM = 0.001;

/// Rounds the points of a ring, and drops those that lie on a straight run.
Ring cleaned(Ring ring) {
    std::ranges::transform(ring, ring.begin(), [](Vec2 point) { return roundedLength(point); });
    for (Index i = ring.size(); i-- > 0 && ring.size() > 3;) {
        const Segment past{ring[(i + ring.size() - 1) % ring.size()], ring[(i + 1) % ring.size()]};
        if (distanceTo(past, ring[i]) < kRoomToleranceM) {
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return ring;
}

bool isSimple(const Ring& ring) {
    return ring.size() > 2 && std::ranges::all_of(ring, isInRange) && std::abs(signedArea(ring)) > 1e-4 &&
           !Shape::findSelfCrossing(ring);
}

void takeShape(Room& room, const Polygon& shape) {
    room.outline = cleaned(shape.outline);
    std::ranges::transform(shape.holes, std::back_inserter(room.holes), cleaned);
}

/// Moves to `to` the beds, holes and voids of `from` that lie in it.
void transferParts(Room& from, Room& to) {
    const Storey both{.rooms = {{.outline = from.outline}, {.outline = to.outline}}};
    std::erase_if(from.beds, [&](Vec2 bed) {
        const bool goes = roomAt(both, bed, 1) == 1;
        to.beds.insert(to.beds.end(), goes ? 1 : 0, bed);
        return goes;
    });
    for (const auto list : {&Room::holes, &Room::voids}) {
        std::erase_if(from.*list, [&](const Ring& ring) {
            const auto is_in = [&ring](const Ring& outline) {
                return isSimple(ring) && Shape(ring).within(Shape(outline)).area() > 0;
            };
            const bool goes = is_in(to.outline);
            (to.*list).insert((to.*list).end(), goes ? 1 : 0, ring);
            return goes && !is_in(from.outline);
        });
    }
}

/// Updates each door that names the old room but leads to the new one.
void reassignDoors(Storey& storey, Index old_room, Index new_room) {
    for (Door& door : storey.doors) {
        if (!door.rooms.empty() && std::ranges::count(roomsOfDoor(storey, door), new_room) > 0) {
            std::ranges::replace(door.rooms, storey.rooms[old_room].id, storey.rooms[new_room].id);
        }
    }
}

/// The piece of an outline that is left of a line, cut along the one stretch inside it that the line covers most of.
std::optional<Ring> pieceLeftOf(Ring ring, const Segment& line) {
    if (signedArea(ring) < 0) {
        std::ranges::reverse(ring);
    }
    const auto along = [&line](Vec2 point) { return dot(point - line.from, line.direction()); };
    const auto left_m = [&](Index i) { return line.side(ring[i % ring.size()]) / line.span(); };
    std::vector<std::pair<Vec2, Index>> crossings;
    for (Index i = 0; i < ring.size(); ++i) {
        if ((left_m(i) > kRoomToleranceM) != (left_m(i + 1) > kRoomToleranceM)) {
            const double share = std::clamp(left_m(i) / (left_m(i) - left_m(i + 1)), 0.0, 1.0);
            crossings.emplace_back(lerp(ring[i], ring[(i + 1) % ring.size()], share), i);
        }
    }
    std::ranges::sort(crossings, {}, [&along](const auto& crossed) { return along(crossed.first); });
    std::pair<double, Index> best{0.05, kNone};
    for (Index i = 0; i + 1 < crossings.size(); i += 2) {
        const double covered_m =
            std::min(along(crossings[i + 1].first), line.span()) - std::max(along(crossings[i].first), 0.0);
        best = std::max(best, {covered_m, i});
    }
    if (best.second == kNone) {
        return std::nullopt;
    }
    const auto [start, start_edge] = crossings[best.second];
    const auto [end, end_edge] = crossings[best.second + 1];
    Ring piece{start, end};
    for (Index i = end_edge; i != start_edge;) {
        i = (i + 1) % ring.size();
        piece.push_back(ring[i]);
    }
    piece = cleaned(piece);
    return isSimple(piece) ? std::optional(piece) : std::nullopt;
}

bool splitRoom(Scene& scene, const Item& item, const Segment& line, double wall_m) {
    Room& room = roomOf(scene, item);
    if (!isSimple(room.outline)) {
        return false;
    }
    const Vec2 half = line.leftNormal() * (wall_m / 2);
    std::optional<Ring> kept = pieceLeftOf(room.outline, line.shifted(half));
    std::optional<Ring> parted = pieceLeftOf(room.outline, Segment{line.to, line.from}.shifted(-half));
    if (!kept || !parted || Shape(*kept).within(Shape(*parted)).area() > 1e-3) {
        return false;
    }
    const bool swaps = signedArea(*parted) > signedArea(*kept) + 1e-6;
    Room other = room;
    room.outline = swaps ? *parted : *kept;
    other.outline = swaps ? *kept : *parted;
    other.id = unusedName(scene, ItemKind::Room, room.id);
    other.beds.clear();
    other.holes.clear();
    other.voids.clear();
    transferParts(room, other);
    redirectReferences(scene, {&Room::schema(), room.id, room.id, {room.id, other.id}});
    Storey& storey = scene.storeys[item.storey];
    storey.rooms.push_back(std::move(other));
    reassignDoors(storey, item.index, storey.rooms.size() - 1);
    return true;
}

/// The walls that some rooms of one storey share, as strips.
std::vector<Ring> wallsAmong(const Scene& scene, const Items& rooms) {
    const Storey& storey = scene.storeys[rooms.front().storey];
    std::vector<Ring> pieces;
    const std::vector<Wall> walls = wallsOn(scene, rooms.front().storey);
    for (const Wall& wall : walls) {
        for (const Wall& other : holds(rooms, wall.owner) ? std::span(walls) : std::span<const Wall>()) {
            const std::optional<Range> shared = sharedStretch(wall.line, other.line, storey.thickest_wall_m);
            if (shared && holds(rooms, other.owner) && other.owner != wall.owner) {
                const Segment part{wall.line.at(shared->least / wall.line.span()),
                                   wall.line.at(shared->most / wall.line.span())};
                pieces.push_back(
                    strip(part, -distanceTo(other.line, part.middle()) - kRoomToleranceM, kRoomToleranceM));
            }
        }
    }
    return pieces;
}

}  // namespace

void requireSimple(const Ring& outline) {
    if (!isSimple(cleaned(outline))) {
        throw InputError({"outline", ""}, "An outline needs some area, and must not cross itself.");
    }
}

Item addRoom(Scene& scene, Index storey, const Ring& outline, const std::string& use, double wall_m) {
    requireSimple(outline);
    Room room{.id = unusedName(scene, ItemKind::Room, (use.empty() ? "room" : use) + "-1"),
              .use = use,
              .outline = cleaned(outline)};
    std::vector<Room>& rooms = scene.storeys[storey].rooms;
    const Index around = roomAt(scene.storeys[storey], middleOfRoom(room));
    if (around != kNone && isSimple(rooms[around].outline)) {
        const Shape inner(room.outline);
        const Shape outer(rooms[around].outline);
        Polygons rest = outer.minus(inner.offset(wall_m)).polygons();
        std::erase_if(rest, [](const Polygon& piece) { return Shape(piece).offset(-0.1).area() == 0; });
        if (inner.minus(outer).area() < 0.01 * inner.area() && rest.size() == 1) {
            rooms[around].outline = cleaned(rest.front().outline);
            transferParts(rooms[around], room);
            takeShape(rooms[around], rest.front());
        }
    }
    rooms.push_back(std::move(room));
    if (around != kNone) {
        reassignDoors(scene.storeys[storey], around, rooms.size() - 1);
    }
    return {ItemKind::Room, rooms.size() - 1, storey};
}

Items splitRooms(Scene& scene, Index storey, const Segment& line, double wall_m) {
    Items added;
    const Index count = line.span() > kRoomToleranceM ? scene.storeys[storey].rooms.size() : 0;
    for (Index room = 0; room < count; ++room) {
        if (splitRoom(scene, {ItemKind::Room, room, storey}, line, wall_m)) {
            added.push_back({ItemKind::Room, scene.storeys[storey].rooms.size() - 1, storey});
        }
    }
    return added;
}

Item joinRooms(Scene& scene, const Items& rooms) {
    const auto is_fit = [&](const Item& item) {
        return item.kind == ItemKind::Room && item.storey == rooms.front().storey &&
               isSimple(roomOf(scene, item).outline);
    };
    const auto refusal = [] {
        return InputError({"rooms", ""}, "Select two or more rooms of one storey that share walls.");
    };
    if (rooms.size() < 2 || !std::ranges::all_of(rooms, is_fit)) {
        throw refusal();
    }
    const Item first = std::ranges::min(rooms);
    const Storey& storey = scene.storeys[first.storey];
    const auto is_joined = [&](Index room) { return holds(rooms, {ItemKind::Room, room, first.storey}); };
    std::vector<Ring> pieces = wallsAmong(scene, rooms);
    std::ranges::transform(rooms, std::back_inserter(pieces),
                           [&scene](const Item& item) { return roomOf(scene, item).outline; });
    const Polygons whole = Shape::unionOf(pieces).offset(kRoomToleranceM).offset(-kRoomToleranceM).polygons();
    if (whole.size() != 1) {
        throw refusal();
    }
    Items gone;
    for (Index door = 0; door < storey.doors.size(); ++door) {
        if (std::ranges::count_if(roomsOfDoor(storey, storey.doors[door]), is_joined) == 2) {
            gone.push_back({ItemKind::Door, door, first.storey});
        }
    }
    Room& room = roomOf(scene, first);
    for (const Item& item : rooms) {
        if (item != first) {
            const Room& other = roomOf(scene, item);
            std::ranges::copy(other.beds, std::back_inserter(room.beds));
            std::ranges::copy(other.holes, std::back_inserter(room.holes));
            std::ranges::copy(other.voids, std::back_inserter(room.voids));
            redirectReferences(scene, {&Room::schema(), other.id, room.id, {room.id}});
            gone.push_back(item);
        }
    }
    takeShape(room, whole.front());
    removeItems(scene, gone);
    return first;
}

}  // namespace earshot
