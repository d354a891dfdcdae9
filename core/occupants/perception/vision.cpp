#include "core/occupants/perception/vision.h"

#include "core/building/barriers.h"
#include "core/building/walk.h"

namespace earshot {
namespace {

/// The directions from an eye in which an area can be seen: all of them, or less than half a turn.
struct Wedge {
    bool is_whole = true;
    Vec2 right{};
    Vec2 left{};

    bool holds(Vec2 way) const {
        constexpr double kSlack = 1e-9;
        return is_whole || (cross(right, way) >= -kSlack && cross(way, left) >= -kSlack && dot(way, right + left) >= 0);
    }
    bool holds(const Wedge& other) const {
        return is_whole || (!other.is_whole && holds(other.right) && holds(other.left));
    }
};

/// An area, and the directions in which it can be seen from the eye.
struct VisibleArea {
    Index area = kNone;
    Wedge wedge{};
};

/// Returns what can be seen beyond one of a visible area's doors, if anything.
std::optional<VisibleArea> visibleAreaThrough(const SightContext& sight_context, const Eye& eye, double reach_m,
                                              const VisibleArea& from, const Portal& door) {
    const Index left = areaOfCell(sight_context.building, door.left);
    const Index right =
        door.right == kNone ? sight_context.graph.size() - 1 : areaOfCell(sight_context.building, door.right);
    const Index beyond = from.area == left ? right : left;
    const Vec2 at = plan(eye.at);
    const double apart_m = distanceTo(door.line, at);
    if (apart_m <= door.left_depth_m + door.right_depth_m + kBodyRadiusM) {
        return VisibleArea{beyond, from.wedge};
    }
    const bool is_on_left = door.line.side(at) > 0;
    if (apart_m > reach_m || is_on_left != (from.area == left)) {
        return std::nullopt;
    }
    const Wedge opening{false, unit((is_on_left ? door.line.from : door.line.to) - at),
                        unit((is_on_left ? door.line.to : door.line.from) - at)};
    if (!from.wedge.holds(opening.right) && !opening.holds(from.wedge.right)) {
        return std::nullopt;
    }
    return VisibleArea{beyond,
                       {false, from.wedge.holds(opening.right) ? opening.right : from.wedge.right,
                        from.wedge.holds(opening.left) ? opening.left : from.wedge.left}};
}

void findVisibleAreas(const SightContext& sight_context, const Eye& eye, double reach_m,
                      std::vector<VisibleArea>& visible_areas) {
    const Box reach = Box{plan(eye.at), plan(eye.at)}.grown(reach_m);
    const auto add = [&visible_areas](const VisibleArea& next) {
        if (std::ranges::none_of(visible_areas, [&next](const VisibleArea& had) {
                return had.area == next.area && had.wedge.holds(next.wedge);
            })) {
            visible_areas.push_back(next);
        }
    };
    visible_areas.assign(1, {eye.area});
    for (Index done = 0; done < visible_areas.size();) {
        const VisibleArea from = visible_areas[done++];
        for (const Index door : sight_context.graph[from.area].doors) {
            if (!sight_context.open_doors.isClear(sight_context.building, door)) {
                continue;
            }
            if (const auto next =
                    visibleAreaThrough(sight_context, eye, reach_m, from, sight_context.building.portals[door])) {
                add(*next);
            }
        }
        for (const Index neighbour : sight_context.graph[from.area].open_neighbours) {
            if (sight_context.graph[neighbour].bounds.overlaps(reach)) {
                add({neighbour, from.wedge});
            }
        }
    }
}

class FieldOfView {
public:
    explicit FieldOfView(const Eye& eye) : eye_(eye), edge_(directionAt(eye.half_angle_rad)) {}

    bool touches(const ThreeWayTree::Sphere& thing) const {
        const Vec3 toward = thing.centre - eye_.at;
        const double reach_m = eye_.range_m + thing.radius_m;
        if (dot3(toward, toward) > reach_m * reach_m) {
            return false;
        }
        // Folded onto the left half, with the gaze along x.
        const Vec2 local{dot(plan(toward), eye_.facing), std::abs(cross(eye_.facing, plan(toward)))};
        return cross(local, edge_) >= 0 ||
               (thing.radius_m > 0 && distanceTo({{}, edge_ * eye_.range_m}, local) <= thing.radius_m);
    }

private:
    const Eye& eye_;
    Vec2 edge_;
};

bool isBehindBody(const Eye& eye, const Visible& thing, const Visible& person) {
    constexpr double kCrownM = 0.2;
    const Vec2 line = plan(thing.at) - plan(eye.at);
    const Vec2 toward = plan(person.at) - plan(eye.at);
    const double squared_m2 = dot(line, line);
    const double along_m2 = dot(toward, line);
    const double aside_m2 = cross(line, toward);
    if (along_m2 <= 0 || along_m2 >= squared_m2 || aside_m2 * aside_m2 >= kBodyRadiusM * kBodyRadiusM * squared_m2) {
        return false;
    }
    return Range{person.at.z - kHeadHeightM, person.at.z + kCrownM}.holds(
        std::lerp(eye.at.z, thing.at.z, along_m2 / squared_m2));
}

}  // namespace

Vision::Vision(std::vector<Visible> things) : things_(std::move(things)) {
    std::vector<ThreeWayTree::Sphere> spheres;
    spheres.reserve(things_.size());
    for (const Visible& thing : things_) {
        spheres.push_back({thing.at, thing.radius_m, spheres.size()});
        widest_m_ = std::max(widest_m_, thing.radius_m);
    }
    tree_ = ThreeWayTree(std::move(spheres));
}

std::vector<Visible> Vision::inView(const SightContext& sight_context, const Eye& eye, Index most) const {
    std::vector<Visible> found;
    const double reach_m = eye.range_m + widest_m_;
    const Box reach = Box{plan(eye.at), plan(eye.at)}.grown(reach_m);
    if (eye.range_m <= 0 || !reach.overlaps(tree_.bounds())) {
        return found;
    }
    thread_local std::vector<VisibleArea> visible_areas;
    findVisibleAreas(sight_context, eye, reach_m, visible_areas);
    std::ranges::stable_sort(visible_areas, {}, &VisibleArea::area);
    const FieldOfView field(eye);
    for (auto first = visible_areas.begin(); first != visible_areas.end() && found.size() < most;) {
        const auto alike = std::ranges::equal_range(first, visible_areas.end(), first->area, {}, &VisibleArea::area);
        const Index number = first->area;
        first = alike.end();
        const SightArea& area = sight_context.graph[number];
        const bool has_no_wall = number == eye.area && area.is_convex;
        const auto consider = [&](const ThreeWayTree::Sphere& sphere) {
            const Visible& thing = things_[sphere.item];
            const Vec3 at = sphere.centre;
            const auto holds = [&](const VisibleArea& visible_area) {
                return visible_area.wedge.holds(plan(at) - plan(eye.at));
            };
            if (field.touches(sphere) && thing.area == number &&
                (thing.kind != VisibleKind::Person || thing.number != eye.person) &&
                std::ranges::any_of(alike, holds) &&
                (has_no_wall ? sight_context.air.visibleFraction(eye.at, at, eye.area) >= 1
                             : isInClearSight(sight_context, eye.area, eye.at, at))) {
                found.push_back(thing);
            }
            return found.size() < most;
        };
        const Box box{{std::max(reach.low.x, area.bounds.low.x), std::max(reach.low.y, area.bounds.low.y)},
                      {std::min(reach.high.x, area.bounds.high.x), std::min(reach.high.y, area.bounds.high.y)}};
        tree_.search(box, area.z_m, plan(eye.at), consider);
    }
    return found;
}

std::vector<Visible> Vision::seen(const SightContext& sight_context, const Eye& eye) const {
    std::vector<Visible> things = inView(sight_context, eye);
    std::ranges::sort(things, {}, [&eye](const Visible& thing) {
        const Vec2 toward = plan(thing.at) - plan(eye.at);
        return std::tuple(dot(toward, toward), thing.kind, thing.number);
    });
    std::vector<Visible> found;
    found.reserve(things.size());
    for (auto thing = things.begin(); thing != things.end(); ++thing) {
        if (std::none_of(things.begin(), thing, [&](const Visible& nearer) {
                return nearer.kind == VisibleKind::Person && isBehindBody(eye, *thing, nearer);
            })) {
            found.push_back(*thing);
        }
    }
    return found;
}

bool isInClearSight(const SightContext& sight_context, Index area, Vec3 from, Vec3 to) {
    return barriersBetween(sight_context.building, sight_context.open_doors, from, to) == 0 &&
           sight_context.air.visibleFraction(from, to, area) >= 1;
}

std::vector<Vec2> sightZoneOf(const SightContext& sight_context, const Eye& eye, double stride_rad) {
    const int strides = std::max(1, static_cast<int>(std::ceil(2 * eye.half_angle_rad / stride_rad)));
    std::vector<Vec2> edge;
    for (int i = 0; i <= strides; ++i) {
        const Vec2 way = rotated(eye.facing, eye.half_angle_rad * (2.0 * i / strides - 1));
        const Vec2 clear =
            way * clearAheadM(sight_context.building, sight_context.open_doors, eye.at, way, eye.range_m);
        edge.push_back(plan(eye.at) +
                       clear * sight_context.air.visibleFraction(eye.at, eye.at + raised(clear, 0), eye.area));
    }
    return edge;
}

}  // namespace earshot
