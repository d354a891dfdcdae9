#include "core/occupants/movement/assembly_route.h"

#include "core/building/walk.h"
#include "core/navigation/following.h"
#include "core/occupants/population/triangle_sampler.h"

namespace earshot {
namespace {

void aimAtSpot(AssemblyRoute& assembly_route, Course& course, const Body& body, const Outdoors& outdoors) {
    // In company they keep to their lanes round a corner, and do not fall into single file.
    constexpr double kStreamM = 2;
    const Place here{assembly_route.cell, body.place.at};
    if (walkStraight(outdoors.ground(), here, assembly_route.spot, 0.9 * kBodyRadiusM)) {
        course.aim = assembly_route.spot;
        course.beyond_aim_m = 0;
    } else if (const std::optional<Aim> aim = aimAlong(outdoors.navigation(), *assembly_route.route, 0, here,
                                                       body.crowding_per_m2 > 0 ? kStreamM : 0)) {
        course.aim = aim->at;
        course.beyond_aim_m = aim->to_end_m - distance(here.at, aim->at);
    }
}

void takeWay(AssemblyRoute& assembly_route, const Outdoors::Leaving& way, const Outdoors& outdoors,
             const Traits& traits) {
    const auto draw = [&traits](std::uint64_t which) { return traits.random.quantile(Purpose::SafeSpot, which); };
    assembly_route.cell = way.from.cell;
    assembly_route.route = way.route;
    assembly_route.spot = way.route
                              ? TriangleSampler(outdoors.zones()[way.zone].triangles).pointAt(draw(0), draw(1), draw(2))
                              : way.from.at;
}

}  // namespace

bool trackOutdoorPosition(AssemblyRoute& assembly_route, Body& body, const Outdoors& outdoors, const Building& building,
                          const Traits& traits, Tick tick) {
    const Portal& exit = building.portals[body.exit];
    if (!body.is_on_outdoor_ground) {
        if (dot(body.place.at - exit.line.from, exit.outOf(exit.left)) < Outdoors::kApronM) {
            return false;
        }
        const Outdoors::Leaving& leaving = outdoors.from(body.exit);
        const Place here{leaving.from.cell, body.place.at};
        const bool is_on_it = contains(outdoors.ground().cells[here.cell].floor, here.at);
        body.place.at =
            (is_on_it ? movedClearOfWalls(outdoors.ground(), here) : std::nullopt).value_or(leaving.from).at;
        body.is_on_outdoor_ground = true;
        takeWay(assembly_route, leaving, outdoors, traits);
    }
    if (assembly_route.safe == kNever) {
        assembly_route.zone = outdoors.zoneAt({assembly_route.cell, body.place.at});
        assembly_route.safe = assembly_route.zone == kNone ? kNever : tick;
    }
    return true;
}

void replanAssemblyRoute(AssemblyRoute& assembly_route, Course& course, Body& body, const Outdoors& outdoors,
                         const Traits& traits) {
    const Place before{assembly_route.cell, body.place.at};
    const Place here = nearestUnobstructedPlace(outdoors.ground(), before).value_or(before);
    takeWay(assembly_route, outdoors.wayFrom(here), outdoors, traits);
    // Someone who is at their aim chooses the next at once.
    course.aim = body.place.at = here.at;
    body.is_at_rest = body.is_at_rest && assembly_route.safe != kNever;
}

void walkToSafety(AssemblyRoute& assembly_route, Course& course, Body& body, const Outdoors& outdoors, double speed_mps,
                  bool thinks, Tick tick) {
    constexpr double kThereM = 0.4;
    constexpr Tick kMostTicksInZone = 15 * kTicksPerSecond;
    if (!assembly_route.route) {
        body.is_at_rest = true;
        body.velocity_mps = course.direction = {};
        return;
    }
    if (thinks || assembly_route.total_m == 0 || distance(body.place.at, course.aim) < kThereM) {
        aimAtSpot(assembly_route, course, body, outdoors);
    }
    assembly_route.left_m = distance(body.place.at, course.aim) + course.beyond_aim_m;
    if (assembly_route.total_m == 0) {
        assembly_route.total_m = assembly_route.left_m + Outdoors::kApronM;
        // Smoke and stairs do not slow them outdoors.
        const auto ratio = toFloat(speed_mps / course.free_speed_mps);
        course.free_speed_mps = speed_mps;
        course.gait.top_speed_mps *= ratio;
        course.gait.crowd_speed_mps *= ratio;
        course.gait.goal_pull_mps2 = course.gait.leader_pull_x_mps2 = course.gait.leader_pull_y_mps2 = 0;
    }
    body.is_at_rest = assembly_route.safe != kNever &&
                      (assembly_route.left_m < kThereM || tick - assembly_route.safe > kMostTicksInZone);
    if (body.is_at_rest) {
        assembly_route.left_m = 0;
        body.velocity_mps = {};
    }
    course.direction = body.is_at_rest ? Vec2{} : unit(course.aim - body.place.at);
    course.to_go_m = assembly_route.left_m - assembly_route.total_m;
}

}  // namespace earshot
