#include "core/occupants/perception/wayfinding_perception.h"

#include <map>

#include "core/building/barriers.h"
#include "core/occupants/perception/vision.h"

namespace earshot {
namespace {

/// These are assumptions.
constexpr double kTryingReachM = 0.8;
constexpr double kDoorSightM = 30;
constexpr double kTalkingRangeM = 3;
constexpr double kSameFloorM = 2;

bool sees(const Surroundings& world, Index person, const Place& there) {
    const Place& here = world.people.bodies[person].place;
    return distance(here.at, there.at) <= world.traits[person].senses.sight_range_m &&
           isInClearSight({world.building, world.sight, world.open_doors, world.air},
                          areaOfCell(world.building, here.cell), headAt(world.building, here),
                          headAt(world.building, there));
}

bool seesPortal(const Surroundings& world, Index person, const Portal& portal) {
    const Place& from = world.people.bodies[person].place;
    const Vec2 before = portal.line.middle() - portal.outOf(from.cell) * kBodyRadiusM;
    return distance(from.at, before) <= kDoorSightM && sees(world, person, {from.cell, before});
}

Index exitOf(const Surroundings& world, Index person) {
    const Plan& plan = world.people.plans[person];
    return plan.route && !plan.is_lost && world.people.bodies[person].isInside() ? plan.route->exit : kNone;
}

double talkingRangeM(const Surroundings& world) {
    const Settings& settings = world.scene.settings;
    return settings.word_of_mouth ? std::min(kTalkingRangeM, settings.warning_range_m) : 0;
}

/// A lock is found by trying the door. A blockage can be seen, and so can an exit.
void lookAtDoors(const Surroundings& world, Index person, WayCues& cues) {
    const Place& place = world.people.bodies[person].place;
    const Knowledge& known = world.people.plans[person].known();
    const bool is_stranger = world.groupOf(person).knowledge == Familiarity::Partial;
    for (const Index p : world.building.cells[place.cell].portals) {
        const Portal& portal = world.building.portals[p];
        if (isImpassable(world.doors[p]) && !known.knowsBarred(p)) {
            const bool is_tried =
                world.people.courses[person].portal == p && distanceTo(portal.line, place.at) < kTryingReachM;
            if (is_tried || (world.doors[p] == DoorState::Blocked && seesPortal(world, person, portal))) {
                cues.barred.push_back({p, world.tick, world.tick});
            }
        }
        if (world.people.plans[person].retry != kNever && known.knowsBarred(p) && world.doors[p] == DoorState::Open &&
            seesPortal(world, person, portal)) {
            cues.freed.push_back(p);
        }
        if (is_stranger && portal.kind == PortalKind::Exit && !known.knows(p) && seesPortal(world, person, portal)) {
            cues.portals.push_back(p);
        }
    }
}

void readSigns(const Surroundings& world, Index person, WayCues& cues) {
    const Body& body = world.people.bodies[person];
    const Plan& plan = world.people.plans[person];
    const bool looks_round = plan.is_lost || !world.people.courses[person].isWalking() ||
                             world.tick - world.people.minds[person].start <= kPerceptionPeriod;
    for (const PlacedSign& placed : world.places.signs) {
        const Sign& sign = world.scene.signs[placed.scene_index];
        const Vec2 toward = placed.place.at - body.place.at;
        const bool is_legible = length(toward) <= sign.range_m && (looks_round || dot(toward, body.facing) > 0) &&
                                (!sign.facing_deg || dot(toward, directionAt(toRadians(*sign.facing_deg))) < 0);
        if (is_legible && !std::ranges::all_of(placed.portals, [&plan](Index p) { return plan.known().knows(p); }) &&
            (plan.is_lost ||
             world.traits[person].random.quantile(Purpose::NoticingSign, Hash().addText(sign.id).value()) <
                 world.scene.settings.signs_noticed) &&
            sees(world, person, placed.place)) {
            cues.portals.insert(cues.portals.end(), placed.portals.begin(), placed.portals.end());
        }
    }
}

Index nearestSeen(const Surroundings& world, const PointGrid& grid, Index person, double range_m) {
    const Body& body = world.people.bodies[person];
    std::pair<double, Index> nearest{range_m, kNone};
    grid.forEachNear(body.feet(), range_m, kSameFloorM, [&](Index other) {
        const Place& there = world.people.bodies[other].place;
        const std::pair candidate{distance(body.place.at, there.at), other};
        if (other != person && candidate < nearest && exitOf(world, other) != kNone && sees(world, person, there)) {
            nearest = candidate;
        }
    });
    return nearest.second;
}

}  // namespace

void WayfindingPerception::gather(const Surroundings& world) {
    const bool needs_leavers =
        world.scene.settings.emotion || std::ranges::any_of(world.scene.groups, [](const Group& group) {
            return group.role == Role::Follower || group.knowledge == Familiarity::Partial;
        });
    for (PointGrid* grid : {&tellers_, &guides_, &leavers_}) {
        grid->clear(world.people.size());
    }
    for (Index i = 0; i < world.people.size(); ++i) {
        const Body& body = world.people.bodies[i];
        if (body.isInside() && !body.is_down && !world.people.plans[i].known().barred.empty()) {
            tellers_.add(i, body.feet());
        }
        if (needs_leavers && exitOf(world, i) != kNone) {
            leavers_.add(i, body.feet());
            if (world.traits[i].role == Role::Guide) {
                guides_.add(i, body.feet());
            }
        }
    }
}

void WayfindingPerception::hearOfDoors(const Surroundings& world, Index person, WayCues& cues) const {
    const Body& body = world.people.bodies[person];
    const Plan& plan = world.people.plans[person];
    tellers_.forEachNear(body.feet(), talkingRangeM(world), kSameFloorM, [&](Index teller) {
        for (const BarredDoor& news : world.people.plans[teller].known().barred) {
            const bool is_news = news.found > plan.knowledge_reset && !plan.known().knowsBarred(news.portal) &&
                                 std::ranges::count(cues.barred, news.portal, &BarredDoor::portal) == 0;
            if (is_news && world.tick - news.learned >= kPerceptionPeriod &&
                barriersBetween(world.building, world.open_doors, headAt(world.building, body.place),
                                headAt(world.building, world.people.bodies[teller].place)) == 0) {
                cues.barred.push_back({news.portal, news.found, world.tick});
            }
        }
    });
}

Index WayfindingPerception::oneOfTheMajority(const Surroundings& world, Index person) const {
    constexpr Index kLeastCrowd = 3;
    const Body& body = world.people.bodies[person];
    std::map<Index, std::pair<Index, Index>> count_and_first_by_exit;
    Index all = 0;
    leavers_.forEachNear(body.feet(), kTalkingRangeM, kSameFloorM, [&](Index other) {
        if (other != person && world.people.bodies[other].place.cell == body.place.cell &&
            exitOf(world, other) != kNone) {
            auto& [count, first] = count_and_first_by_exit.try_emplace(exitOf(world, other), 0, other).first->second;
            first = std::pair(world.people.courses[other].to_go_m, other) <
                            std::pair(world.people.courses[first].to_go_m, first)
                        ? other
                        : first;
            ++count;
            ++all;
        }
    });
    for (const auto& [exit, crowd] : count_and_first_by_exit) {
        if (crowd.first >= kLeastCrowd && 2 * crowd.first > all &&
            sees(world, person, world.people.bodies[crowd.second].place)) {
            return crowd.second;
        }
    }
    return kNone;
}

void WayfindingPerception::findSomeoneToFollow(const Surroundings& world, Index person, WayCues& cues) const {
    const Plan& plan = world.people.plans[person];
    const Group& group = world.groupOf(person);
    Index informant = kNone;
    if (world.traits[person].role == Role::Follower) {
        // They keep to a guide who is still leading, and join a crowd only once, so that they do not dither.
        const bool has_guide = plan.leader != kNone && world.traits[plan.leader].role == Role::Guide;
        if (!has_guide) {
            informant = nearestSeen(world, guides_, person, world.scene.settings.warning_range_m);
        } else if (exitOf(world, plan.leader) != kNone && sees(world, person, world.people.bodies[plan.leader].place)) {
            informant = plan.leader;
        }
        informant = informant == kNone && plan.leader == kNone ? oneOfTheMajority(world, person) : informant;
        cues.leader = informant;
        cues.leaders_exit = informant == kNone ? kNone : exitOf(world, informant);
    }
    if (group.knowledge == Familiarity::Partial) {
        informant = informant != kNone
                        ? informant
                        : nearestSeen(world, plan.is_lost ? leavers_ : guides_, person, talkingRangeM(world));
        if (informant != kNone) {
            const Plan& theirs = world.people.plans[informant];
            std::ranges::transform(std::span(theirs.route->steps).subspan(theirs.step),
                                   std::back_inserter(cues.portals), &Route::Step::portal);
        }
    }
}

WayCues WayfindingPerception::cuesFor(const Surroundings& world, Index person) const {
    WayCues cues;
    lookAtDoors(world, person, cues);
    if (talkingRangeM(world) > 0) {
        hearOfDoors(world, person, cues);
    }
    const Status status = world.people.minds[person].status;
    if (status != Status::Unaware && world.groupOf(person).knowledge == Familiarity::Partial) {
        readSigns(world, person, cues);
    }
    if (status == Status::Leaving) {
        findSomeoneToFollow(world, person, cues);
    }
    return cues;
}

}  // namespace earshot
