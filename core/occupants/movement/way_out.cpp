#include "core/occupants/movement/way_out.h"

#include "core/occupants/perception/smoke_ahead.h"

namespace earshot {
namespace {

// These are assumptions; docs/routes.md lists them.
/// What it costs someone who is lost to go back through a door that they know, and to take a stair the wrong way.
constexpr double kRetracingM = 15;
constexpr double kWrongLevelM = 200;
/// A prudent follower goes no further with others than this many times their own way, and a few steps.
constexpr double kPrudentRatio = 1.5;
constexpr double kPrudentSlackM = 5;

class WayOut {
public:
    WayOut(const Plan& plan, const Wayfinding& way, const Walker& walker)
        : plan_(plan), way_(way), walker_(walker), building_(way.navigation.building()), cost_(plan, way, walker) {}

    const RouteCost& cost() const { return cost_; }

    std::shared_ptr<const Route> toExit(Index exit) const {
        return cost_.find(
            {.ends_at =
                 [this, exit](const Passing& passing) {
                     return exit == kNone ? building_.portals[passing.portal].kind == PortalKind::Exit
                                          : passing.portal == exit;
                 },
             .portal_cost_m = [this](const Passing& passing) { return isUnknown(passing.portal) ? kInfinity : 0; },
             .bound = walker_.routing.exits.get()},
            pressesOn());
    }

    /// To the nearest door that they have not been through. They can tell a room that leads nowhere from its door.
    std::shared_ptr<const Route> toUntriedDoor() const {
        return cost_.find({.ends_at = [this](const Passing& passing) { return isUnknown(passing.portal); },
                           .portal_cost_m =
                               [this](const Passing& passing) {
                                   const Portal& portal = building_.portals[passing.portal];
                                   const Index beyond = portal.beyond(passing.from_cell);
                                   if (beyond != kNone && building_.cells[beyond].portals.size() < 2) {
                                       return kInfinity;
                                   }
                                   return (portal.isInWall() && !isUnknown(passing.portal) ? kRetracingM : 0) +
                                          wrongWayM(passing);
                               }},
                          pressesOn());
    }

    /// To the nearest refuge that they do not know to be untenable. They go through smoke to it only to get out of
    /// smoke. One in a room with flames serves only those who are in that room, and can reach no other.
    std::shared_ptr<const Route> toRefuge() const {
        const Knowledge& known = plan_.known();
        const auto search = [&](Index cell_with_flames) {
            std::vector<std::shared_ptr<const Approach>> refuges = way_.places.refuges;
            std::erase_if(refuges, [&](const std::shared_ptr<const Approach>& refuge) {
                return !refuge || (known.knowsFlamesIn(refuge->cell) && refuge->cell != cell_with_flames) ||
                       std::ranges::count(known.untenable_cells, refuge->cell) > 0;
            });
            return refuges.empty() ? nullptr : cost_.find({.spots = refuges}, mustMove());
        };
        const std::shared_ptr<const Route> route = search(kNone);
        return route || !known.knowsFlamesIn(walker_.body.place.cell) ? route : search(walker_.body.place.cell);
    }

    /// Whether they go by the exit that they are sent or led to. A companion does so even through smoke, and so does a
    /// blind follower.
    bool wouldTake(const Route& route) const {
        const Personality& personality = walker_.traits.personality;
        if (plan_.destination.target != kNone || personality.followsBlindly()) {
            return true;
        }
        if (personality.disposition == Disposition::PrudentFollower && !cost_.isHazardous(route)) {
            const std::shared_ptr<const Route> own = toExit(kNone);
            return !own || route.cost_m <= kPrudentRatio * own->cost_m + kPrudentSlackM;
        }
        return !cost_.isHazardous(route);
    }

    /// Whether it is no safer to stay where they are than to go through smoke.
    bool mustMove() const {
        return isTooThickFor(walker_.group, walker_.exposure.extinction_per_m) || walker_.exposure.isInPain();
    }

private:
    /// Whether they would go through smoke for a way out. One that they found barred before is not worth it.
    bool pressesOn() const { return !plan_.is_retrying || mustMove(); }

    bool isUnknown(Index portal) const {
        return walker_.isStranger() && building_.portals[portal].isInWall() && !plan_.known().knows(portal);
    }

    /// Someone who is lost knows how high their entrance is. They take a stair toward that level before any door, and
    /// one away from it only when nothing else is left.
    double wrongWayM(const Passing& passing) const {
        const Portal& portal = building_.portals[passing.portal];
        if (walker_.routing.entrances.empty() || !portal.isInWall() || building_.cells[passing.from_cell].flight) {
            return 0;
        }
        const double above_m = portal.floor_z_m - building_.portals[walker_.routing.entrances.front()].floor_z_m;
        const Index beyond = portal.beyond(passing.from_cell);
        if (beyond == kNone || !building_.cells[beyond].flight) {
            return above_m != 0 && isUnknown(passing.portal) ? kRetracingM : 0;
        }
        const bool climbs = building_.stairs[building_.cells[beyond].stair].bottom == portal.storey;
        const bool leads_toward = climbs ? above_m < 0 : above_m > 0;
        return leads_toward ? 0 : kWrongLevelM;
    }

    const Plan& plan_;
    const Wayfinding& way_;
    const Walker& walker_;
    const Building& building_;
    RouteCost cost_;
};

}  // namespace

std::shared_ptr<const Route> routeToExit(const Plan& plan, const Wayfinding& way, const Walker& walker, Index exit) {
    return WayOut(plan, way, walker).toExit(exit);
}

Index wantedExit(const Plan& plan) {
    return plan.destination.target != kNone || plan.is_escorted ? plan.destination.target : plan.leaders_exit;
}

std::shared_ptr<const Route> chooseWayOut(Plan& plan, const Wayfinding& way, const Walker& walker) {
    const WayOut search(plan, way, walker);
    // Smoke that overtakes a wheelchair user who is only trying the doors again sends them back to a refuge.
    if (std::shared_ptr<const Route> back =
            plan.is_retrying && walker.isStepFree() && search.mustMove() ? search.toRefuge() : nullptr) {
        plan.needs_help = true;
        return back;
    }
    std::shared_ptr<const Route> route = wantedExit(plan) != kNone ? search.toExit(wantedExit(plan)) : nullptr;
    route = route && search.wouldTake(*route) ? route : search.toExit(kNone);
    if (walker.isStranger() && (!route || search.cost().isHazardous(*route))) {
        const std::shared_ptr<const Route> untried = search.toUntriedDoor();
        plan.is_lost = untried && (!route || !search.cost().isHazardous(*untried));
        route = plan.is_lost ? untried : route;
    }
    plan.needs_help = !route && walker.isStepFree();
    return plan.needs_help ? search.toRefuge() : route;
}

// The way that they came is taken as the shortest from their entrance. It goes through a door that is drawn barred only
// if it must, as that door was then barred after they came.
std::vector<Index> portalsFromEntrance(const Wayfinding& way, const Walker& walker) {
    std::vector<Index> portals;
    for (const Index entrance : walker.routing.entrances) {
        const RouteQuery query{
            .ends_at = [entrance](const Passing& passing) { return passing.portal == entrance; },
            .portal_cost_m =
                [&way](const Passing& passing) { return isImpassable(way.drawn_doors[passing.portal]) ? 1e6 : 0; }};
        if (const std::shared_ptr<const Route> came = findRoute(way.navigation, walker.body.place, query)) {
            std::ranges::transform(came->steps, std::back_inserter(portals), &Route::Step::portal);
            break;
        }
    }
    return portals;
}

}  // namespace earshot
