#include "core/project/editing/walls.h"

#include <numeric>

#include "core/project/editing/lengths.h"

namespace earshot {

namespace {

constexpr double kWallToleranceM = 0.021;

/// The middle of each stretch of the line that the edges enclose. The line starts outside them.
std::vector<Vec2> middlesWithin(std::span<const Segment> edges, const Segment& line) {
    std::vector<double> cuts;
    for (const Segment& edge : edges) {
        if (const std::optional<double> share = crossing(line, edge)) {
            cuts.push_back(*share);
        }
    }
    std::ranges::sort(cuts);
    std::vector<Vec2> middles;
    for (Index i = 1; i < cuts.size(); i += 2) {
        middles.push_back(line.at(std::midpoint(cuts[i - 1], cuts[i])));
    }
    return middles;
}

double distanceToEdges(std::span<const Segment> edges, Vec2 at) {
    double least_m = kInfinity;
    for (const Segment& edge : edges) {
        least_m = std::min(least_m, distanceTo(edge, at));
    }
    return least_m;
}

void addWallsOf(const Scene& scene, const Item& owner, std::vector<Wall>& walls) {
    const Ring ring = pointsOf(scene, owner);
    if (ring.size() < 3 || !std::ranges::all_of(ring, isInRange)) {
        return;
    }
    const bool is_forward = (signedArea(ring) > 0) != owner.isPart();
    for (Index i = 0; i < ring.size(); ++i) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        if (ring[i] != next) {
            walls.push_back({owner, i, is_forward ? Segment{ring[i], next} : Segment{next, ring[i]}});
        }
    }
}

}  // namespace

std::vector<Wall> wallsOn(const Scene& scene, Index storey) {
    std::vector<Wall> walls;
    for (Index room = 0; storey < scene.storeys.size() && room < scene.storeys[storey].rooms.size(); ++room) {
        addWallsOf(scene, {ItemKind::Room, room, storey}, walls);
        for (Index hole = 0; hole < scene.storeys[storey].rooms[room].holes.size(); ++hole) {
            addWallsOf(scene, {ItemKind::Hole, room, storey, hole}, walls);
        }
    }
    return walls;
}

std::optional<Wall> wallNear(const std::vector<Wall>& walls, Vec2 at, double reach_m) {
    // Of two faces that touch, it takes the one of the room that the point is in.
    const auto cost = [at](const Wall& wall) {
        return distanceTo(wall.line, at) + (wall.line.side(at) > 0 ? 0 : 1e-6);
    };
    const auto nearest = std::ranges::min_element(walls, {}, cost);
    return nearest != walls.end() && cost(*nearest) <= reach_m ? std::optional(*nearest) : std::nullopt;
}

std::optional<Range> sharedStretch(const Segment& face, const Segment& other, double thickest_m) {
    const Vec2 along = face.direction();
    const Range stretch{std::max(dot(other.to - face.from, along), 0.0),
                        std::min(dot(other.from - face.from, along), face.span())};
    if (dot(along, other.direction()) > -0.998 || stretch.most - stretch.least < kWallToleranceM) {
        return std::nullopt;
    }
    const double gap_m = -other.side(face.from + along * std::midpoint(stretch.least, stretch.most)) / other.span();
    return gap_m > -kWallToleranceM && gap_m < thickest_m + 1e-6 ? std::optional(stretch) : std::nullopt;
}

Index roomAt(const Storey& storey, Vec2 at, double slack_m) {
    Index found = kNone;
    std::pair<double, double> best{slack_m, kInfinity};
    for (Index r = 0; r < storey.rooms.size(); ++r) {
        const Ring& outline = storey.rooms[r].outline;
        if (outline.size() > 2 && boundsOf(outline).grown(slack_m).holds(at)) {
            const std::pair rank{contains(Polygon{.outline = outline}, at) ? 0 : distanceToEdges(edgesOf(outline), at),
                                 std::abs(signedArea(outline))};
            if (rank < best) {
                best = rank;
                found = r;
            }
        }
    }
    return found;
}

Vec2 middleOfRoom(const Room& room) {
    constexpr int kSteps = 8;
    const Box box = boundsOf(room.outline);
    const std::vector<Segment> edges = edgesOf(Polygon{room.outline, room.holes});
    std::pair<double, Vec2> best{-kInfinity, box.empty() ? Vec2{} : box.centre()};
    for (int step = 1; step < kSteps && room.outline.size() > 2; ++step) {
        const Vec2 at = box.low + box.size() * step / kSteps;
        for (const Segment& line : {Segment{{box.low.x - 1, at.y}, {box.high.x + 1, at.y}},
                                    Segment{{at.x, box.low.y - 1}, {at.x, box.high.y + 1}}}) {
            for (const Vec2 middle : middlesWithin(edges, line)) {
                const double merit = distanceToEdges(edges, middle) - 0.05 * distance(middle, box.centre());
                best = merit > best.first ? std::pair(merit, middle) : best;
            }
        }
    }
    return best.second;
}

std::vector<Index> roomsOfDoor(const Storey& storey, const Door& door) {
    const Segment line{door.from, door.to};
    std::vector<Index> rooms;
    for (const double side : {1, -1}) {
        Index room = kNone;
        for (int step = 1; room == kNone && step <= 12; ++step) {
            room = roomAt(storey, line.middle() + line.leftNormal() *
                                                      (side * step * (storey.thickest_wall_m + kWallToleranceM) / 12));
        }
        if (room != kNone && std::ranges::count(rooms, room) == 0) {
            rooms.push_back(room);
        }
    }
    return rooms;
}

Doorway doorwayIn(const Scene& scene, const Wall& wall, Vec2 anchor, const Segment& wanted) {
    const Segment& face = wall.line;
    const auto along = [&face](Vec2 point) { return dot(point - face.from, face.direction()); };
    const double at_m = std::clamp(along(anchor), 1e-6, std::max(face.span() - 1e-6, 1e-6));
    Range free_m{0, face.span()};
    std::optional<std::pair<double, Range>> beyond;
    for (const Wall& other : wallsOn(scene, wall.owner.storey)) {
        const std::optional<Range> shared =
            sharedStretch(face, other.line, scene.storeys[wall.owner.storey].thickest_wall_m);
        if (!shared || other.owner.index == wall.owner.index) {
            continue;
        }
        if (shared->holds(at_m)) {
            const double gap_m = distanceTo(other.line, face.from + face.direction() * at_m);
            beyond = beyond && beyond->first < gap_m ? beyond : std::pair(gap_m, *shared);
        } else if (shared->most < at_m) {
            free_m.least = std::max(free_m.least, shared->most);
        } else {
            free_m.most = std::min(free_m.most, shared->least);
        }
    }
    const auto [gap_m, room_m] = beyond.value_or(std::pair(0.0, free_m));
    const double width_m = std::min(std::abs(along(wanted.to) - along(wanted.from)), room_m.most - room_m.least);
    const double start_m =
        std::max(std::min({along(wanted.from), along(wanted.to), room_m.most - width_m}), room_m.least);
    const Vec2 from = face.from + face.direction() * start_m - face.leftNormal() * (gap_m / 2);
    return {{roundedLength(from), roundedLength(from + face.direction() * width_m)}, beyond.has_value()};
}

}  // namespace earshot
