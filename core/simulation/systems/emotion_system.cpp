// Fear and hope in a run.

#include "core/occupants/decision/emotion.h"
#include "core/simulation/systems/systems.h"

namespace earshot {
namespace {

double toFlamesM(const Awareness& awareness, const Body& body) {
    double nearest_m = kInfinity;
    for (const Percept& percept : awareness.remembered().percepts) {
        if (percept.from && percept.type == kFlamesType) {
            nearest_m = std::min(nearest_m, distance3(*percept.from, body.feet()));
        }
    }
    return nearest_m;
}

bool isFeeling(const People& people, Index person) {
    return people.minds[person].status != Status::Unaware && !people.bodies[person].is_down &&
           !people.bodies[person].is_gone;
}

Moods meanEmotionsOf(const People& people, std::span<const Traits> traits) {
    Moods moods{};
    for (Index i = 0; i < people.size(); ++i) {
        if (isFeeling(people, i)) {
            const Feeling& feeling = people.feelings[i];
            Mood& mood = moods[static_cast<Index>(traits[i].temper.type())];
            const float share = 1 / static_cast<float>(++mood.people);
            mood.fear += (feeling.fear - mood.fear) * share;
            mood.hope += (feeling.hope - mood.hope) * share;
            mood.speed_mps += (toFloat(traits[i].speed_mps) * feeling.haste - mood.speed_mps) * share;
        }
    }
    return moods;
}

}  // namespace

void spreadEmotion(const Step& step, const Surroundings& around) {
    State& state = step.state;
    Onlookers& onlookers = state.indexes.onlookers;
    People& people = state.people;
    // It is the tick after the first cue of a run, so that nobody starts a period late.
    if (people.feelings.empty() || state.tick % kPerceptionPeriod != 1) {
        return;
    }
    onlookers.gather(around);
    const double magnitude = magnitudeAt(around.scene.earthquakes, state.tick);
    const bool has_flames = around.air.hazards().isPerceptible();
    step.threads.forEach(people.size(), [&](Index i) {
        if (!isFeeling(people, i)) {
            return;
        }
        const Body& body = people.bodies[i];
        Stir stir{magnitude, has_flames ? toFlamesM(people.awareness[i], body) : kInfinity};
        if (!body.isInside()) {
            stir.progress = people.outings.empty() ? 0 : people.outings[i].progress();
        }
        const Faces faces = onlookers.facesSeenBy(around, i);
        feel(people.feelings[i], around.traits[i], stir, faces);
        const bool goes_own_way = i == state.player() || !body.isInside() || people.agendas[i].isOnDuty();
        bearOnWalking(people.feelings[i], faces, goes_own_way ? Vec2{} : people.courses[i].direction,
                      body.isInside() && around.building.cells[body.place.cell].flight.has_value());
    });
    if (state.tick % kTicksPerSecond == 1) {
        state.moods.push_back(meanEmotionsOf(people, around.traits));
    }
}

}  // namespace earshot
