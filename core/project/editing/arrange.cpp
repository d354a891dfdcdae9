#include "core/project/editing/arrange.h"

#include <map>
#include <set>

#include "core/project/editing/alarm_mounting.h"
#include "core/project/editing/names.h"
#include "core/project/editing/walls.h"

namespace earshot {

namespace {

/// Something on a wall, such as an alarm or a bedhead, belongs to the room beside it.
constexpr double kOnWallM = 0.15;

void turnObject(const Value& object, const PlanTransform& move) {
    if (auto* underlay = object.find<Underlay>()) {
        underlay->rotation_deg = std::remainder(underlay->rotation_deg + move.turn_deg, 360);
    } else if (auto* obstacle = object.find<Obstacle>()) {
        // A model cannot be flipped, so it keeps its front, which is along Y.
        obstacle->facing_deg =
            obstacle->model ? std::fmod(move.facingDeg(obstacle->facing_deg + 90) + 270, 360) : obstacle->facing_deg;
    } else {
        forEachHeld(object["facing_deg"], Form::Number,
                    [&move](const Value& facing) { facing.as<double>() = move.facingDeg(facing.as<double>()); });
    }
}

/// The room that each door of a storey goes with, or kNone.
std::vector<Index> ownersOfDoors(const Storey& storey) {
    std::vector<std::vector<Index>> sides;
    std::map<Index, int> counts;
    for (const Door& door : storey.doors) {
        for (const Index room : sides.emplace_back(roomsOfDoor(storey, door))) {
            ++counts[room];
        }
    }
    std::vector<Index> owners(sides.size());
    std::ranges::transform(sides, owners.begin(), [&](const std::vector<Index>& rooms) {
        const auto rank = [&](Index room) {
            return std::tuple(storey.rooms[room].use == "corridor", counts[room],
                              std::abs(signedArea(storey.rooms[room].outline)));
        };
        return rooms.empty() ? kNone : std::ranges::min(rooms, {}, rank);
    });
    return owners;
}

void addContents(const Scene& scene, Index s, const std::set<Index>& rooms, std::set<Item>& all) {
    const Storey& storey = scene.storeys[s];
    const std::vector<Index> owners = ownersOfDoors(storey);
    const auto is_inside = [&](Vec2 point) { return rooms.contains(roomAt(storey, point, kOnWallM)); };
    const auto is_named = [&](const std::string& id) { return rooms.contains(indexOf(storey.rooms, id)); };
    for (const Item& item : itemsOn(scene, s)) {
        const Ring points = pointsOf(scene, item);
        bool is_content = false;
        if (item.kind == ItemKind::Door) {
            is_content = rooms.contains(owners[item.index]);
        } else if (item.kind == ItemKind::Group && points.empty()) {
            is_content = !scene.groups[item.index].rooms.empty() &&
                         std::ranges::all_of(scene.groups[item.index].rooms, is_named);
        } else if (item.storey == kNone && item.kind != ItemKind::Underlay && storeyOf(scene, item) == s &&
                   !points.empty()) {
            // A corner on a wall could be either room's, so each is taken a little toward the middle.
            const Vec2 middle = boundsOf(points).centre();
            is_content =
                std::ranges::all_of(points, [&](Vec2 point) { return is_inside(point + unit(middle - point) * 0.02); });
        }
        if (is_content) {
            all.insert(item);
        }
    }
}

void removeItem(Scene& scene, const Item& item) {
    const auto erase = [](auto& list, Index position) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(position));
    };
    if (item.kind == ItemKind::Bed) {
        erase(roomOf(scene, item).beds, item.part);
    } else if (item.isPart()) {
        erase(item.kind == ItemKind::Hole ? roomOf(scene, item).holes : roomOf(scene, item).voids, item.part);
    } else if (item.kind != ItemKind::Scene && item.kind != ItemKind::Storey) {
        deleteObject(scene, listOf(scene, item), item.index);
    }
}

Item addPartTo(Scene& scene, Item part, const Ring& points) {
    Room& room = roomOf(scene, part);
    if (part.kind == ItemKind::Bed) {
        part.part = room.beds.size();
        room.beds.push_back(points.front());
    } else {
        std::vector<Ring>& rings = part.kind == ItemKind::Hole ? room.holes : room.voids;
        part.part = rings.size();
        rings.push_back(points);
    }
    return part;
}

}  // namespace

Vec2 PlanTransform::operator()(Vec2 point) const {
    const Vec2 arm{(point.x - pivot.x) * (flips ? -1 : 1), point.y - pivot.y};
    return (turn_deg == 0 && !flips ? point : pivot + rotated(arm, toRadians(turn_deg))) + by;
}

double PlanTransform::facingDeg(double facing_deg) const {
    const double turned_deg = (flips ? 180 - facing_deg : facing_deg) + turn_deg;
    return turned_deg - 360 * std::floor(turned_deg / 360);
}

Items withContents(const Scene& scene, const Items& items) {
    std::map<Index, std::set<Index>> rooms;
    for (const Item& item : items) {
        if (item.kind == ItemKind::Room) {
            rooms[item.storey].insert(item.index);
        }
    }
    std::set<Item> all(items.begin(), items.end());
    for (const auto& [storey, chosen] : rooms) {
        addContents(scene, storey, chosen, all);
    }
    return {all.begin(), all.end()};
}

void moveItems(Scene& scene, const Items& items, const PlanTransform& move) {
    std::set<Item> all(items.begin(), items.end());
    for (const Item& item : itemsOf(scene)) {
        if (item.isPart() && all.contains({ItemKind::Room, item.index, item.storey})) {
            all.insert(item);
        }
    }
    // An alarm that is only shifted, and without its walls, may have to face another way.
    const bool remounts = move.turn_deg == 0 && !move.flips &&
                          std::ranges::none_of(all, [](const Item& item) { return item.kind == ItemKind::Room; });
    for (const Item& item : all) {
        const std::optional<Alarm> before =
            remounts && item.kind == ItemKind::Alarm ? std::optional(scene.alarms[item.index]) : std::nullopt;
        Ring points = pointsOf(scene, item);
        std::ranges::transform(points, points.begin(), move);
        setPoints(scene, item, points);
        if (move.turn_deg != 0 || move.flips) {
            turnObject(objectOf(scene, item), move);
        }
        if (before) {
            remountAlarm(scene, *before, scene.alarms[item.index]);
        }
    }
}

Items reassignPartsToRooms(Scene& scene, const Items& items) {
    Items kept;
    Items parts;
    std::vector<std::pair<Item, Ring>> destinations;
    for (const Item& item : items) {
        const Ring points =
            item.isPart() && !holds(items, {ItemKind::Room, item.index, item.storey}) ? pointsOf(scene, item) : Ring();
        (points.empty() ? kept : parts).push_back(item);
        if (!points.empty()) {
            const Index room = roomAt(scene.storeys[item.storey], boundsOf(points).centre(), kOnWallM);
            const bool stays = room == kNone || (item.kind == ItemKind::Hole &&
                                                 std::abs(signedArea(scene.storeys[item.storey].rooms[room].outline)) <=
                                                     std::abs(signedArea(points)));
            destinations.emplace_back(Item{item.kind, stays ? item.index : room, item.storey}, points);
        }
    }
    if (std::ranges::equal(parts, destinations, {}, &Item::index,
                           [](const auto& destination) { return destination.first.index; })) {
        return items;
    }
    removeItems(scene, parts);
    for (const auto& [destination, points] : destinations) {
        kept.push_back(addPartTo(scene, destination, points));
    }
    return kept;
}

void removeItems(Scene& scene, Items items) {
    // Backward, so that no position changes before its turn, and parts go before their rooms.
    std::ranges::sort(items, std::greater{});
    items.erase(std::ranges::unique(items).begin(), items.end());
    for (const Item& item : items) {
        removeItem(scene, item);
    }
}

std::optional<Item> addPart(Scene& scene, Index storey, ItemKind kind, const Ring& points) {
    const Index room = points.empty() ? kNone : roomAt(scene.storeys[storey], boundsOf(points).centre(), kOnWallM);
    return room == kNone ? std::nullopt : std::optional(addPartTo(scene, {kind, room, storey}, points));
}

}  // namespace earshot
