#include "core/occupants/movement/steering.h"

#include <cmath>

#include "core/fire/fire.h"
#include "core/navigation/following.h"
#include "core/occupants/movement/single_file.h"
#include "core/occupants/movement/slopes.h"
#include "core/occupants/movement/tuning.h"

namespace earshot {
namespace {

/// Returns the width of a walker's stream, which is everyone who is heading for the same portal and has about as far to
/// go.
double streamWidthM(const Course& course, const Wayfinding& way) {
    if (course.portal == kNone || !course.isWalking()) {
        return 0;
    }
    const double to_portal_m = course.to_go_m - course.beyond_portal_m;
    const auto count_within = [&](double distance_m) {
        return way.queues.countAhead(way.navigation.building(), {course.portal, course.chosen_in, distance_m});
    };
    const double reach_m = 2 + to_portal_m / 8;
    const double others_per_m =
        std::max(0.0, count_within(to_portal_m + reach_m) - count_within(to_portal_m - reach_m) - 1) / (2 * reach_m);
    return others_per_m / kStreamDensityPerM2;
}

/// Returns the point to walk toward to keep off known flames: `aim` itself if they are not in the way, or if there is
/// no room to pass them. The extra clearance is dropped where the route would otherwise be blocked.
Vec2 aimRoundFlames(const Wayfinding& way, const Plan& plan, const Place& place, Vec2 aim) {
    // An assumption; docs/fire.md lists it.
    constexpr double kFlamesMarginM = 0.5;
    const std::vector<Vec2> path = pathInCell(way.navigation, *plan.route, plan.step, place);
    for (const double margin_m : {kFlamesMarginM, 0.0}) {
        const std::vector<HotSpot> spots = plan.known().hotSpots(margin_m);
        const std::vector<Vec2> detour = detourRound(way.navigation, place.cell, path, spots);
        if (detour.size() >= 2) {
            const bool is_direct =
                (detour == path || detour.size() == 2) && !entersHotSpot(place.cell, std::array{place.at, aim}, spots);
            // The end of the path is on a portal, which they must pass and not only reach.
            const bool is_at_end = detour.size() == 2 && distance(place.at, detour[1]) < 2 * kBodyRadiusM;
            return is_direct || is_at_end ? aim : detour[1];
        }
    }
    return aim;
}

/// Updates the aim, and returns false if there is nothing to walk toward.
bool chooseAim(Course& course, const Wayfinding& way, const Plan& plan, const Walker& walker) {
    // Someone whom the crowd carries aside finds any shorter way within this time.
    constexpr Tick kSearchPeriod = 4 * kTicksPerSecond;
    const Place& place = walker.body.place;
    const bool had_aim = course.serial == plan.serial && course.isWalking();
    const bool keeps_way = had_aim && course.chosen_in == place.cell && plan.step < plan.route->steps.size() &&
                           plan.route->steps[plan.step].portal == course.portal &&
                           !isUpdateDue(walker.index, way.tick, kSearchPeriod);
    const std::optional<Aim> aim = aimAlong(way.navigation, *plan.route, plan.step, place, streamWidthM(course, way),
                                            keeps_way ? course.aim_slot : kNone);
    course.aim_slot = static_cast<std::uint32_t>(aim ? aim->slot : kNone);
    course.walked_before_m = toFloat(walker.body.walked_m);
    const int earlier_misses = course.serial == plan.serial ? course.misses : 0;
    course.misses = static_cast<std::uint8_t>(aim ? 0 : earlier_misses + 1);
    course.serial = plan.serial;
    if (!aim) {
        // Someone who had an aim a moment ago has only been jostled out of sight of their route, and keeps it.
        course.portal = course.chosen_in == place.cell ? course.portal : kNone;
        course.chosen_in = place.cell;
        return had_aim;
    }
    course.chosen_in = place.cell;
    course.aim = plan.known().knowsFlamesIn(place.cell) ? aimRoundFlames(way, plan, place, aim->at) : aim->at;
    course.beyond_aim_m = aim->to_end_m - distance(place.at, aim->at) + distance(course.aim, aim->at);
    course.portal = plan.step < plan.route->steps.size() ? plan.route->steps[plan.step].portal : kNone;
    course.beyond_portal_m = aim->to_end_m - aim->to_gate_m;
    return true;
}

/// Returns the pull toward a leader who is a short way ahead or, close behind them, in the direction that they face. It
/// never holds anyone back.
Vec2 attractionOf(const Body& leader, const Body& body, Vec2 direction) {
    constexpr Range kReachM{1.5, 5};
    const Vec2 toward = leader.place.at - body.place.at;
    if (leader.place.cell != body.place.cell || !leader.isInside() || length(toward) > kReachM.most ||
        dot(toward, direction) < 0) {
        return {};
    }
    const Vec2 pull = (length(toward) > kReachM.least ? unit(toward) : leader.facing) * kLeaderPullMps2;
    return pull - direction * std::min(0.0, dot(pull, direction));
}

/// Smoke slows a walker by the same share on stairs as on the level.
double speedShareOf(const Walker& walker) {
    return speedFactorInSmoke(walker.exposure.extinction_per_m, walker.pace().level_mps) *
           walker.exposure.speedShareLeft();
}

/// The flow of a stair is set by the cap at its ends. People follow each other on it, and on their way on to it, as
/// closely as they are observed to, since with the gaps of design flow they would fall a quarter short of that cap.
const FollowingParameters& followingOf(const Building& building, const Body& body, const Course& course, Flow flow) {
    const Cell& cell = building.cells[body.place.cell];
    if (cell.flight && cell.flight->escalator_mps != 0) {
        return kEscalatorFollowing;
    }
    if (!cell.flight && course.isWalking() && body.isInside() && body.clear_radius_m < kBodyWidthM &&
        isInSingleFile(cell.walls, body.place.at)) {
        return kSingleFileFollowing;
    }
    const bool is_at_stair =
        cell.flight || (course.portal != kNone && building.portals[course.portal].kind == PortalKind::Stair);
    return flow == Flow::Design && !is_at_stair ? kDesignFollowing : kObservedFollowing;
}

Gait gaitOf(const Course& course, const Walker& walker, const FollowingParameters& following, const Body* leader) {
    constexpr std::array kSpaceShares{0.7, 1.0, 1.5};
    constexpr double kDoorReachM = 2;
    const bool is_panicking = walker.group.panic && walker.mind.status == Status::Leaving;
    const double nearness =
        course.portal == kNone ? 0 : std::clamp(1 - (course.to_go_m - course.beyond_portal_m) / kDoorReachM, 0.0, 1.0);
    const double space_m =
        following.personal_space_m * kSpaceShares[is_panicking ? 0 : static_cast<Index>(walker.group.personal_space)];
    const Vec2 leader_pull = leader != nullptr ? attractionOf(*leader, walker.body, course.direction) : Vec2{};
    // Those who keep to a companion's pace follow in a crowd as that companion does.
    const double pace_mps = std::min(walker.pace().level_mps, walker.intent.speed_limit_mps);
    return {.top_speed_mps = toFloat(course.free_speed_mps * (is_panicking ? kPanicSpeedRatio : 1)),
            .crowd_speed_mps = toFloat(course.free_speed_mps * std::max(1.0, following.crowd_speed_mps / pace_mps)),
            .personal_space_m = toFloat(space_m),
            .avoiding_m = walker.group.patience == Patience::Impatient ? 2.0F : 1.0F,
            .goal_pull_mps2 = toFloat(kGoalPullMps2 * nearness * (is_panicking ? 2 : 1)),
            .time_gap_s = toFloat(following.time_gap_s),
            .leader_pull_x_mps2 = toFloat(leader_pull.x),
            .leader_pull_y_mps2 = toFloat(leader_pull.y),
            .half_width_m = toFloat(walker.intent.pace_setter == kNone ? walker.mobility().width_m / 2 : kBodyRadiusM),
            .precedence_m = toFloat(walker.intent.precedence_m)};
}

}  // namespace

void steer(Course& course, const Wayfinding& way, const Walker& walker, const Plan& plan, const Body* leader) {
    const Body& body = walker.body;
    const Cell& cell = way.navigation.building().cells[body.place.cell];
    const bool has_way = plan.route && !plan.has_arrived;

    const bool has_aim = has_way && chooseAim(course, way, plan, walker);
    if (has_aim) {
        headForAim(course, body);
    } else {
        course.to_go_m = kInfinity;
    }
    if (!has_aim || walker.intent.holds_back) {
        course.direction = {};
    }
    course.free_speed_mps =
        std::min(freeSpeedMps(walker, cell, course.direction), walker.intent.speed_limit_mps) * speedShareOf(walker);
    course.gait = gaitOf(course, walker, followingOf(way.navigation.building(), body, course, way.flow),
                         course.isWalking() ? leader : nullptr);
    constexpr double kFarAimM = 3.5;
    course.is_cruising =
        course.isWalking() && plan.destination.kind == Destination::Kind::Exit && plan.route->exit != kNone &&
        leader == nullptr && !plan.known().knowsFlamesIn(body.place.cell) && !walker.intent.is_escorted &&
        walker.traits.party.empty() && course.to_go_m - course.beyond_aim_m > kFarAimM &&
        (body.clear_radius_m > 3 || (body.clear_radius_m > 1 && course.to_go_m - course.beyond_aim_m > 3 * kFarAimM));
    course.is_immobile =
        (walker.mind.status < Status::Leaving && (walker.traits.asleep || walker.group.activity == Activity::Seated)) ||
        (walker.group.waitsForHelp() && !walker.intent.is_escorted && walker.body.walked_m == 0);
}

void steerByControls(Course& course, const Building& building, const Walker& walker, Flow flow,
                     const Controls& controls) {
    constexpr double kRunningRatio = 1.8;
    const Body& body = walker.body;
    const Cell& cell = building.cells[body.place.cell];
    course = {.chosen_in = body.place.cell,
              .aim = body.place.at + controls.stride,
              .direction = controls.stride,
              .to_go_m = 1};
    course.free_speed_mps = body.isInside() ? freeSpeedMps(walker, cell, controls.stride) * speedShareOf(walker)
                                            : walker.traits.speed_mps * walker.exposure.speedShareLeft();
    course.free_speed_mps *= controls.runs ? kRunningRatio : 1;
    course.gait = gaitOf(course, walker, followingOf(building, body, course, flow), nullptr);
    double nearest_m = kInfinity;
    for (const Index portal : cell.portals) {
        const double apart_m = distanceTo(building.portals[portal].line, body.place.at);
        if (body.isInside() && apart_m < nearest_m) {
            nearest_m = apart_m;
            course.portal = portal;
        }
    }
}

void walkAway(Course& course, const Building& building, const Body& body) {
    const Portal& exit = building.portals[body.exit];
    course.direction = body.is_gone ? Vec2{} : exit.outOf(exit.left);
    course.to_go_m = -dot(body.place.at - exit.line.from, course.direction);
    course.portal = kNone;
}

}  // namespace earshot
