#include <algorithm>

#include <fmt/core.h>

#include "core/building/barriers.h"
#include "core/building/draft.h"
#include "core/project/schema/walk.h"

namespace earshot {
namespace {

/// The holes or voids of a room, cut to its outline.
Shape cutouts(const BuildingDraft& draft, const std::vector<Ring>& rings, std::string_view noun, const Shape& outline,
              const Subject& subject) {
    std::vector<Shape> shapes;
    for (Index i = 0; i < rings.size(); ++i) {
        const std::string what = fmt::format("{} {}", noun, i + 1);
        if (const std::optional<Ring> ring = draft.simpleRing(rings[i], what, subject)) {
            shapes.push_back(Shape(*ring).within(outline));
            if (shapes.back().area() == 0) {
                draft.errorAt(ring->front(), subject,
                              fmt::format("{}, at {}, is outside the outline.", what, draft.placeText(ring->front())));
            }
        }
    }
    return Shape::unionOf(shapes);
}

/// A bedhead is against a wall, so one that is drawn on the wall, or a little inside it, is moved out.
void addBeds(const BuildingDraft& draft, const Room& room, BuiltRoom& built) {
    constexpr double kSlackM = 0.15;
    for (const Vec2 bed : draft.localised(room.beds, subjectOf(room)).value_or(Ring())) {
        const Vec2 inside = nearestInside(built, bed);
        if (distance(inside, bed) > kSlackM) {
            draft.errorAt(bed, subjectOf(room), fmt::format("Its bedhead at {} is outside it.", draft.placeText(bed)));
        } else {
            built.beds.push_back(inside);
        }
    }
}

bool addRoom(BuildingDraft& draft, Index storey_index, Index position, const Shape& footprints) {
    const Room& room = draft.input.storeys[storey_index].rooms[position];
    const Subject subject = subjectOfObject(room, position);
    if (isUnread(room.unread, "outline")) {
        return false;
    }
    const std::optional<Ring> ring = draft.simpleRing(room.outline, "The outline", subject);
    if (!ring) {
        return false;
    }
    const Shape outline(*ring);
    const Shape clear = outline.minus(cutouts(draft, room.holes, "Hole", outline, subject));
    const Polygons air = clear.offset(-kWallInsetM).polygons();
    if (air.empty()) {
        draft.problems.error(subject, "It has no area.");
        return false;
    }
    const Shape voids = cutouts(draft, room.voids, "Void", outline, subject);
    for (const Triangle& piece : voids.triangles()) {
        draft.floor_openings[storey_index].emplace_back(piece.begin(), piece.end());
    }

    BuiltStorey& storey = draft.building.storeys[storey_index];
    const double height_m =
        std::clamp(room.height_m.value_or(storey.height_m), kRoomHeightRangeM.least, kRoomHeightRangeM.most);
    storey.rooms.push_back(draft.building.rooms.size());
    draft.building.rooms.push_back({.id = room.id,
                                    .storey = storey_index,
                                    .scene_index = position,
                                    .outline = *ring,
                                    .air = air,
                                    .bounds = boundsOf(*ring),
                                    .ceiling_z_m = storey.elevation_m + height_m});
    addBeds(draft, room, draft.building.rooms.back());
    draft.floors.push_back(clear.minus(voids).minus(footprints).offset(-kWallInsetM));
    for (const Vec2 point : *ring) {
        draft.building.bounds.add(point);
    }
    return true;
}

void reportOverlap(const BuildingDraft& draft, const BuiltRoom& earlier, const BuiltRoom& later) {
    const std::vector<BuiltStorey>& storeys = draft.building.storeys;
    const bool shares_height = storeys[earlier.storey].elevation_m < later.ceiling_z_m - kWallInsetM &&
                               storeys[later.storey].elevation_m < earlier.ceiling_z_m - kWallInsetM;
    if (!shares_height || !earlier.bounds.grown(-kWallInsetM).overlaps(later.bounds.grown(-kWallInsetM))) {
        return;
    }
    Shape shared = Shape(earlier.air).within(Shape(later.air));
    if (earlier.storey != later.storey) {
        // A tall room may rise through a void in the floor above it.
        const Index upper =
            storeys[earlier.storey].elevation_m > storeys[later.storey].elevation_m ? earlier.storey : later.storey;
        shared = shared.minus(Shape::unionOf(draft.floor_openings[upper]));
    }
    if (shared.area() > 1e-6) {
        const std::string hint =
            earlier.storey == later.storey ? "" : " They are on different storeys: check the elevations and heights.";
        const Vec2 near = boundsOf(shared.polygons().front().outline).centre();
        draft.errorAt(near, {"room", later.id},
                      fmt::format("It overlaps room '{}' near {}.{}", earlier.id, draft.placeText(near), hint));
    }
}

}  // namespace

void addRooms(BuildingDraft& draft) {
    for (Index s = 0; s < draft.input.storeys.size(); ++s) {
        const Shape footprints = Shape::unionOf(draft.footprints[s]);
        const std::vector<Room>& rooms = draft.input.storeys[s].rooms;
        for (Index r = 0; r < rooms.size(); ++r) {
            if (addRoom(draft, s, r, footprints)) {
                continue;
            }
            const Box scene_bounds = boundsOf(rooms[r].outline);
            const Vec2 origin = draft.building.origin;
            const Box anywhere{{-kInfinity, -kInfinity}, {kInfinity, kInfinity}};
            draft.left_out[s].push_back(
                scene_bounds.empty() ? anywhere : Box{scene_bounds.low - origin, scene_bounds.high - origin});
        }
    }
    const std::vector<BuiltRoom>& rooms = draft.building.rooms;
    for (Index later = 0; later < rooms.size(); ++later) {
        for (Index earlier = 0; earlier < later; ++earlier) {
            reportOverlap(draft, rooms[earlier], rooms[later]);
        }
    }
}

}  // namespace earshot
