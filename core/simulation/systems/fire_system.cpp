// The fire in a run: its smoke, the tenability of the rooms, and what it does to the people.

#include "core/building/barriers.h"
#include "core/simulation/run_end.h"
#include "core/simulation/systems/earthquake_system.h"
#include "core/simulation/systems/systems.h"

namespace earshot {
namespace {

/// Moves the screening model's smoke on by one perception period, up to `tick`.
void spreadSmoke(const World& world, FireState& fire, const OpenDoors& open, Tick tick) {
    if (!fire.flow) {
        return;
    }
    std::vector<double> open_shares(world.doors->behaviours.size());
    for (Index p = 0; p < open_shares.size(); ++p) {
        open_shares[p] = open.contains(p) ? 1 : world.doors->behaviours[p].leak_share;
    }
    for (Tick from = tick - kPerceptionPeriod; from < tick; from += SmokeFlow::kPeriod) {
        fire.flow->advance(fire.hazards->fires, open_shares, toSeconds(from));
    }
}

void evaluateTenability(const World& world, const Atmosphere& air, FireState& fire, Tick tick) {
    if (world.tenability) {
        world.tenability->evaluate(air, world.scene.settings, tick, fire.untenable);
        fire.evaluated_until = tick;
    }
}

/// Adds one perception period's exposure to an occupant's FEDs.
void expose(const World& world, const State& state, const Atmosphere& air, Index person, Exposure& exposure) {
    const Building& building = world.building();
    const Body& body = state.people.bodies[person];
    const bool is_lying = world.traits[person].asleep && state.people.minds[person].status == Status::Unaware;
    const Vec3 head = headAt(building, body.place, is_lying ? kPillowHeightM : kHeadHeightM);
    double radiant_kw_per_m2 = 0;
    for (const PlacedFire& placed : air.hazards().fires) {
        const double heat_kw = hrrKw(placed.fire, air.timeS());
        const double apart_m = distance3(body.feet(), placed.station.at);
        if (apart_m < 2 * painThresholdRadiusM(heat_kw) &&
            barriersBetween(building, state.doors.open_now, head, placed.station.at + Vec3{0, 0, 1}) == 0) {
            radiant_kw_per_m2 += radiantFluxKwPerM2(heat_kw, apart_m);
        }
    }
    const Air breathed = air.airAt(head, building.cells[body.place.cell].room);
    exposure.extinction_per_m = toFloat(breathed.extinction_per_m);
    exposure.co_fed += coFedPerS(breathed.co_ppm) * toSeconds(kPerceptionPeriod);
    exposure.heat_fed += heatFedPerS(breathed.temperature_c, radiant_kw_per_m2) * toSeconds(kPerceptionPeriod);
}

}  // namespace

void adoptFire(const World& world, State& state) {
    FireState& fire = state.fire;
    fire.hazards = world.hazards;
    fire.untenable.resize(areaCount(world.building()));
    fire.last_left.resize(areaCount(world.building()), kNever);
    if (world.hazards->fds) {
        fire.flow.reset();
        fire.smoke_field = nullptr;
    } else if (!fire.flow && !world.hazards->fires.empty()) {
        fire.flow.emplace(world.hazards->grid);
    }
    if (state.detection.tick == kNever || state.detection.tick >= state.tick) {
        const std::optional<double> fixed_s = world.scene.fixedDetectionS();
        state.detection = {fixed_s ? std::max(state.tick, toTicks(std::clamp(*fixed_s, 0.0, kTimeRangeS.most)))
                                   : kNever};
    }
}

void advanceFire(const Step& step) {
    State& state = step.state;
    FireState& fire = state.fire;
    if (state.tick % kPerceptionPeriod == 0 && state.tick > 0) {
        spreadSmoke(step.world, fire, state.doors.open_now, state.tick);
        fire.smoke_field = fire.flow ? std::make_shared<const SmokeField>(fire.flow->smokeField()) : nullptr;
    }
    if (state.tick % kTicksPerSecond == 0) {
        evaluateTenability(step.world, state.air(), fire, state.tick);
    }
}

void exposeOccupants(const Step& step, const Atmosphere& air) {
    // A change of this much in the smoke changes their speed at once.
    constexpr float kFeltPerM = 0.05F;
    if (!air.mayHoldSmoke()) {
        return;
    }
    People& people = step.state.people;
    step.threads.forEachDue(people.size(), step.state.tick, kPerceptionPeriod, [&](Index i) {
        if (people.minds[i].status >= Status::Out) {
            return;
        }
        Exposure& exposure = people.exposures[i];
        const float before_per_m = exposure.extinction_per_m;
        expose(step.world, step.state, air, i, exposure);
        if (exposure.health(step.world.traits[i].co_tolerance) <= 0) {
            step.buffers.marks[i] |= StepBuffers::Overcome;
        }
        if (std::abs(exposure.extinction_per_m - before_per_m) > kFeltPerM) {
            people.courses[i].is_cruising = false;
        }
    });
    step.buffers.forEachMarked(StepBuffers::Overcome,
                               [&step](Index i) { incapacitateIfOvercome(step.world, step.state, i); });
}

void projectFire(const World& world, State& state) {
    const Tick end = world.scene.hasSmoke() ? smokeHorizonOf(world, state.tick) : kNever;
    FireState& fire = state.fire;
    Doorways doors = state.doors;
    for (Tick tick = state.tick; tick <= end; ++tick) {
        doors.follow(*world.doors, tick);
        doors.updateOpenDoors(world.building(), tick);
        if (tick % kPerceptionPeriod == 0) {
            if (std::ranges::count(fire.untenable, kNever, &Untenable::since) == 0) {
                return;
            }
            spreadSmoke(world, fire, doors.open_now, tick);
        }
        if (tick % kTicksPerSecond == 0) {
            const SmokeField smoke_field = fire.flow ? fire.flow->smokeField() : SmokeField();
            const Atmosphere air(*fire.hazards, &smoke_field, tick);
            evaluateTenability(world, air, fire, tick);
            detectFire(world, air, {}, doors.open_now, tick, state.detection);
        }
        operatePanel(world, state.detection, doors, tick);
    }
}

}  // namespace earshot
