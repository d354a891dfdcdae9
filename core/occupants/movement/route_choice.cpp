#include "core/occupants/movement/route_choice.h"

#include <utility>

#include "core/navigation/following.h"
#include "core/occupants/movement/way_out.h"

namespace earshot {
namespace {

// These are assumptions; docs/routes.md lists them.
constexpr Tick kReviewPeriod = 4 * kTicksPerSecond;
constexpr Tick kRetryPeriod = 20 * kTicksPerSecond;
/// A retry that takes them further than this doubles their wait for the next.
constexpr double kFailedWalkM = 2;
constexpr double kLeastSavingS = 5;
constexpr double kLeastSavingShare = 0.15;
/// This share of the time already spent queuing is added to the saving needed to change queues.
constexpr double kQueuedTimeShare = 0.1;
constexpr double kAtHandM = 2.5;

class RouteChoice {
public:
    RouteChoice(Plan& plan, const Wayfinding& way, const Walker& walker)
        : plan_(plan), way_(way), walker_(walker), building_(way.navigation.building()), cost_(plan, way, walker) {}

    void updateRoute(const Course& course, const WayCues& cues) {
        const bool has_news = learn(cues);
        if (plan_.destination != walker_.intent.destination || plan_.is_escorted != walker_.intent.is_escorted ||
            plan_.conveyance != walker_.intent.conveyance) {
            plan_.destination = walker_.intent.destination;
            plan_.is_escorted = walker_.intent.is_escorted;
            plan_.conveyance = walker_.intent.conveyance;
            plan_.queued_before_s = walker_.body.queued_s;
            plan_.is_retrying = false;
            choose();
        } else if (plan_.retry != kNever && way_.tick >= plan_.retry) {
            forgetWhatMayHaveChanged();
            choose();
        } else if (const bool is_lost = isEndOfRouteLost(plan_, way_, walker_) || leadsStaffIntoUntenableRoom();
                   !is_lost && cues.is_spot_beyond_smoke && !isLeaving() && isUnderWay()) {
            take(nullptr);
            plan_.has_no_route = true;
        } else if (is_lost || needsNewRoute(course, has_news)) {
            choose();
        } else if (isUnderWay() && !plan_.is_lost && isLeaving() && course.serial == plan_.serial &&
                   isUpdateDue(walker_.index, way_.tick, kReviewPeriod)) {
            weighQueues(course);
        }
    }

private:
    bool isLeaving() const { return plan_.destination.kind == Destination::Kind::Exit; }
    bool isUnderWay() const { return plan_.route && !plan_.has_arrived; }

    bool needsNewRoute(const Course& course, bool has_news) {
        return isUnderWay() ? !trackProgress(course) || has_news || isBarredByFlames()
                            : isLeaving() && (has_news || mustMoveOn());
    }

    template <class Apply>
    void change(const Apply& apply) {
        auto known = std::make_shared<Knowledge>(plan_.known());
        apply(*known);
        plan_.knowledge = std::move(known);
    }

    bool learnPortal(Index portal) {
        const bool is_new = portal != kNone && !plan_.known().knows(portal);
        if (is_new) {
            change([portal](Knowledge& known) {
                known.portals.insert(std::ranges::upper_bound(known.portals, portal), portal);
            });
        }
        return is_new;
    }

    /// Adds the cues to the occupant's knowledge, and returns whether they may affect the route.
    bool learn(const WayCues& cues) {
        bool matters = learnOfHazards(cues) || !cues.freed.empty();
        for (const BarredDoor& door : cues.barred) {
            change([&door](Knowledge& known) { known.barred.push_back(door); });
            matters = matters || (plan_.route && plan_.route->passes(door.portal));
        }
        for (const Index portal : cues.freed) {
            change([portal](Knowledge& known) {
                std::erase_if(known.barred, [portal](const BarredDoor& door) { return door.portal == portal; });
            });
            plan_.knowledge_reset = way_.tick;
            plan_.is_retrying = false;
        }
        if (walker_.isStranger()) {
            learnPortal(walker_.body.last_portal);
        }
        for (const Index portal : cues.portals) {
            matters = (learnPortal(portal) && isLeaving()) || matters;
        }
        if (cues.leader != kNone) {
            plan_.leader = cues.leader;
            matters = std::exchange(plan_.leaders_exit, cues.leaders_exit) != cues.leaders_exit || matters;
        }
        return matters;
    }

    /// Flames that have grown matter only once they bar the way, which isBarredByFlames() finds.
    bool learnOfHazards(const WayCues& cues) {
        bool matters = cues.smoke || cues.untenable_cell != kNone;
        if (matters) {
            change([&cues](Knowledge& known) {
                known.smoke.insert(known.smoke.end(), cues.smoke ? 1 : 0, cues.smoke.value_or(KnownSmoke{}));
                known.untenable_cells.insert(known.untenable_cells.end(), cues.untenable_cell != kNone ? 1 : 0,
                                             cues.untenable_cell);
            });
        }
        for (const KnownFlames& flames : cues.flames) {
            const bool is_out = flames.spot.radius_m == 0;
            change([&](Knowledge& known) {
                std::erase_if(known.flames, [&](const KnownFlames& one) {
                    return one.fire == flames.fire && (is_out || one.spot.cell == flames.spot.cell);
                });
                known.flames.insert(known.flames.end(), is_out ? 0 : 1, flames);
            });
            const bool is_at_refuge =
                plan_.needs_help && plan_.route && plan_.route->spot && plan_.route->spot->cell == flames.spot.cell;
            matters = matters || is_at_refuge || (is_out && plan_.retry != kNever);
        }
        plan_.saw_flames = cues.sees_flames ? way_.tick : plan_.saw_flames;
        return matters;
    }

    /// A door may have been freed, and a fire that is out of sight may have gone out.
    void forgetWhatMayHaveChanged() {
        const bool sees_flames = plan_.saw_flames != kNever && way_.tick - plan_.saw_flames <= 2 * kPerceptionPeriod;
        change([sees_flames](Knowledge& known) {
            known.barred.clear();
            known.flames.resize(sees_flames ? known.flames.size() : 0);
        });
        plan_.knowledge_reset = way_.tick;
        plan_.retry = kNever;
        plan_.is_retrying = true;
        plan_.walked_before_retry_m = walker_.body.walked_m;
    }

    /// Someone with no way out tries again after a while. They wait twice as long after each walk in vain, so that they
    /// do not pace to and fro.
    void scheduleRetry() {
        constexpr int kMostDoublings = 12;
        if (!isLeaving() || (plan_.route && !plan_.needs_help)) {
            plan_.retry = kNever;
        } else if (plan_.retry == kNever) {
            const bool has_walked =
                plan_.knowledge_reset != kNever && walker_.body.walked_m - plan_.walked_before_retry_m > kFailedWalkM;
            plan_.failed_walks =
                static_cast<std::uint8_t>(std::min(plan_.failed_walks + (has_walked ? 1 : 0), kMostDoublings));
            plan_.retry = way_.tick + (kRetryPeriod << plan_.failed_walks);
        }
    }

    /// Someone who is leaving but stands still has begun to feel pain, or has been jostled out of their refuge or a
    /// lift's lobby.
    bool mustMoveOn() const {
        return walker_.exposure.isInPain() != plan_.was_in_pain ||
               (plan_.route && plan_.route->spot && plan_.route->spot->cell != walker_.body.place.cell);
    }

    bool leadsStaffIntoUntenableRoom() const {
        if (!walker_.intent.keeps_to_tenable_rooms || !isUnderWay()) {
            return false;
        }
        // The last step of the way to a door ends outside it.
        const std::vector<Route::Step>& steps = plan_.route->steps;
        const Index end = steps.size() - (plan_.route->spot ? 0 : 1);
        return std::ranges::any_of(
            std::span(steps).first(end).subspan(std::min(plan_.step, end)),
            [this](const Route::Step& step) { return cost_.isForbidden({step.portal, step.cell}); });
    }

    /// Whether flames leave no room to cross their cell as their route does.
    bool hasNoRoomByFlames() const {
        const Place& here = walker_.body.place;
        if (!isUnderWay() || !plan_.known().knowsFlamesIn(here.cell)) {
            return false;
        }
        const std::vector<Vec2> path = pathInCell(way_.navigation, *plan_.route, plan_.step, here);
        return !path.empty() && detourRound(way_.navigation, here.cell, path, plan_.known().hotSpots(0)).empty();
    }

    /// Whoever has begun to run past flames goes on.
    bool isBarredByFlames() const {
        const Place& here = walker_.body.place;
        const auto is_within = [&here](const KnownFlames& one) {
            return one.spot.cell == here.cell && distance(one.spot.centre, here.at) < one.spot.radius_m;
        };
        const bool goes_on = plan_.runs_past_flames &&
                             (cost_.mayRunPastFlames() || std::ranges::any_of(plan_.known().flames, is_within));
        return !goes_on && hasNoRoomByFlames();
    }

    /// Tracks progress along the route. Returns false if they are off it, or have passed the door that they were
    /// trying.
    bool trackProgress(const Course& course) {
        constexpr int kMostMisses = 4;
        // The reach grows with time in a queue beyond the last door, so that a crowd need not all stand on one spot.
        constexpr double kReachGrowthMps = 0.3;
        const Route& route = *plan_.route;
        const Index step = stepIn(building_, route, plan_.step, walker_.body.place.cell);
        if (step == kNone || (course.serial == plan_.serial && course.misses >= kMostMisses)) {
            return false;
        }
        plan_.step = step;
        const bool is_knocking = plan_.destination.kind == Destination::Kind::RoomDoor;
        if (step == route.steps.size() && !route.spot) {
            plan_.has_arrived = is_knocking;
            return is_knocking;
        }
        const bool is_last = is_knocking ? step + 1 == route.steps.size() : step == route.steps.size();
        const double queued_here_s =
            std::min(walker_.body.queued_s - plan_.queued_before_s, toSeconds(way_.tick - walker_.body.last_passed));
        const double reach_m = plan_.destination.reach_m + kReachGrowthMps * queued_here_s;
        plan_.has_arrived = is_last && course.serial == plan_.serial && course.to_go_m < reach_m;
        plan_.arrived = way_.tick;
        return true;
    }

    void take(std::shared_ptr<const Route> route) {
        plan_.route = std::move(route);
        plan_.step = 0;
        ++plan_.serial;
        plan_.was_in_pain = walker_.exposure.isInPain();
        plan_.runs_past_flames = hasNoRoomByFlames();
    }

    /// A message that names an exit tells strangers the way to it. Those whose goal is indoors keep to that.
    void takeDirections() {
        const Index exit = walker_.group.goal == Goal::NextCompartment ? kNone : walker_.mind.message.exit;
        if (std::exchange(plan_.directed_exit, exit) != exit && exit != kNone && walker_.isStranger()) {
            std::ranges::for_each(portalsOnWayTo(way_, walker_, {&exit, 1}),
                                  [this](Index portal) { learnPortal(portal); });
        }
    }

    /// Whether a portal would take someone out of the compartment in which they are to wait.
    bool leavesShelter(const Passing& passing) const {
        const PlacesOfSafety& places = way_.sheltering.places;
        return plan_.destination.is_within_compartment &&
               places.compartmentAt(building_, building_.portals[passing.portal].beyond(passing.from_cell)) !=
                   places.compartmentAt(building_, passing.from_cell);
    }

    /// Only the way out is worth going through smoke for. Any other destination is given up.
    std::shared_ptr<const Route> routeToDestination() {
        const Destination& destination = plan_.destination;
        switch (destination.kind) {
            case Destination::Kind::Exit:
                if (walker_.isStranger() && !std::exchange(plan_.recalls_entrance, true)) {
                    std::ranges::for_each(portalsOnWayTo(way_, walker_, walker_.routing.entrances),
                                          [this](Index portal) { learnPortal(portal); });
                }
                takeDirections();
                return chooseWayOut(plan_, way_, walker_);
            case Destination::Kind::RoomDoor:
                return cost_.find({.ends_at =
                                       [&](const Passing& passing) {
                                           const Index beyond =
                                               building_.portals[passing.portal].beyond(passing.from_cell);
                                           return beyond != kNone && building_.cells[beyond].room == destination.target;
                                       }},
                                  false);
            case Destination::Kind::Point:
                return cost_.find({.spots = std::span(way_.places.points).subspan(destination.target, 1)}, false);
            case Destination::Kind::Spot:
                return cost_.find(
                    {.spots = std::array{std::make_shared<const Approach>(way_.navigation.toSpot(destination.place))},
                     .portal_cost_m =
                         [this](const Passing& passing) { return leavesShelter(passing) ? kInfinity : 0; }},
                    false);
            default:
                return nullptr;
        }
    }

    void choose() {
        const Destination& destination = plan_.destination;
        plan_.is_lost = false;
        plan_.place_of_safety = plan_.landing = kNone;
        plan_.has_arrived = destination.kind == Destination::Kind::RoomDoor &&
                            building_.cells[walker_.body.place.cell].room == destination.target;
        take(plan_.has_arrived ? nullptr : routeToDestination());
        plan_.has_no_route = !plan_.route && !plan_.has_arrived && destination.kind != Destination::Kind::None;
        scheduleRetry();
    }

    /// Changes to a quicker door, but only for a clear saving. Each change doubles the saving needed for the next.
    /// Nobody turns back on a stair for that.
    void weighQueues(const Course& course) {
        if (course.portal == kNone || plan_.route->exit == kNone || course.chosen_in != walker_.body.place.cell ||
            building_.cells[course.chosen_in].flight) {
            return;
        }
        const Passing ahead{course.portal, course.chosen_in, course.to_go_m - course.beyond_portal_m};
        const double speed_mps = walker_.traits.speed_mps;
        const double wait_s = cost_.waitS(ahead);
        const double staying_m = course.to_go_m + wait_s * speed_mps;
        const double queued_s = walker_.body.queued_s - plan_.queued_before_s;
        const double wanted_m = (std::max(kLeastSavingS * speed_mps, kLeastSavingShare * staying_m) +
                                 kQueuedTimeShare * queued_s * speed_mps) *
                                std::exp2(plan_.switches) / (walker_.group.patience == Patience::Impatient ? 2 : 1);
        if (wait_s * speed_mps < wanted_m && !walker_.body.is_queuing) {
            return;
        }
        std::shared_ptr<const Route> other = routeToExit(
            plan_, way_, walker_, plan_.route->exit == wantedExit(plan_) ? wantedExit(plan_) : kNone, staying_m);
        if (!other || other->steps.front().portal == ahead.portal || cost_.isHazardous(*other)) {
            return;
        }
        // Someone whom the crowd has carried up to another door takes it for any saving.
        const double to_other_m =
            distanceTo(building_.portals[other->steps.front().portal].line, walker_.body.place.at);
        if (other->cost_m < staying_m - (to_other_m < std::min(kAtHandM, ahead.after_m / 2) ? 0 : wanted_m)) {
            plan_.abandoned_portal = ahead.portal;
            plan_.abandoned_until = way_.tick + toTicks(wait_s + ahead.after_m / speed_mps);
            ++plan_.switches;
            take(std::move(other));
        }
    }

    Plan& plan_;
    const Wayfinding& way_;
    const Walker& walker_;
    const Building& building_;
    RouteCost cost_;
};

}  // namespace

void updateRoute(Plan& plan, const Wayfinding& way, const Walker& walker, const Course& course, const WayCues& cues) {
    RouteChoice(plan, way, walker).updateRoute(course, cues);
}

}  // namespace earshot
