#include "core/simulation/upheaval.h"

#include "core/occupants/movement/assembly_route.h"

namespace earshot {
namespace {

constexpr double kTouchingM = kBodyRadiusM + 0.15;

Footprint obstacleNow(const World& world, const State& state, Index obstacle) {
    return world.hazards->props.obstacles[obstacle].shifted(
        shiftOf(world.scene, world.scene.obstacles[obstacle], state.firings, state.tick));
}

std::vector<Footprint> looseNow(const World& world, const State& state) {
    const Scene& scene = world.scene;
    const Props& props = world.hazards->props;
    std::vector<Footprint> heaps;
    for (Index i = 0; i < props.obstacles.size(); ++i) {
        if (props.obstacles[i].isSound() && scene.isLoose(scene.obstacles[i])) {
            heaps.push_back(obstacleNow(world, state, i));
        }
    }
    return heaps;
}

std::vector<Footprint> heapsNow(const World& world, const State& state) {
    const Scene& scene = world.scene;
    const Props& props = world.hazards->props;
    std::vector<Footprint> heaps = looseNow(world, state);
    // The first terrain is laid before anything falls.
    for (Index i = 0; i < props.debris.size() && !state.terrains.empty(); ++i) {
        const Tick falls = scene.debris[i].fallTick(scene.earthquakes);
        if (scene.debris[i].blocks && falls != kNever && falls <= state.tick) {
            heaps.push_back(props.debris[i]);
        }
    }
    return heaps;
}

/// No debris falls outdoors. Everyone on the ground knows of a change to it at once.
std::shared_ptr<const Outdoors> layGround(const World& world, State& state) {
    if (!world.outdoors) {
        return nullptr;
    }
    std::vector<Footprint> loose = looseNow(world, state);
    std::erase_if(loose, [&world](const Footprint& one) { return !world.outdoors->liesUnder(one); });
    std::shared_ptr<const Outdoors> outdoors =
        loose.empty() ? world.outdoors : std::make_shared<const Outdoors>(*world.outdoors, loose);
    if (!state.terrains.empty() && state.terrains.back()->outdoors != outdoors) {
        People& people = state.people;
        for (Index i = 0; i < people.size(); ++i) {
            if (people.bodies[i].is_on_ground) {
                adaptToGround(people.outings[i], people.courses[i], people.bodies[i], *outdoors, world.traits[i]);
            }
        }
    }
    return outdoors;
}

/// Whoever has no floor left near them is pinned, which takes all their life.
void layTerrain(const World& world, State& state, std::span<const Footprint> changed) {
    auto site = std::make_shared<Site>();
    site->building = withHeaps(world.building(), heapsNow(world, state));
    site->ways = std::make_unique<const Ways>(site->building);
    Terrain terrain{site, std::make_shared<const Places>(findPlaces(world.scene, *site->ways)),
                    layGround(world, state)};
    for (const Footprint& footprint : changed) {
        std::ranges::copy(cellsUnder(world.building(), footprint, kWallReachM),
                          std::back_inserter(terrain.changed_cells));
    }
    std::ranges::sort(terrain.changed_cells);
    for (Index i = 0; i < state.people.size(); ++i) {
        Body& body = state.people.bodies[i];
        if (!body.isInside() || body.is_down || !std::ranges::binary_search(terrain.changed_cells, body.place.cell)) {
            continue;
        }
        body.open_m = 0;
        state.people.courses[i].is_cruising = false;
        const bool is_touched = std::ranges::any_of(
            changed, [&body](const Footprint& one) { return one.bounds.grown(kBodyRadiusM).holds(body.place.at); });
        if (const std::optional<Place> place = is_touched ? clearOfHeaps(site->building, body.place) : body.place) {
            body.place = *place;
            body.z_m = floorHeight(site->building.cells[place->cell], place->at);
        } else {
            strike(state, i, 1, Blow::Debris);
        }
    }
    state.terrains.push_back(std::make_shared<const Terrain>(std::move(terrain)));
}

bool setsOff(const World& world, const State& state, Index trigger, Index person) {
    const Body& body = state.people.bodies[person];
    if (body.is_down || body.is_gone ||
        !world.hazards->props.triggers[trigger].holds(world.building().cells[body.place.cell].storey, body.place.at)) {
        return false;
    }
    const std::string& touching = world.scene.triggers[trigger].touching;
    return touching.empty() ||
           obstacleNow(world, state, indexOf(world.scene.obstacles, touching)).distanceM(body.place.at) < kTouchingM;
}

/// Each trigger is set off once by anyone, and once more by the player, who would otherwise miss its message.
Index whoSetsOff(const World& world, const State& state, Index trigger, bool has_fired) {
    const bool has_told_player = std::ranges::any_of(state.firings, [&](const Firing& firing) {
        return firing.trigger == trigger && firing.person == state.player;
    });
    if (state.player != kNone && !has_told_player && setsOff(world, state, trigger, state.player)) {
        return state.player;
    }
    for (Index i = 0; i < state.people.size() && !has_fired && !world.scene.triggers[trigger].player_only; ++i) {
        if (setsOff(world, state, trigger, i)) {
            return i;
        }
    }
    return kNone;
}

}  // namespace

Vec2 shiftOf(const Scene& scene, const Obstacle& obstacle, std::span<const Firing> firings, Tick tick) {
    Vec2 shift;
    for (const Firing& firing : firings) {
        if (!firing.is_repeat && firing.tick <= tick && firing.trigger < scene.triggers.size() &&
            scene.triggers[firing.trigger].touching == obstacle.id) {
            shift += scene.triggers[firing.trigger].moves_by.value_or(Vec2{});
        }
    }
    return shift;
}

void strike(State& state, Index person, double harm, Blow blow) {
    Exposure& exposure = state.people.exposures[person];
    exposure.injury = std::min(1.0, exposure.injury + harm);
    if (harm >= exposure.worst_harm) {
        exposure.worst_harm = harm;
        exposure.blow = blow;
    }
    exposure.struck = state.tick;
    state.strikes.push_back({state.tick, person, blow});
    state.people.courses[person].is_cruising = false;
}

void layFirstTerrain(const World& world, State& state) {
    const std::vector<Footprint> loose = world.problems.hasErrors() ? std::vector<Footprint>() : looseNow(world, state);
    if (loose.empty()) {
        state.terrains = {std::make_shared<const Terrain>(Terrain{world.site, world.places, world.outdoors})};
    } else {
        layTerrain(world, state, loose);
    }
}

void dropDebris(const World& world, State& state) {
    std::vector<Index> struck;
    std::vector<Footprint> blocking;
    for (Index d = 0; d < world.scene.debris.size(); ++d) {
        const Debris& debris = world.scene.debris[d];
        const Footprint& footprint = world.hazards->props.debris[d];
        if (debris.fallTick(world.scene.earthquakes) != state.tick) {
            continue;
        }
        for (Index i = 0; i < state.people.size() && debris.harm > 0; ++i) {
            const Body& body = state.people.bodies[i];
            if (body.isInside() && !body.is_down &&
                footprint.holds(world.building().cells[body.place.cell].storey, body.place.at)) {
                strike(state, i, debris.harm, Blow::Debris);
                struck.push_back(i);
            }
        }
        blocking.insert(blocking.end(), debris.blocks ? 1 : 0, footprint);
    }
    // Those whom it fells stay under it.
    for (const Index i : struck) {
        state.people.bodies[i].is_down = state.people.exposures[i].life(world.traits[i].co_tolerance) <= 0;
    }
    if (!blocking.empty()) {
        layTerrain(world, state, blocking);
    }
}

bool fireTriggers(const World& world, State& state) {
    bool has_acted = false;
    for (Index t = 0; t < world.scene.triggers.size(); ++t) {
        const Trigger& trigger = world.scene.triggers[t];
        const bool has_fired = std::ranges::count(state.firings, t, &Firing::trigger) > 0;
        const Index person = whoSetsOff(world, state, t, has_fired);
        if (person == kNone) {
            continue;
        }
        const Index moved = trigger.moves_by && !has_fired ? indexOf(world.scene.obstacles, trigger.touching) : kNone;
        const Footprint before = moved == kNone ? Footprint{} : obstacleNow(world, state, moved);
        state.firings.push_back({t, state.tick, person, has_fired});
        if (moved != kNone) {
            layTerrain(world, state, std::array{before, obstacleNow(world, state, moved)});
        }
        if (trigger.starts_alarm && state.fire.detection.tick == kNever) {
            state.fire.detection = {state.tick, subjectOf(trigger), person};
        }
        has_acted = has_acted || !has_fired;
    }
    return has_acted;
}

bool leap(const World& world, State& state, Index person, Index railing) {
    Body& body = state.people.bodies[person];
    const std::optional<Landing> landing =
        landingBeyond(state.terrains.back()->site->building, world.hazards->props.railings[railing], body.place.at);
    state.people.minds[person].jumped = state.tick;
    if (!landing) {
        return false;
    }
    const bool is_outside = landing->place.cell == kNone;
    body.place = {is_outside ? body.place.cell : landing->place.cell, landing->place.at};
    body.z_m = landing->z_m;
    body.open_m = 0;
    body.velocity_mps = {};
    if (landing->isFall()) {
        strike(state, person, is_outside ? 1 : world.scene.railings[railing].harm, Blow::Jump);
    }
    return true;
}

// Whoever comes on one change learns of all so far, and so does whoever has found no way at all.
Index terrainKnownTo(const State& state, Index person) {
    const Plan& plan = state.people.plans[person];
    for (Index later = plan.terrain + 1; later < state.terrains.size(); ++later) {
        if (plan.has_no_route ||
            std::ranges::binary_search(state.terrains[later]->changed_cells, state.people.bodies[person].place.cell)) {
            return state.terrains.size() - 1;
        }
    }
    return plan.terrain;
}

}  // namespace earshot
