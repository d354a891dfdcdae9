#include "core/project/editing/reshape.h"

#include <functional>
#include <map>

namespace earshot {

namespace {

/// Keeps each door at its distance from the end of its wall that moved less.
void carryDoors(Scene& scene, const Scene& before, Index storey) {
    const std::vector<Wall> walls = wallsOn(before, storey);
    for (Index d = 0; storey != kNone && d < before.storeys[storey].doors.size(); ++d) {
        const Item door{ItemKind::Door, d, storey};
        Ring ends = pointsOf(before, door);
        const std::optional<Wall> wall =
            wallNear(walls, lerp(ends[0], ends[1], 0.5), before.storeys[storey].thickest_wall_m);
        if (!wall) {
            continue;
        }
        const Segment was = edgeOf(pointsOf(before, wall->owner), wall->edge);
        const Segment now = edgeOf(pointsOf(scene, wall->owner), wall->edge);
        if (now.span() == 0 || (now.from == was.from && now.to == was.to)) {
            continue;
        }
        const bool turns = std::abs(cross(was.direction(), now.direction())) > 1e-4;
        const auto pivot = distance(now.from, was.from) <= distance(now.to, was.to) ? &Segment::from : &Segment::to;
        for (Vec2& end : ends) {
            const Vec2 arm = end - was.*pivot;
            end = turns ? now.*pivot + now.direction() * dot(arm, was.direction()) +
                              now.leftNormal() * dot(arm, was.leftNormal())
                        : end + was.leftNormal() * dot(now.from - was.from, was.leftNormal());
        }
        setPoints(scene, door, ends);
    }
}

/// Moves one edge. The adjacent edges keep their directions, unless they are nearly parallel to it.
void shiftEdge(Ring& ring, const Ring& original, Index edge, Vec2 shift) {
    const Index count = ring.size();
    const Index next = (edge + 1) % count;
    for (const auto& [end, beyond] : {std::pair{edge, (edge + count - 1) % count}, {next, (next + 1) % count}}) {
        const Vec2 side = unit(original[end] - original[beyond]);
        const double share = dot(side, unit(shift));
        ring[end] = original[end] + (std::abs(share) > 0.3 ? side * (length(shift) / share) : shift);
    }
}

/// The faces of one wall: those that face the first, those that face them, and so on.
std::vector<Wall> facesJoinedTo(const Scene& scene, const Item& item, Index edge) {
    std::vector<Wall> rest = wallsOn(scene, item.storey);
    std::vector<Wall> faces;
    const auto take = [&](const auto& belongs) {
        const auto taken = std::ranges::stable_partition(rest, std::not_fn(belongs));
        faces.insert(faces.end(), taken.begin(), taken.end());
        rest.erase(taken.begin(), taken.end());
    };
    take([&](const Wall& wall) { return wall.owner == item && wall.edge == edge; });
    // The list grows as it is walked.
    for (Index next = 0; next < faces.size();) {
        take([&, face = faces[next++]](const Wall& wall) {
            return wall.owner.index != face.owner.index &&
                   sharedStretch(face.line, wall.line, scene.storeys[item.storey].thickest_wall_m);
        });
    }
    return faces;
}

}  // namespace

void moveCorner(Scene& scene, const Item& item, Index corner, Vec2 to, bool alone) {
    const Scene before = scene;
    Ring points = pointsOf(scene, item);
    const Vec2 from = points.at(corner);
    if (item.kind == ItemKind::Door) {
        constexpr double kNarrowestM = 0.1;
        const Vec2 along = unit(from - points[1 - corner]);
        to = along == Vec2{} ? to
                             : points[1 - corner] + along * std::max(dot(to - points[1 - corner], along), kNarrowestM);
    }
    points[corner] = to;
    setPoints(scene, item, points);
    if (item.kind != ItemKind::Room && item.kind != ItemKind::Hole) {
        return;
    }
    const Storey& storey = before.storeys[item.storey];
    for (Index r = 0; r < storey.rooms.size() && !alone; ++r) {
        Ring outline = storey.rooms[r].outline;
        const auto nearest =
            std::ranges::min_element(outline, {}, [from](Vec2 point) { return distance(point, from); });
        if (r != item.index && nearest != outline.end() && distance(*nearest, from) <= storey.thickest_wall_m) {
            *nearest += to - from;
            setPoints(scene, {ItemKind::Room, r, item.storey}, outline);
        }
    }
    carryDoors(scene, before, item.storey);
}

void moveEdge(Scene& scene, const Item& item, Index edge, Vec2 by, bool alone) {
    const Scene before = scene;
    const Vec2 normal = edgeOf(pointsOf(scene, item), edge).leftNormal();
    const Vec2 shift = normal * dot(by, normal);
    const bool is_wall = item.kind == ItemKind::Room || item.kind == ItemKind::Hole;
    if (length(shift) < 1e-6) {
        return;
    }
    std::map<Item, Ring> outlines;
    for (const Wall& face : is_wall && !alone ? facesJoinedTo(scene, item, edge) : std::vector<Wall>{{item, edge}}) {
        const Ring original = pointsOf(before, face.owner);
        shiftEdge(outlines.try_emplace(face.owner, original).first->second, original, face.edge, shift);
    }
    for (const auto& [owner, outline] : outlines) {
        setPoints(scene, owner, outline);
    }
    carryDoors(scene, before, is_wall ? item.storey : kNone);
}

void insertCorner(Scene& scene, const Item& item, Index edge, Vec2 near) {
    Ring points = pointsOf(scene, item);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(edge + 1), nearestOn(edgeOf(points, edge), near));
    setPoints(scene, item, points);
}

void removeCorner(Scene& scene, const Item& item, Index corner) {
    if (Ring points = pointsOf(scene, item); points.size() > 3) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(corner));
        setPoints(scene, item, points);
    }
}

}  // namespace earshot
