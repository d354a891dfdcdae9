#include "core/occupants/perception/smoke_ahead.h"

#include "core/building/barriers.h"
#include "core/building/walk.h"
#include "core/occupants/perception/vision.h"

namespace earshot {
namespace {

// These are assumptions; docs/fire.md lists them.
constexpr int kPacesAhead = 5;
constexpr double kOpeningReachM = 1.5;
constexpr double kBerthM = 0.5;
/// Only someone who is in pain already would run through a larger fire.
constexpr double kMostCrossedKw = 50;

bool isTooThick(const Surroundings& world, Index person, const Place& place) {
    const Air air = world.air.airAt(headAt(world.building, place), world.building.cells[place.cell].room);
    return air.extinction_per_m * world.groupOf(person).turns_back_m > kVisibleDepth;
}

bool isSmokeInTheWay(const Surroundings& world, Index person) {
    const Place& here = world.people.bodies[person].place;
    const Course& course = world.people.courses[person];
    // Someone who is in it already presses on.
    if (!world.air.mayHoldSmoke(Box{here.at, here.at}.grown(2 * kPacesAhead)) || isTooThick(world, person, here)) {
        return false;
    }
    const double to_aim_m = distance(here.at, course.aim);
    for (int pace = 1; pace <= kPacesAhead && pace < to_aim_m; ++pace) {
        const Place ahead{here.cell, here.at + course.direction * pace};
        if (contains(world.building.cells[here.cell].floor, ahead.at) && isTooThick(world, person, ahead)) {
            return true;
        }
    }
    const Portal& portal = world.building.portals[course.portal];
    const Index beyond = portal.beyond(here.cell);
    return beyond != kNone && distanceTo(portal.line, here.at) < (portal.open ? kPacesAhead : kOpeningReachM) &&
           isTooThick(world, person, {beyond, portal.line.middle() + portal.outOf(here.cell) * kBerthM});
}

std::optional<Vec2> aimOutside(const Building& building, const Place& from, Vec2 aim, const HotSpot& spot) {
    const Vec2 toward = spot.centre - from.at;
    // Someone who is too near already edges away as they go round.
    const double radius_m = std::min(spot.radius_m, 0.98 * length(toward));
    if (from.cell != spot.cell || distanceTo({from.at, aim}, spot.centre) >= radius_m) {
        return aim;
    }
    if (distance(aim, spot.centre) < radius_m) {
        return std::nullopt;
    }
    const double turn_rad = length(toward) < spot.radius_m
                                ? toRadians(125)
                                : std::asin(std::min(1.0, (radius_m + kBodyRadiusM) / length(toward)));
    const double stride_m = std::max(1.0, length(toward) * std::cos(turn_rad));
    const double nearer_side = cross(toward, aim - from.at) > 0 ? 1 : -1;
    for (const double side : {nearer_side, -nearer_side}) {
        const Vec2 way = rotated(unit(toward), side * turn_rad);
        const Vec2 abreast = spot.centre + leftOf(unit(aim - from.at)) * (side * (radius_m + kBodyRadiusM));
        const std::optional<WalkEnd> end = walkStraight(building, from, from.at + way * stride_m, kBodyRadiusM / 2);
        if (end && end->cell == from.cell && end->exit == kNone && contains(building.cells[from.cell].floor, abreast)) {
            return from.at + way * stride_m;
        }
    }
    return std::nullopt;
}

}  // namespace

// The berth is given up before the way is. It also keeps a fire's growth from barring an aim that was round it.
std::optional<Vec2> aimRound(const Building& building, const Place& from, Vec2 aim, const HotSpot& spot) {
    const std::optional<Vec2> wide = aimOutside(building, from, aim, spot);
    return wide ? wide : aimOutside(building, from, aim, {spot.cell, spot.centre, spot.radius_m - kBerthM});
}

void lookForSmoke(const Surroundings& world, Index person, WayCues& cues) {
    const Place& here = world.people.bodies[person].place;
    const Course& course = world.people.courses[person];
    if (!course.isWalking() || course.chosen_in != here.cell) {
        return;
    }
    double barring_kw = 0;
    for (const PlacedFire& placed : world.air.hazards().fires) {
        const double heat_kw = heatReleaseKw(placed.fire, world.air.timeS());
        const HotSpot spot{here.cell, plan(placed.station.at), scorchingRadiusM(heat_kw) + kBerthM};
        const Vec2 nearest = nearestOn({here.at, course.aim}, spot.centre);
        const Vec3 head = raised(nearest, world.people.bodies[person].z_m + kHeadHeightM);
        // Its heat is felt through any smoke, and through an open door.
        if (heat_kw > 0 && distance(here.at, spot.centre) < spot.radius_m + 2 * kPacesAhead &&
            distance(nearest, spot.centre) < spot.radius_m &&
            (placed.station.room == world.roomOf(person) ||
             barriersBetween(world.building, head, placed.station.at + Vec3{0, 0, 1}) == 0)) {
            cues.flames = spot;
            barring_kw = aimRound(world.building, here, course.aim, spot) ? barring_kw : heat_kw;
        }
    }
    const Knowledge& known = world.people.plans[person].known();
    if (course.portal == kNone || world.people.plans[person].intent.task != Task::Leave) {
        return;
    }
    if (barring_kw > kMostCrossedKw && world.people.exposures[person].heat_dose < kPainfulDose) {
        // It is found at no time, so that it is not passed on to people who may be on its other side.
        cues.barred.push_back({course.portal, kNever, world.tick});
    } else if (!known.knowsSmoky(course.portal) && (barring_kw > 0 || isSmokeInTheWay(world, person))) {
        cues.smoky = course.portal;
    }
}

}  // namespace earshot
