#include "core/building/barriers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/building/walk.h"

namespace earshot {
namespace {

enum class FaceCrossing { Leaves, Opening, Enters };

struct FaceHit {
    double t;
    FaceCrossing kind;
    const Face* face;
};

struct WallsCrossed {
    int count = 0;
    /// The fraction of the line that comes before the first wall.
    double clear = 1;
};

void collectFaceHits(const BuiltStorey& storey, const OpenDoors& open, Vec3 from, Vec3 to, std::vector<FaceHit>& hits) {
    const Segment path{plan(from), plan(to)};
    storey.face_lines.forEachNear(path, 0, [&](Index i) {
        const std::optional<double> t = crossing(path, storey.face_lines[i]);
        if (const Index door = storey.faces[i].door; !t || (door != kNone && !open.contains(door))) {
            return;
        }
        const double z_m = std::lerp(from.z, to.z, *t);
        if (z_m < storey.elevation_m || z_m >= storey.faces[i].top_z_m) {
            return;
        }
        const FaceCrossing through_wall =
            storey.face_lines[i].side(path.from) > 0 ? FaceCrossing::Leaves : FaceCrossing::Enters;
        hits.push_back({*t, storey.faces[i].is_opening ? FaceCrossing::Opening : through_wall, &storey.faces[i]});
    });
}

bool isOutdoors(const Building& building, Vec2 at, double z_m) {
    return std::ranges::none_of(building.storeys, [&](const BuiltStorey& storey) {
        return z_m >= storey.elevation_m && z_m < storey.faces_top_z_m && contains(storey.envelope, at);
    });
}

/// Whether an opening crosses the gap between the room that a line left and the room that it entered. A line that runs
/// inside a thick wall can meet a door of other rooms. Either room is kNone where the line starts or ends in the gap.
bool bridges(const Face& opening, Index left, Index entered, bool went_out) {
    const auto joins = [&opening](Index room) {
        return room == kNone || room == opening.room || room == opening.other_room;
    };
    return opening.room == kNone || (went_out ? joins(left) || joins(entered) : joins(left) && joins(entered));
}

void collectHitsInOrder(const Building& building, const OpenDoors& open, Vec3 from, Vec3 to,
                        std::vector<FaceHit>& hits) {
    hits.clear();
    for (const BuiltStorey& storey : building.storeys) {
        if (std::max(from.z, to.z) >= storey.elevation_m && std::min(from.z, to.z) < storey.faces_top_z_m) {
            collectFaceHits(storey, open, from, to, hits);
        }
    }
    std::ranges::sort(hits, {}, &FaceHit::t);
}

/// Each gap between two rooms is one wall, or two if it leads outdoors, less one for each opening on the way.
WallsCrossed wallsBetween(const Building& building, const OpenDoors& open, Vec3 from, Vec3 to) {
    thread_local std::vector<FaceHit> hits;
    collectHitsInOrder(building, open, from, to, hits);

    WallsCrossed walls;
    const FaceHit* left = nullptr;
    const FaceHit* gap = hits.data();
    // The gap runs up to a hit, or to the end of the line.
    const auto close_gap = [&](const FaceHit* end, const FaceHit* entered) {
        const double middle = left != nullptr && entered != nullptr ? (left->t + entered->t) / 2 : -1;
        const bool went_out =
            middle >= 0 && isOutdoors(building, lerp(plan(from), plan(to), middle), std::lerp(from.z, to.z, middle));
        const auto room_of = [](const FaceHit* hit) { return hit != nullptr ? hit->face->room : kNone; };
        const auto openings = std::count_if(std::exchange(gap, end), end, [&](const FaceHit& hit) {
            return hit.kind == FaceCrossing::Opening && bridges(*hit.face, room_of(left), room_of(entered), went_out);
        });
        const FaceHit* first = left != nullptr ? left : entered;
        if (const int count = (went_out ? 2 : 1) - static_cast<int>(openings); first != nullptr && count > 0) {
            walls.count += count;
            walls.clear = std::min(walls.clear, first->t);
        }
    };
    for (const FaceHit& hit : hits) {
        if (hit.kind != FaceCrossing::Opening) {
            close_gap(&hit, hit.kind == FaceCrossing::Enters ? &hit : nullptr);
            left = hit.kind == FaceCrossing::Leaves ? &hit : nullptr;
        }
    }
    close_gap(std::to_address(hits.end()), nullptr);
    return walls;
}

}  // namespace

Vec2 nearestInside(const Polygons& air, Vec2 at) {
    if (contains(air, at)) {
        return at;
    }
    Vec2 nearest = at;
    double least_m = kInfinity;
    for (const Segment& edge : edgesOf(air)) {
        // Keep off the ends, so that the point is inside even at a corner.
        const Vec2 trim = edge.direction() * std::min(kWallInsetM, edge.span() / 2);
        const Vec2 inside = nearestOn({edge.from + trim, edge.to - trim}, at) + edge.leftNormal() * (kWallInsetM / 10);
        if (distance(inside, at) < least_m - 1e-9) {
            least_m = distance(inside, at);
            nearest = inside;
        }
    }
    return nearest;
}

int barriersBetween(const Building& building, const OpenDoors& open, Vec3 from, Vec3 to) {
    const auto is_crossed = [&](const HorizontalBarrier& deck) {
        return (from.z >= deck.z_m) != (to.z >= deck.z_m) &&
               contains(deck.area, lerp(plan(from), plan(to), (deck.z_m - from.z) / (to.z - from.z)));
    };
    return wallsBetween(building, open, from, to).count +
           static_cast<int>(std::ranges::count_if(building.horizontal_barriers, is_crossed));
}

double clearAheadM(const Building& building, const OpenDoors& open, Vec3 from, Vec2 direction, double most_m) {
    return most_m * wallsBetween(building, open, from, from + raised(direction * most_m, 0)).clear;
}

std::optional<PointInRoom> findRoom(const Building& building, Index storey, Vec2 at) {
    std::optional<PointInRoom> found;
    double least_m = building.storeys[storey].thickest_wall_m + 2 * kWallInsetM;
    for (const Index room : building.storeys[storey].rooms) {
        if (!building.rooms[room].bounds.grown(least_m).holds(at)) {
            continue;
        }
        const Vec2 inside = nearestInside(building.rooms[room], at);
        if (distance(inside, at) < least_m - 1e-9) {
            least_m = distance(inside, at);
            found = {room, inside};
        }
    }
    return found;
}

Vec3 headAt(const Building& building, const Place& place, double height_m) {
    const Cell& cell = building.cells[place.cell];
    const double z_m = floorHeight(cell, place.at) + height_m;
    if (cell.room == kNone) {
        return raised(place.at, z_m);
    }
    const BuiltRoom& room = building.rooms[cell.room];
    return raised(nearestInside(room, place.at), std::min(z_m, room.ceiling_z_m - kWallInsetM));
}

}  // namespace earshot
