#include "core/occupants/movement/assembly_route.h"

#include "core/building/walk.h"
#include "core/navigation/following.h"
#include "core/occupants/population/spread.h"

namespace earshot {
namespace {

void aimAtSpot(Outing& outing, Course& course, const Body& body, const Outdoors& outdoors) {
    // In company they keep to their lanes round a corner, and do not fall into single file.
    constexpr double kStreamM = 2;
    const Place here{outing.cell, body.place.at};
    if (walkStraight(outdoors.ground(), here, outing.spot, 0.9 * kBodyRadiusM)) {
        course.aim = outing.spot;
        course.beyond_aim_m = 0;
    } else if (const std::optional<Aim> aim =
                   aimAlong(outdoors.ways(), *outing.route, 0, here, body.crowding_per_m2 > 0 ? kStreamM : 0)) {
        course.aim = aim->at;
        course.beyond_aim_m = aim->to_end_m - distance(here.at, aim->at);
    }
}

void takeWay(Outing& outing, const Outdoors::Leaving& way, const Outdoors& outdoors, const Traits& traits) {
    const auto draw = [&traits](std::uint64_t which) { return traits.random.quantile(Purpose::SafeSpot, which); };
    outing.cell = way.from.cell;
    outing.route = way.route;
    outing.spot =
        way.route ? Spread(outdoors.zones()[way.zone].triangles).pointAt(draw(0), draw(1), draw(2)) : way.from.at;
}

}  // namespace

bool keepOnGround(Outing& outing, Body& body, const Outdoors& outdoors, const Building& building, const Traits& traits,
                  Tick tick) {
    const Portal& exit = building.portals[body.exit];
    if (!body.is_on_ground) {
        if (dot(body.place.at - exit.line.from, exit.outOf(exit.left)) < Outdoors::kApronM) {
            return false;
        }
        const Outdoors::Leaving& leaving = outdoors.from(body.exit);
        const Place here{leaving.from.cell, body.place.at};
        const bool is_on_it = contains(outdoors.ground().cells[here.cell].floor, here.at);
        body.place.at =
            (is_on_it ? movedClearOfWalls(outdoors.ground(), here) : std::nullopt).value_or(leaving.from).at;
        body.is_on_ground = true;
        takeWay(outing, leaving, outdoors, traits);
    }
    if (outing.safe == kNever) {
        outing.zone = outdoors.zoneAt({outing.cell, body.place.at});
        outing.safe = outing.zone == kNone ? kNever : tick;
    }
    return true;
}

void adaptToGround(Outing& outing, Course& course, Body& body, const Outdoors& outdoors, const Traits& traits) {
    const Place before{outing.cell, body.place.at};
    const Place here = nearestUnobstructedPlace(outdoors.ground(), before).value_or(before);
    takeWay(outing, outdoors.wayFrom(here), outdoors, traits);
    // Someone who is at their aim chooses the next at once.
    course.aim = body.place.at = here.at;
    body.is_at_rest = body.is_at_rest && outing.safe != kNever;
}

void walkToSafety(Outing& outing, Course& course, Body& body, const Outdoors& outdoors, double speed_mps, bool thinks,
                  Tick tick) {
    constexpr double kThereM = 0.4;
    constexpr Tick kMostTicksInZone = 15 * kTicksPerSecond;
    if (!outing.route) {
        body.is_at_rest = true;
        body.velocity_mps = course.direction = {};
        return;
    }
    if (thinks || outing.whole_m == 0 || distance(body.place.at, course.aim) < kThereM) {
        aimAtSpot(outing, course, body, outdoors);
    }
    outing.left_m = distance(body.place.at, course.aim) + course.beyond_aim_m;
    if (outing.whole_m == 0) {
        outing.whole_m = outing.left_m + Outdoors::kApronM;
        // Smoke and stairs do not slow them outdoors.
        const auto ratio = toFloat(speed_mps / course.free_speed_mps);
        course.free_speed_mps = speed_mps;
        course.gait.top_speed_mps *= ratio;
        course.gait.crowd_speed_mps *= ratio;
        course.gait.goal_pull_mps2 = course.gait.company_x_mps2 = course.gait.company_y_mps2 = 0;
    }
    body.is_at_rest = outing.safe != kNever && (outing.left_m < kThereM || tick - outing.safe > kMostTicksInZone);
    if (body.is_at_rest) {
        outing.left_m = 0;
        body.velocity_mps = {};
    }
    course.direction = body.is_at_rest ? Vec2{} : unit(course.aim - body.place.at);
    course.to_go_m = outing.left_m - outing.whole_m;
}

}  // namespace earshot
