#include "ui/views/picking.h"

#include <algorithm>
#include <cmath>

#include <QLineF>

#include "ui/views/figures/figures.h"
#include "ui/views/meshes/alarm_markers.h"

namespace earshot {
namespace {

/// Returns how high an object reaches above its floor, or nothing for a kind that pickObject() does not pick.
std::optional<double> heightOf(const Scene& scene, const Item& item) {
    switch (item.kind) {
        case ItemKind::Obstacle:
            return scene.obstacles[item.index].height_m;
        case ItemKind::Sign:
            return 2.3;
        case ItemKind::Railing:
        case ItemKind::Point:
        case ItemKind::Refuge:
        case ItemKind::Lift:
        case ItemKind::Extinguisher:
        case ItemKind::Reading:
            return 1.1;
        default:
            return std::nullopt;
    }
}

/// Returns whether a line of sight, as it lies in plan, meets a point, a line or an outline.
bool meets(const Segment& sight, const Ring& points, double reach_m) {
    if (points.size() > 2) {
        return contains(Polygon{.outline = points}, sight.from) ||
               std::ranges::any_of(edgesOf(points),
                                   [&](const Segment& edge) { return crossing(sight, edge).has_value(); });
    }
    return points.size() == 2 ? separation(sight, {points[0], points[1]}) < reach_m
                              : points.size() == 1 && distanceTo(sight, points[0]) < reach_m;
}

}  // namespace

std::optional<FloorHit> pickFloor(const Building& building, const StoreyLayout& layout, const Camera& camera,
                                  QPointF pixel) {
    for (const Index s : layout.shownFromTop()) {
        const std::optional<Vec2> at =
            camera.pointOnLevel(pixel, building.storeys[s].elevation_m + layout.verticalOffsetM(s));
        if (at && !layout.isCutAway(*at) && contains(building.storeys[s].envelope, *at)) {
            return FloorHit{s, *at};
        }
    }
    return std::nullopt;
}

std::optional<AlarmHit> pickAimHandle(const World& world, Index alarm, const StoreyLayout& layout, const Camera& camera,
                                      QPointF pixel) {
    const auto sounder = std::ranges::find(world.sounders, alarm, &Sounder::alarm);
    if (sounder == world.sounders.end() || !layout.shows(sounder->storey, ItemKind::Alarm)) {
        return std::nullopt;
    }
    const Vec3 handle = layout.drawnAt(sounder->storey, aimHandleOf(world, *sounder));
    const std::optional<QPointF> handle_px = camera.project(handle);
    const bool is_on = handle_px && QLineF(*handle_px, pixel).length() < std::max(6.0, 0.35 / camera.metresPerPixel());
    return is_on ? std::optional(AlarmHit{alarm, sounder->storey, handle.z}) : std::nullopt;
}

const Portal* pickDoor(const Building& building, const StoreyLayout& layout, const Camera& camera, QPointF pixel,
                       bool includes_openings) {
    constexpr double kReachM = 0.2;
    const std::optional<FloorHit> floor = pickFloor(building, layout, camera, pixel);
    for (const Portal& portal : building.portals) {
        if (portal.kind == PortalKind::Stair || !(portal.has_leaf || includes_openings) ||
            !layout.shows(portal.storey, ItemKind::Door) || layout.isCutAway(portal.line.middle()) ||
            (floor && building.storeys[floor->storey].elevation_m > portal.floor_z_m)) {
            continue;
        }
        // The line of sight, between the floor and the height at which walls are cut.
        const std::optional<Vec2> low =
            camera.pointOnLevel(pixel, portal.floor_z_m + layout.verticalOffsetM(portal.storey));
        const std::optional<Vec2> high =
            camera.pointOnLevel(pixel, portal.floor_z_m + layout.verticalOffsetM(portal.storey) + 1);
        if (low && high && separation({*low, *high}, {portal.line.at(0.1), portal.line.at(0.9)}) < kReachM) {
            return &portal;
        }
    }
    return nullptr;
}

Index pickPerson(const World& world, const Frame& frame, const StoreyLayout& layout, const Camera& camera,
                 QPointF pixel) {
    const Building& building = world.building();
    const std::optional<FloorHit> floor = pickFloor(building, layout, camera, pixel);
    // From afar a person is only a few pixels wide.
    std::pair<double, Index> nearest{std::max(0.28, 4 * camera.metresPerPixel()), kNone};
    for (Index i = 0; i < frame.poses.size() && layout.filter().shows(ItemKind::Group); ++i) {
        const Pose& pose = frame.poses[i];
        const Cell& cell = building.cells[pose.cell];
        if (pose.is_gone || !layout.shows(cell) || layout.isCutAway(plan(pose.feet())) ||
            (floor && !cell.flight && building.storeys[floor->storey].elevation_m > cell.floor_z_m)) {
            continue;
        }
        const std::optional<Lying> lying = lyingOf(world, world.scene.groups[world.traits[i].group], pose);
        const double z_m = layout.drawnAt(cell.storey, lying ? lying->head : pose.feet()).z;
        const std::optional<Vec2> low = camera.pointOnLevel(pixel, z_m + (lying ? 0.3 : 0.2));
        const std::optional<Vec2> high = camera.pointOnLevel(pixel, z_m + 1.6);
        if (low && lying) {
            const Vec2 head = plan(lying->head);
            nearest = std::min(nearest, {distanceTo({head, head + lying->toward_feet * 1.6}, *low), i});
        } else if (low && high) {
            nearest = std::min(nearest, {distanceTo({*low, *high}, plan(pose.feet())), i});
        }
    }
    return nearest.second;
}

std::optional<HazardHandle> pickHazard(const World& world, const StoreyLayout& layout, const Camera& camera,
                                       QPointF pixel) {
    const Building& building = world.building();
    const std::optional<FloorHit> floor = pickFloor(building, layout, camera, pixel);
    std::optional<HazardHandle> nearest;
    double least_m = std::max(0.33, 7 * camera.metresPerPixel());
    for (const HazardHandle& handle : hazardHandlesOf(world, layout)) {
        const std::optional<Vec2> low = camera.pointOnLevel(pixel, handle.foot.z);
        const std::optional<Vec2> above = camera.pointOnLevel(pixel, handle.foot.z + 0.2);
        const bool is_covered =
            floor && building.storeys[floor->storey].elevation_m > building.storeys[handle.storey].elevation_m;
        // Only what is near the line of sight in plan is worth mounting.
        if (is_covered || layout.isCutAway(plan(handle.foot)) || !low || !above ||
            std::abs(cross(unit(*above - *low), plan(handle.foot) - *low)) > least_m ||
            (camera.isPlan() && distance(*low, plan(handle.foot)) > least_m)) {
            continue;
        }
        const std::optional<MountedDevice> device = deviceAt(world, handle);
        const std::optional<Vec2> high = camera.pointOnLevel(
            pixel, device ? layout.drawnAt(handle.storey, device->at).z : handle.foot.z + handle.height_m);
        if (high && distanceTo({*low, *high}, plan(handle.foot)) < least_m) {
            least_m = distanceTo({*low, *high}, plan(handle.foot));
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<AlarmHit> pickAlarm(const World& world, const StoreyLayout& layout, const Camera& camera, QPointF pixel) {
    constexpr double kMinReachPx = 10;
    const Building& building = world.building();
    const std::optional<FloorHit> floor = pickFloor(building, layout, camera, pixel);
    const auto in_plane = [](QPointF point) { return Vec2{point.x(), point.y()}; };
    std::optional<AlarmHit> nearest;
    double least_px = kInfinity;
    for (const Sounder& sounder : world.sounders) {
        const double floor_z_m = building.storeys[sounder.storey].elevation_m;
        if (!layout.shows(sounder.storey, ItemKind::Alarm) || layout.isCutAway(plan(sounder.at)) ||
            (floor && building.storeys[floor->storey].elevation_m > floor_z_m)) {
            continue;
        }
        const Vec3 top = layout.drawnAt(sounder.storey, sounder.at);
        const Vec3 foot = layout.drawnAt(sounder.storey, raised(plan(top), floor_z_m));
        const std::optional<QPointF> top_px = camera.project(top);
        const std::optional<QPointF> foot_px = camera.project(foot);
        if (!top_px || !foot_px) {
            continue;
        }
        const Segment axis{in_plane(*foot_px), in_plane(*top_px)};
        const Vec2 on_axis = nearestOn(axis, in_plane(pixel));
        // A directional alarm is on a wall, often beside a door, and has no cone to the floor, so its reach is small.
        const double reach_m = sounder.emitter.axis == Vec3{} ? 0.8 * kConeRadiusM : 0.3;
        if (distance(on_axis, in_plane(pixel)) <
            std::min(least_px, std::max(kMinReachPx, reach_m / camera.metresPerPixel()))) {
            least_px = distance(on_axis, in_plane(pixel));
            nearest = {sounder.alarm, sounder.storey,
                       std::lerp(foot.z, top.z, distance(axis.from, on_axis) / std::max(axis.span(), 1e-6))};
        }
    }
    return nearest;
}

std::optional<Item> pickObject(const World& world, const StoreyLayout& layout, const Camera& camera, QPointF pixel) {
    const Building& building = world.building();
    const std::optional<FloorHit> floor = pickFloor(building, layout, camera, pixel);
    if (!floor) {
        return std::nullopt;
    }
    const double floor_z_m = building.storeys[floor->storey].elevation_m + layout.verticalOffsetM(floor->storey);
    std::optional<Item> found;
    // Items are in the order of their kinds, so a small landmark is picked before the furniture that it is on.
    for (const Item& item : itemsOn(world.scene, floor->storey)) {
        const std::optional<double> height_m =
            layout.shows(floor->storey, item.kind) ? heightOf(world.scene, item) : std::nullopt;
        const std::optional<Vec2> high = height_m ? camera.pointOnLevel(pixel, floor_z_m + *height_m) : std::nullopt;
        if (high && !layout.isCutAway(*high) &&
            meets({floor->at + building.origin, *high + building.origin}, pointsOf(world.scene, item),
                  std::max(0.2, 6 * camera.metresPerPixel()))) {
            found = item;
        }
    }
    return found;
}

}  // namespace earshot
