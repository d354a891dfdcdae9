#include "ui/views/meshes/path_mesh.h"

#include <numbers>

#include "core/navigation/following.h"
#include "ui/widgets/palette.h"

namespace earshot {

void PathMesher::addLine(Mesh& mesh, const Place& from, const Place& to, const Pen& pen) const {
    const Building& building = world_.building();
    const Cell& first = building.cells[from.cell];
    const Cell& second = building.cells[to.cell];
    const double from_z_m = floorHeight(first, from.at);
    const double to_z_m = floorHeight(second, to.at);
    // A line from the head of a stair is on the storey above, whichever cell its end is in.
    const auto [lower, upper] = std::minmax(first.storey, second.storey, [&building](Index a, Index b) {
        return building.storeys[a].elevation_m < building.storeys[b].elevation_m;
    });
    constexpr double kLevelM = 0.01;
    const Index storey = std::min(from_z_m, to_z_m) > building.storeys[upper].elevation_m - kLevelM ? upper : lower;
    const bool is_on_stair = std::max(from_z_m, to_z_m) > building.storeys[storey].elevation_m + kLevelM;
    if (is_on_stair ? !layout_.showsStairsFrom(storey) : !layout_.shows(storey)) {
        return;
    }
    const double offset_m = layout_.verticalOffsetM(storey) + pen.above_m + (is_on_stair ? 0.1 : 0);
    const Vec2 side = leftOf(unit(to.at - from.at)) * (pen.width_m / 2);
    mesh.addQuad(raised(from.at - side, from_z_m + offset_m), raised(to.at - side, to_z_m + offset_m),
                 raised(to.at + side, to_z_m + offset_m), raised(from.at + side, from_z_m + offset_m), pen.colour);
}

// Points that lie on a straight run are dropped, so a trail keeps its corners however few pieces it may have.
void PathMesher::addTrail(Mesh& mesh, Index person, Tick since, Index most_pieces, const Pen& pen) const {
    constexpr double kMinPieceM = 0.3;
    constexpr double kStraightM = 0.12;
    const std::span<const std::shared_ptr<const Frame>> frames = history_.upTo(now_.tick);
    Place drawn_to = now_.poses[person].place();
    Place passed = drawn_to;
    Vec2 heading;
    for (auto frame = frames.rbegin(); frame != frames.rend() && (*frame)->tick >= since && most_pieces > 0; ++frame) {
        const Place place = (*frame)->poses[person].place();
        if (distance(place.at, passed.at) < kMinPieceM) {
            continue;
        }
        if (heading != Vec2{} &&
            (std::abs(cross(heading, place.at - drawn_to.at)) > kStraightM || dot(heading, place.at - passed.at) < 0 ||
             place.cell != passed.cell || passed.cell != drawn_to.cell)) {
            addLine(mesh, drawn_to, passed, pen);
            drawn_to = passed;
            heading = {};
            --most_pieces;
        }
        heading = heading == Vec2{} ? unit(place.at - drawn_to.at) : heading;
        passed = place;
    }
    addLine(mesh, drawn_to, passed, pen);
}

void PathMesher::addRoute(Mesh& mesh, Index person, const Pen& pen) const {
    const Pose& pose = now_.poses[person];
    // The occupant may have passed a door since their step along the route was last updated.
    const Index step = pose.route ? stepIn(world_.building(), *pose.route, pose.step, pose.cell) : kNone;
    if (step != kNone) {
        const std::vector<Place> path = pathAlong(*pose.route->navigation, *pose.route, step, pose.place());
        for (Index i = 1; i < path.size(); ++i) {
            addLine(mesh, path[i - 1], path[i], pen);
        }
    }
}

void PathMesher::addPaths(Mesh& mesh, Paths paths) const {
    constexpr Tick kRecent = 10 * kTicksPerSecond;
    const Index most_people = paths == Paths::WholeTrails ? 300 : 1000;
    const Pen pen{paths == Paths::Routes ? kAccent : kMutedForeground, std::max(0.03, 1.1 * pixel_m_), 0.03};
    for (Index i = 0; paths != Paths::None && i < now_.poses.size();
         i += (now_.poses.size() + most_people - 1) / most_people) {
        if (paths == Paths::Routes) {
            addRoute(mesh, i, pen);
        } else {
            addTrail(mesh, i, paths == Paths::WholeTrails ? 0 : now_.tick - kRecent, 100, pen);
        }
    }
}

void PathMesher::addPerson(Mesh& mesh, Index person) const {
    constexpr int kSides = 16;
    const double width_m = std::max(0.08, 3 * pixel_m_);
    addTrail(mesh, person, 0, 5000, {kForeground, width_m, 0.05});
    addRoute(mesh, person, {kPathColour, width_m, 0.06});
    const Place place = now_.poses[person].place();
    const auto round = [&](int side) {
        return Place{place.cell, place.at + directionAt(2 * std::numbers::pi * side / kSides) * (0.35 + width_m)};
    };
    for (int side = 0; side < kSides && !now_.poses[person].is_gone; ++side) {
        addLine(mesh, round(side), round(side + 1), {kPathColour, width_m, 0.07});
    }
}

}  // namespace earshot
