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

MeanEmotionsByType meanEmotionsOf(const People& people, std::span<const Traits> traits) {
    MeanEmotionsByType mean_emotions{};
    for (Index i = 0; i < people.size(); ++i) {
        if (isFeeling(people, i)) {
            const Feeling& feeling = people.feelings[i];
            MeanEmotion& mean_emotion = mean_emotions[static_cast<Index>(traits[i].personality.type())];
            const float share = 1 / static_cast<float>(++mean_emotion.people);
            mean_emotion.fear += (feeling.fear - mean_emotion.fear) * share;
            mean_emotion.hope += (feeling.hope - mean_emotion.hope) * share;
            mean_emotion.speed_mps +=
                (toFloat(traits[i].speed_mps) * feeling.speed_factor - mean_emotion.speed_mps) * share;
        }
    }
    return mean_emotions;
}

}  // namespace

void spreadEmotion(const Step& step, const Surroundings& around) {
    State& state = step.state;
    EmotionContagion& emotion_contagion = state.indexes.emotion_contagion;
    People& people = state.people;
    // It is the tick after the first cue of a run, so that nobody starts a period late.
    if (people.feelings.empty() || state.tick % kPerceptionPeriod != 1) {
        return;
    }
    emotion_contagion.gather(around);
    const double magnitude = magnitudeAt(around.scene.earthquakes, state.tick);
    const bool has_flames = around.air.hazards().isPerceptible();
    step.threads.forEach(people.size(), [&](Index i) {
        if (!isFeeling(people, i)) {
            return;
        }
        const Body& body = people.bodies[i];
        EmotionStimulus stimulus{magnitude, has_flames ? toFlamesM(people.awareness[i], body) : kInfinity};
        if (!body.isInside()) {
            stimulus.progress = people.assembly_routes.empty() ? 0 : people.assembly_routes[i].progress();
        }
        const ObservedEmotions observed = emotion_contagion.emotionsSeenBy(around, i);
        updateEmotion(people.feelings[i], around.traits[i], stimulus, observed);
        const bool goes_own_way = i == state.player() || !body.isInside() || people.agendas[i].isOnDuty();
        applyEmotionToWalking(people.feelings[i], observed, goes_own_way ? Vec2{} : people.courses[i].direction,
                              body.isInside() && around.building.cells[body.place.cell].flight.has_value());
    });
    if (state.tick % kTicksPerSecond == 1) {
        state.mean_emotions.push_back(meanEmotionsOf(people, around.traits));
    }
}

}  // namespace earshot
