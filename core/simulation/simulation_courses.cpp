// The stage of a step in which each person makes up their mind and sets their course.

#include <utility>

#include "core/occupants/decision/decision.h"
#include "core/occupants/movement/assembly_route.h"
#include "core/occupants/tasks/impulses.h"
#include "core/simulation/simulation.h"
#include "core/simulation/upheaval.h"

namespace earshot {

void Simulation::makeUpMind(Index person) {
    const Traits& traits = world_->traits[person];
    const Outlook outlook{world_->scene.groups[traits.group], traits, world_->briefs[traits.group],
                          world_->scene.tree(), state_.tick};
    Mind& mind = state_.people.minds[person];
    Awareness& awareness = state_.people.awareness[person];
    const bool is_impressed = (marks_[person] & Impressed) != 0;
    if (is_impressed || is_new_world_ || cues_[person].sense != Sense::None) {
        static const Impressions nothing;
        decide(mind, awareness, outlook, std::exchange(cues_[person], {}),
               is_impressed ? impressions_[person] : nothing);
    }
    if (mind.status == Status::Aware) {
        passTime(mind, awareness, state_.people.exposures[person], outlook);
    }
}

bool Simulation::isTimeToThink(Index person) const {
    constexpr Tick kCruisingPeriod = 2 * kTicksPerSecond;
    constexpr double kFarAimM = 12;
    if (!isTurnOf(person, state_.tick, kThinkingPeriod)) {
        return false;
    }
    const Course& course = state_.people.courses[person];
    const bool is_far = course.to_go_m - course.beyond_aim_m > kFarAimM;
    return !course.is_cruising || (marks_[person] & Cued) != 0 ||
           (is_far ? isTurnOf(person, state_.tick, 2 * kCruisingPeriod)
                   : isTurnOf(person, state_.tick, kCruisingPeriod));
}

void Simulation::intend(Index person, const Walker& walker) {
    People& people = state_.people;
    Mind& mind = people.minds[person];
    const bool is_leaving = mind.status == Status::Leaving;
    if (mind.is_on_duty && (is_leaving || mind.partner != kNone)) {
        return;
    }
    const Lures lures{world_->scene, floors(), *world_->places, world_->hazards->props.railings, state_.tick};
    const double fear = people.feelings.empty() ? 0 : people.feelings[person].fear;
    if (!is_leaving || !followImpulse(mind, people.plans[person], walker.traits, walker.body, fear, lures)) {
        chooseIntent(mind, people.awareness[person], people.plans[person], walker.traits, walker.brief, world_->scene,
                     state_.tick);
    }
}

void Simulation::think(Index person) {
    const World& world = *world_;
    People& people = state_.people;
    Mind& mind = people.minds[person];
    Plan& plan = people.plans[person];
    const Status before = mind.status;
    if (before == Status::Incapacitated) {
        return;
    }
    if (before != Status::Leaving || (marks_[person] & Impressed) != 0) {
        makeUpMind(person);
    }
    if (mind.status != before) {
        marks_[person] |= Changed;
    } else if (before != Status::Leaving && state_.tick > 0 && !isTurnOf(person, state_.tick, kThinkingPeriod) &&
               !hasOutrunAim(people.courses[person], people.bodies[person])) {
        return;
    }
    const Traits& traits = world.traits[mind.is_helping ? mind.partner : person];
    const Walker walker{
        person, world.scene.groups[traits.group], traits, world.briefs[traits.group], people.bodies[person],
        mind,   people.exposures[person]};
    intend(person, walker);
    if (const Index known = terrainKnownTo(state_, person); known != std::exchange(plan.terrain, known)) {
        plan.intent = {};
        plan.route = nullptr;
    }
    const Terrain& terrain = *state_.terrains[plan.terrain];
    const Wayfinding way{*terrain.site->ways, *terrain.places, queues_, world.scene.settings.flow, state_.tick};
    static const WayCues nothing;
    reconsider(plan, way, walker, people.courses[person], (marks_[person] & Cued) != 0 ? way_cues_[person] : nothing);
    steer(people.courses[person], way, walker, plan, plan.leader != kNone ? &people.bodies[plan.leader] : nullptr);
}

// The player perceives like anyone else, and has set off when they first move.
void Simulation::obeyControls() {
    const Index person = state_.player;
    People& people = state_.people;
    Mind& mind = people.minds[person];
    Body& body = people.bodies[person];
    const Traits& traits = world_->traits[person];
    const Status before = mind.status;
    if (before == Status::Incapacitated) {
        return;
    }
    if (before < Status::Leaving) {
        const bool sets_off = controls_.stride != Vec2{};
        cues_[person] = sets_off && mind.action != Action::Escape ? Cue{Sense::Known} : cues_[person];
        makeUpMind(person);
        mind.status = sets_off ? Status::Leaving : std::min(mind.status, Status::Aware);
        mind.start = sets_off ? state_.tick : kNever;
        if (mind.status != before) {
            marks_[person] |= Changed;
        }
    }
    if (!body.isInside() &&
        (!world_->leadsToSafety(body.exit) ||
         !keepOnGround(people.outings[person], body, outdoors(), world_->building(), traits, state_.tick))) {
        walkAway(people.courses[person], world_->building(), body);
        return;
    }
    if (body.is_on_ground) {
        Outing& outing = people.outings[person];
        outing.left_m = distance(body.place.at, outing.spot);
        outing.whole_m = std::max(outing.whole_m, outing.left_m);
    }
    steerByHand(people.courses[person], floors(),
                {person, world_->scene.groups[traits.group], traits, world_->briefs[traits.group], body, mind,
                 people.exposures[person]},
                world_->scene.settings.flow, controls_);
}

void Simulation::steerOutdoors(Index person, bool is_new_tick) {
    People& people = state_.people;
    Body& body = people.bodies[person];
    const Traits& traits = world_->traits[person];
    if (!world_->leadsToSafety(body.exit) ||
        !keepOnGround(people.outings[person], body, outdoors(), world_->building(), traits, state_.tick)) {
        walkAway(people.courses[person], world_->building(), body);
    } else if (!body.is_at_rest) {
        walkToSafety(people.outings[person], people.courses[person], body, outdoors(),
                     traits.speed_mps * people.exposures[person].speedShareLeft(),
                     is_new_tick && isTurnOf(person, state_.tick, kPerceptionPeriod), state_.tick);
    }
}

void Simulation::setCourses(const Threads& threads, bool is_new_tick, bool will_search) {
    People& people = state_.people;
    const Building& building = floors();
    threads.forEach(people.size(), [&](Index i) {
        Body& body = people.bodies[i];
        Course& course = people.courses[i];
        if (i == state_.player) {
            obeyControls();
        } else if (!body.isInside()) {
            steerOutdoors(i, is_new_tick);
        } else if (hasOutrunAim(course, body) ||
                   (is_new_tick &&
                    (!course.isWalking() || (marks_[i] & Impressed) != 0 ||
                     (lingering_ > 0 && people.minds[i].status < Status::Leaving) || isTimeToThink(i)))) {
            think(i);
        }
        if (course.isWalking() && body.isInside()) {
            headForAim(course, body);
        }
        const bool is_astir = !body.is_gone && (course.isWalking() || body.isMoving());
        marks_[i] = static_cast<std::uint8_t>((marks_[i] & Changed) | (is_astir ? Astir : 0));
        neighbourhood_.show(building, i, body, course, will_search);
    });
}

}  // namespace earshot
