#include "core/occupants/tasks/impulses.h"

#include "core/building/walk.h"

namespace earshot {
namespace {

// These are assumptions; docs/earthquakes.md and docs/emotion.md list them.
constexpr double kFindingBrokenS = 5;
constexpr double kRecklessFear = 0.6;
constexpr double kRailingLureM = 8;

Index nearestLift(const Lures& lures, const Place& from) {
    std::pair<double, Index> nearest{kInfinity, kNone};
    for (Index lift = 0; lift < lures.places.lifts.size(); ++lift) {
        const Place& landing = lures.places.lifts[lift];
        if (landing.cell != kNone &&
            lures.building.cells[landing.cell].storey == lures.building.cells[from.cell].storey) {
            nearest = std::min(nearest, {distance(landing.at, from.at), lift});
        }
    }
    return nearest.second;
}

bool tryLift(Mind& mind, const Plan& plan, const Body& body, const Lures& lures) {
    if (mind.intent.task != Task::TryLift) {
        const Index lift = nearestLift(lures, body.place);
        if (lift != kNone) {
            mind.intent = {Task::TryLift, lift, lures.places.lifts[lift]};
            mind.until = kNever;
            return true;
        }
    } else if (mind.until == kNever && !plan.isDoneWith(mind.intent)) {
        return true;
    } else if (mind.until == kNever && plan.has_arrived) {
        const Lift& lift = lures.scene.lifts[mind.lift = mind.intent.target];
        mind.found_lift_broken = lift.isBrokenAt(lures.scene.earthquakes, lures.tick);
        mind.until =
            lures.tick + toTicks(mind.found_lift_broken ? std::min(kFindingBrokenS, lift.wait_s) : lift.wait_s);
    }
    if (mind.intent.task == Task::TryLift && lures.tick < mind.until) {
        return true;
    }
    mind.left_lift = lures.tick;
    return false;
}

bool makeForRailing(Mind& mind, const Body& body, const Lures& lures) {
    const Cell& cell = lures.building.cells[body.place.cell];
    std::pair<double, Index> nearest{kRailingLureM, kNone};
    for (Index i = 0; i < lures.railings.size() && !cell.flight; ++i) {
        if (lures.railings[i].storey == cell.storey) {
            nearest = std::min(nearest, {distanceTo(lures.railings[i].line, body.place.at), i});
        }
    }
    if (nearest.second == kNone) {
        return false;
    }
    const PlacedRailing& railing = lures.railings[nearest.second];
    const Vec2 on = nearestOn(railing.line, body.place.at);
    const Vec2 before = on + unit(body.place.at - on) * (1.5 * kBodyRadiusM);
    const std::optional<WalkEnd> end = walkStraight(lures.building, body.place, before, 0);
    if (!end || end->cell != body.place.cell || end->exit != kNone ||
        !landingBeyond(lures.building, railing, body.place.at).value_or(Landing{}).isFall()) {
        return false;
    }
    mind.intent = {Task::Jump, nearest.second, {end->cell, before}};
    return true;
}

}  // namespace

bool followImpulse(Mind& mind, const Plan& plan, const Traits& traits, const Body& body, double fear,
                   const Lures& lures) {
    if (traits.temper.disposition == Disposition::Reckless && mind.jumped == kNever) {
        if (mind.intent.task == Task::Jump && plan.isDoneWith(mind.intent) && plan.has_no_route) {
            mind.jumped = lures.tick;
        } else if (mind.intent.task == Task::Jump || (fear >= kRecklessFear && makeForRailing(mind, body, lures))) {
            return true;
        }
    }
    return traits.tries_lift && mind.left_lift == kNever && tryLift(mind, plan, body, lures);
}

}  // namespace earshot
