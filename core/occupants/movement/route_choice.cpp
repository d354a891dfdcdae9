#include "core/occupants/movement/route_choice.h"

#include <utility>

#include "core/building/capacity.h"
#include "core/navigation/following.h"
#include "core/occupants/perception/smoke_ahead.h"

namespace earshot {
namespace {

// These are assumptions; docs/routes.md lists them.
constexpr Tick kReviewPeriod = 4 * kTicksPerSecond;
constexpr Tick kRetryPeriod = 20 * kTicksPerSecond;
constexpr double kLeastSavingS = 5;
constexpr double kLeastSavingShare = 0.15;
/// Of the time that they have already queued.
constexpr double kSunkShare = 0.1;
constexpr double kAtHandM = 2.5;
/// What it costs someone who is lost to go back through a door that they know.
constexpr double kRetracingM = 15;
constexpr double kWrongLevelM = 200;
/// They would walk this much further to keep out of smoke.
constexpr double kSmokeTollM = 1000;
/// A prudent follower goes no further with others than this many times their own way, and a few steps.
constexpr double kPrudentRatio = 1.5;
constexpr double kPrudentSlackM = 5;

/// How near counts as being there. It grows with time in the queue, so that a crowd need not all stand on one spot.
double arrivalReachM(const Plan& plan, const Walker& walker) {
    constexpr double kGrowthMps = 0.3;
    double reach_m = plan.intent.task == Task::Investigate ? 0.4 : 0.8;
    if (plan.intent.task == Task::Visit) {
        reach_m += 1.5 * walker.traits.random.quantile(Purpose::Dwell);
    }
    return reach_m + kGrowthMps * (walker.body.queued_s - plan.queued_before_s);
}

class RouteChoice {
public:
    RouteChoice(Plan& plan, const Wayfinding& way, const Walker& walker)
        : plan_(plan),
          way_(way),
          walker_(walker),
          building_(way.ways.building()),
          is_stranger_(walker.group.knowledge == Familiarity::Partial && !walker.mind.is_escorted),
          is_step_free_(walker.group.wheelchair && !walker.mind.is_escorted) {}

    void reconsider(const Course& course, const WayCues& cues) {
        bool must_choose = learn(cues);
        if (plan_.intent != walker_.mind.intent) {
            plan_.intent = walker_.mind.intent;
            plan_.queued_before_s = walker_.body.queued_s;
            must_choose = true;
        } else if (plan_.retry != kNever &&
                   (way_.tick >= plan_.retry || (isInPain() && way_.tick >= plan_.forgot + 2 * kTicksPerSecond))) {
            // Fires never die down, so a way that flames barred is tried again only by someone in pain.
            change([this](Knowledge& known) {
                std::erase_if(known.barred,
                              [this](const BarredDoor& door) { return door.found != kNever || isInPain(); });
            });
            plan_.forgot = way_.tick;
            must_choose = true;
        } else if (cues.flames && plan_.route && plan_.intent.task != Task::Leave && isBeyondFlames(course.aim)) {
            take(nullptr);
            plan_.has_no_route = true;
        } else if (plan_.route && !plan_.has_arrived) {
            must_choose = must_choose || (cues.flames && plan_.needs_help && isBeyondFlames(course.aim));
            must_choose = !keepUp(course) || must_choose;
        } else {
            const bool is_out_of_refuge = plan_.needs_help && plan_.route && plan_.route->spot &&
                                          plan_.route->spot->cell != walker_.body.place.cell;
            must_choose = (must_choose || is_out_of_refuge) && plan_.intent.task == Task::Leave;
        }
        if (must_choose) {
            choose();
        } else if (plan_.route && !plan_.has_arrived && !plan_.is_lost && plan_.intent.task == Task::Leave &&
                   course.serial == plan_.serial && isTurnOf(walker_.index, way_.tick, kReviewPeriod)) {
            weighQueues(course);
        }
    }

private:
    template <class Change>
    void change(const Change& apply) {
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

    /// True if it may bear on their route.
    bool learn(const WayCues& cues) {
        bool matters = false;
        for (const BarredDoor& door : cues.barred) {
            change([&door](Knowledge& known) { known.barred.push_back(door); });
            matters = matters || (plan_.route && plan_.route->passes(door.portal));
        }
        if (cues.smoky != kNone) {
            change([&cues](Knowledge& known) { known.smoky.push_back(cues.smoky); });
            matters = matters || plan_.intent.task == Task::Leave;
        }
        plan_.flames = cues.flames.value_or(plan_.flames);
        if (is_stranger_) {
            learnPortal(walker_.body.last_portal);
        }
        for (const Index portal : cues.portals) {
            matters = (learnPortal(portal) && plan_.intent.task == Task::Leave) || matters;
        }
        if (cues.leader != kNone) {
            plan_.leader = cues.leader;
            matters = std::exchange(plan_.leaders_exit, cues.leaders_exit) != cues.leaders_exit || matters;
        }
        return matters;
    }

    /// False if they are off their route, or have passed the door that they were trying.
    bool keepUp(const Course& course) {
        constexpr int kMostMisses = 4;
        const Route& route = *plan_.route;
        const Index step = stepIn(building_, route, plan_.step, walker_.body.place.cell);
        if (step == kNone || (course.serial == plan_.serial && course.misses >= kMostMisses)) {
            return false;
        }
        plan_.step = step;
        const bool is_knocking = plan_.intent.task == Task::Knock;
        if (step == route.steps.size() && !route.spot) {
            plan_.has_arrived = is_knocking;
            return is_knocking;
        }
        const bool is_last = is_knocking ? step + 1 == route.steps.size() : step == route.steps.size();
        plan_.has_arrived = is_last && course.serial == plan_.serial && course.to_go_m < arrivalReachM(plan_, walker_);
        return true;
    }

    /// How long they would stand at a portal. They see only the queues of their own room, and remember one other.
    double waitS(const Passing& passing) const {
        const Portal& portal = building_.portals[passing.portal];
        double clear_in_s = passing.portal == plan_.shunned ? toSeconds(plan_.shunned_until - way_.tick) : 0;
        if (passing.from_cell == walker_.body.place.cell && portal.isInWall()) {
            clear_in_s = way_.queues.countAhead(building_, passing) / capacityPerS(portal, way_.flow);
        }
        return std::max(0.0, clear_in_s - passing.after_m / walker_.traits.speed_mps);
    }

    bool isClosed(Index portal) const {
        return walker_.brief.exits->access().is_closed[portal] || plan_.known().knowsBarred(portal) ||
               (is_step_free_ && stopsAWheelchair(building_, building_.portals[portal]));
    }
    bool isUnknown(Index portal) const {
        return is_stranger_ && building_.portals[portal].isInWall() && !plan_.known().knows(portal);
    }
    double smokeTollM(Index portal) const { return plan_.known().knowsSmoky(portal) ? kSmokeTollM : 0; }
    bool isSmoky(const Route& route) const {
        return std::ranges::any_of(plan_.known().smoky, [&route](Index portal) { return route.passes(portal); });
    }
    bool isInPain() const { return walker_.exposure.heat_dose >= kPainfulDose; }
    bool isBeyondFlames(Vec2 at) const { return !aimRound(building_, walker_.body.place, at, plan_.flames); }
    bool isExit(Index portal) const { return building_.portals[portal].kind == PortalKind::Exit; }

    std::shared_ptr<const Route> find(const Quest& quest) const {
        return findRoute(way_.ways, walker_.body.place, quest);
    }

    std::shared_ptr<const Route> toSpots(std::span<const std::shared_ptr<const Approach>> spots) const {
        return spots.empty() ? nullptr : find({.spots = spots, .toll_m = [this](const Passing& passing) {
                                                   return isClosed(passing.portal) ? kInfinity : 0;
                                               }});
    }

    /// Staff knock at a door whether or not it is locked.
    std::shared_ptr<const Route> toRoom(Index room) const {
        const auto enters = [this, room](const Passing& passing) {
            const Index beyond = building_.portals[passing.portal].beyond(passing.from_cell);
            return beyond != kNone && building_.cells[beyond].room == room;
        };
        return find({.ends_at = enters, .toll_m = [&](const Passing& passing) {
                         return isClosed(passing.portal) && !enters(passing) ? kInfinity : 0;
                     }});
    }

    /// To any of their exits, unless one is given.
    std::shared_ptr<const Route> toExit(Index exit) const {
        return find({.ends_at =
                         [this, exit](const Passing& passing) {
                             return exit == kNone ? isExit(passing.portal) : passing.portal == exit;
                         },
                     .toll_m =
                         [this](const Passing& passing) {
                             return isClosed(passing.portal) || isUnknown(passing.portal)
                                        ? kInfinity
                                        : waitS(passing) * walker_.traits.speed_mps + smokeTollM(passing.portal);
                         },
                     .bound = walker_.brief.exits.get()});
    }

    /// Someone who is lost knows how high their entrance is. They take a stair toward that level before any door, and
    /// one away from it only when nothing else is left.
    double wrongWayM(const Passing& passing) const {
        const Portal& portal = building_.portals[passing.portal];
        if (walker_.brief.entrances.empty() || !portal.isInWall() || building_.cells[passing.from_cell].flight) {
            return 0;
        }
        const double above_m = portal.floor_z_m - building_.portals[walker_.brief.entrances.front()].floor_z_m;
        const Index beyond = portal.beyond(passing.from_cell);
        if (beyond == kNone || !building_.cells[beyond].flight) {
            return above_m != 0 && isUnknown(passing.portal) ? kRetracingM : 0;
        }
        const bool climbs = building_.stairs[building_.cells[beyond].stair].bottom == portal.storey;
        const bool leads_toward = climbs ? above_m < 0 : above_m > 0;
        return leads_toward ? 0 : kWrongLevelM;
    }

    /// To the nearest door that they have not been through. They can tell a room that leads nowhere from its door.
    std::shared_ptr<const Route> toUntriedDoor() const {
        return find({.ends_at = [this](const Passing& passing) { return isUnknown(passing.portal); },
                     .toll_m =
                         [this](const Passing& passing) {
                             const Portal& portal = building_.portals[passing.portal];
                             const Index beyond = portal.beyond(passing.from_cell);
                             if (isClosed(passing.portal) ||
                                 (beyond != kNone && building_.cells[beyond].portals.size() < 2)) {
                                 return kInfinity;
                             }
                             return (portal.isInWall() && !isUnknown(passing.portal) ? kRetracingM : 0) +
                                    wrongWayM(passing) + smokeTollM(passing.portal);
                         }});
    }

    /// The way that they came is taken as the shortest from their entrance. It goes through a door that is drawn barred
    /// only if it must, as that door was then barred after they came.
    void recallEntrance() {
        plan_.recalls_entrance = true;
        for (const Index entrance : walker_.brief.entrances) {
            const std::shared_ptr<const Route> came = find(
                {.ends_at = [entrance](const Passing& passing) { return passing.portal == entrance; },
                 .toll_m =
                     [this](const Passing& passing) { return building_.portals[passing.portal].barred ? 1e6 : 0; }});
            if (came) {
                std::ranges::for_each(came->steps, [this](const Route::Step& step) { learnPortal(step.portal); });
                return;
            }
        }
    }

    Index wantedExit() const { return plan_.intent.target != kNone ? plan_.intent.target : plan_.leaders_exit; }

    /// Whether they go by the exit that they are led to. The blind do so even through smoke.
    bool wouldTake(const Route& route) const {
        const Temper& temper = walker_.traits.temper;
        const bool is_led = plan_.intent.target == kNone;
        if (is_led && temper.disposition == Disposition::PrudentFollower && !isSmoky(route)) {
            const std::shared_ptr<const Route> own = toExit(kNone);
            return !own || route.cost_m <= kPrudentRatio * own->cost_m + kPrudentSlackM;
        }
        return !isSmoky(route) || (is_led && temper.followsBlindly());
    }

    std::shared_ptr<const Route> wayOut() {
        if (is_stranger_ && !plan_.recalls_entrance) {
            recallEntrance();
        }
        std::shared_ptr<const Route> route = wantedExit() != kNone ? toExit(wantedExit()) : nullptr;
        route = route && wouldTake(*route) ? route : toExit(kNone);
        if (route && is_stranger_ && isSmoky(*route)) {
            const std::shared_ptr<const Route> untried = toUntriedDoor();
            plan_.is_lost = untried && !isSmoky(*untried);
            route = plan_.is_lost ? untried : route;
        }
        if (!route && is_stranger_) {
            route = toUntriedDoor();
            plan_.is_lost = route != nullptr;
        }
        plan_.needs_help = !route && is_step_free_;
        if (!plan_.needs_help) {
            return route;
        }
        std::vector<std::shared_ptr<const Approach>> refuges = way_.places.refuges;
        std::erase_if(refuges, [this](const std::shared_ptr<const Approach>& refuge) {
            return refuge && refuge->spot && refuge->cell == plan_.flames.cell &&
                   isBeyondFlames(refuge->spot.value_or(Vec2{}));
        });
        return toSpots(refuges);
    }

    void take(std::shared_ptr<const Route> route) {
        plan_.route = std::move(route);
        plan_.step = 0;
        ++plan_.serial;
    }

    void choose() {
        const Intent& intent = plan_.intent;
        plan_.is_lost = false;
        plan_.has_arrived =
            intent.task == Task::Knock && building_.cells[walker_.body.place.cell].room == intent.target;
        if (intent.task == Task::Stay || plan_.has_arrived) {
            take(nullptr);
        } else if (intent.task == Task::Leave) {
            take(wayOut());
        } else if (intent.task == Task::Knock) {
            take(toRoom(intent.target));
        } else if (intent.task == Task::Visit || intent.task == Task::Pass) {
            take(toSpots(std::span(way_.places.points).subspan(intent.target, 1)));
        } else {
            take(toSpots(std::array{std::make_shared<const Approach>(way_.ways.toSpot(intent.place))}));
        }
        plan_.has_no_route = !plan_.route && !plan_.has_arrived && intent.task != Task::Stay;
        plan_.retry = plan_.has_no_route && intent.task == Task::Leave ? way_.tick + kRetryPeriod : kNever;
    }

    /// They change doors only for a clear saving, and each change doubles what they ask of the next.
    void weighQueues(const Course& course) {
        if (course.portal == kNone || plan_.route->exit == kNone || course.chosen_in != walker_.body.place.cell) {
            return;
        }
        const Passing ahead{course.portal, course.chosen_in, course.to_go_m - course.beyond_portal_m};
        const double speed_mps = walker_.traits.speed_mps;
        const double wait_s = waitS(ahead);
        const double staying_m = course.to_go_m + wait_s * speed_mps;
        const double queued_s = walker_.body.queued_s - plan_.queued_before_s;
        const double wanted_m =
            (std::max(kLeastSavingS * speed_mps, kLeastSavingShare * staying_m) + kSunkShare * queued_s * speed_mps) *
            std::exp2(plan_.switches) / (walker_.group.patience == Patience::Impatient ? 2 : 1);
        if (wait_s * speed_mps < wanted_m && !walker_.body.is_queuing) {
            return;
        }
        std::shared_ptr<const Route> other = toExit(plan_.route->exit == wantedExit() ? wantedExit() : kNone);
        if (!other || other->steps.front().portal == ahead.portal || isSmoky(*other)) {
            return;
        }
        // Someone whom the crowd has carried up to another door takes it for any saving.
        const double to_other_m =
            distanceTo(building_.portals[other->steps.front().portal].line, walker_.body.place.at);
        if (other->cost_m < staying_m - (to_other_m < std::min(kAtHandM, ahead.after_m / 2) ? 0 : wanted_m)) {
            plan_.shunned = ahead.portal;
            plan_.shunned_until = way_.tick + toTicks(wait_s + ahead.after_m / speed_mps);
            ++plan_.switches;
            take(std::move(other));
        }
    }

    Plan& plan_;
    const Wayfinding& way_;
    const Walker& walker_;
    const Building& building_;
    bool is_stranger_;
    bool is_step_free_;
};

}  // namespace

void reconsider(Plan& plan, const Wayfinding& way, const Walker& walker, const Course& course, const WayCues& cues) {
    RouteChoice(plan, way, walker).reconsider(course, cues);
}

}  // namespace earshot
