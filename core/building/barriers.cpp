#include "core/building/barriers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/building/walk.h"

namespace earshot {
namespace {

enum class Passage { Leaves, Opening, Enters };

struct FaceHit {
    double t;
    Passage passage;
};

struct WallsMet {
    int count = 0;
    /// The share of the line that comes before the first.
    double clear = 1;
};

void collectFaceHits(const BuiltStorey& storey, Vec3 from, Vec3 to, std::vector<FaceHit>& hits) {
    const Segment path{plan(from), plan(to)};
    storey.face_lines.forEachNear(path, 0, [&](Index i) {
        const std::optional<double> t = crossing(path, storey.face_lines[i]);
        if (!t) {
            return;
        }
        const double z_m = std::lerp(from.z, to.z, *t);
        if (z_m < storey.elevation_m || z_m >= storey.faces[i].top_z_m) {
            return;
        }
        const Passage through_wall = storey.face_lines[i].side(path.from) > 0 ? Passage::Leaves : Passage::Enters;
        hits.push_back({*t, storey.faces[i].is_opening ? Passage::Opening : through_wall});
    });
}

bool isOutdoors(const Building& building, Vec2 at, double z_m) {
    return std::ranges::none_of(building.storeys, [&](const BuiltStorey& storey) {
        return z_m >= storey.elevation_m && z_m < storey.faces_top_z_m && contains(storey.envelope, at);
    });
}

/// Each gap between two rooms is one wall, or two if it leads outdoors, less one for each opening on the way.
WallsMet wallsBetween(const Building& building, Vec3 from, Vec3 to) {
    thread_local std::vector<FaceHit> hits;
    hits.clear();
    for (const BuiltStorey& storey : building.storeys) {
        if (std::max(from.z, to.z) >= storey.elevation_m && std::min(from.z, to.z) < storey.faces_top_z_m) {
            collectFaceHits(storey, from, to, hits);
        }
    }
    std::ranges::sort(hits, {}, &FaceHit::t);

    WallsMet walls;
    int openings = 0;
    bool is_between = false;
    double left_at = 0;
    const auto close_gap = [&](int faces, double t) {
        walls.count += std::max(0, faces - std::exchange(openings, 0));
        if (walls.count > 0) {
            walls.clear = std::min(walls.clear, is_between ? left_at : t);
        }
    };
    for (const FaceHit& hit : hits) {
        if (hit.passage == Passage::Opening) {
            ++openings;
        } else if (hit.passage == Passage::Leaves) {
            close_gap(is_between ? 1 : 0, hit.t);
            is_between = true;
            left_at = hit.t;
        } else {
            const double middle = (left_at + hit.t) / 2;
            const bool went_out =
                is_between && isOutdoors(building, lerp(plan(from), plan(to), middle), std::lerp(from.z, to.z, middle));
            close_gap(went_out ? 2 : 1, hit.t);
            is_between = false;
        }
    }
    close_gap(is_between ? 1 : 0, 1);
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
        const Vec2 trim = edge.direction() * std::min(kWallSkinM, edge.span() / 2);
        const Vec2 inside = nearestOn({edge.from + trim, edge.to - trim}, at) + edge.leftNormal() * (kWallSkinM / 10);
        if (distance(inside, at) < least_m - 1e-9) {
            least_m = distance(inside, at);
            nearest = inside;
        }
    }
    return nearest;
}

int barriersBetween(const Building& building, Vec3 from, Vec3 to) {
    const auto is_crossed = [&](const Deck& deck) {
        return (from.z >= deck.z_m) != (to.z >= deck.z_m) &&
               contains(deck.area, lerp(plan(from), plan(to), (deck.z_m - from.z) / (to.z - from.z)));
    };
    return wallsBetween(building, from, to).count + static_cast<int>(std::ranges::count_if(building.decks, is_crossed));
}

double clearAheadM(const Building& building, Vec3 from, Vec2 direction, double most_m) {
    return most_m * wallsBetween(building, from, from + raised(direction * most_m, 0)).clear;
}

std::optional<PointInRoom> findRoom(const Building& building, Index storey, Vec2 at) {
    std::optional<PointInRoom> found;
    double least_m = building.storeys[storey].thickest_wall_m + 2 * kWallSkinM;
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
    return raised(nearestInside(room, place.at), std::min(z_m, room.ceiling_z_m - kWallSkinM));
}

}  // namespace earshot
