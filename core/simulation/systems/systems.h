#pragma once

#include <cstring>

#include "core/base/parallel.h"
#include "core/occupants/movement/constraint.h"
#include "core/simulation/state.h"

// The systems that Simulation::step() calls, in its order. A system that runs in parallel reads what earlier ones left,
// and writes only its own person's slot.

namespace earshot {

/// What the systems of one step hand to each other. Nothing in it lasts until the next step, and only its memory is
/// kept.
struct StepBuffers {
    /// What has happened to a person in this step, so that the serial systems need look at few people.
    enum Mark : std::uint8_t {
        Cued = 1,
        Changed = 2,
        Moving = 4,
        Passed = 8,
        Impressed = 16,
        Overcome = 32,
        Thinks = 64
    };

    explicit StepBuffers(Index people)
        : marks((people + 7) / 8 * 8), impressions(people), way_cues(people), passages(people) {}

    /// Calls `visit` for each person with a mark. Few have one, so eight are looked at together.
    template <class Visit>
    void forEachMarked(Mark mark, const Visit& visit) const {
        for (Index first = 0; first < marks.size(); first += sizeof(std::uint64_t)) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &marks[first], sizeof eight);
            for (Index i = first; (eight & (mark * 0x0101010101010101U)) != 0 && i < first + sizeof eight; ++i) {
                if ((marks[i] & mark) != 0) {
                    visit(i);
                }
            }
        }
    }

    /// These are by person.
    std::vector<std::uint8_t> marks;
    std::vector<Impressions> impressions;
    std::vector<WayCues> way_cues;
    std::vector<Passages> passages;
    /// Those who think in this sub-step.
    std::vector<Index> thinkers{};
    /// What the step gives out.
    std::vector<Event> events{};
    std::vector<Crossing> crossings{};
};

/// One step of a run, as its systems see it.
struct Step {
    const World& world;
    State& state;
    StepBuffers& buffers;
    const Threads& threads;
};

// fire_system.cpp
/// Gives the state the fire and the detection of its world. Call it at the start, and when the world has been edited.
void adoptFire(const World& world, State& state);
/// Fires, open doors -> smoke, and when each room becomes untenable.
void advanceFire(const Step& step);
/// The air, flames -> each person's FED, and who is incapacitated.
void exposeOccupants(const Step& step, const Atmosphere& air);
/// Follows the smoke on after the run, until every area is untenable or smokeHorizonOf() is reached. A detector can
/// still operate meanwhile. The smoke that is shown stays as it is.
void projectFire(const World& world, State& state);

// alarm_system.cpp
/// Smoke at the detectors, witnesses at call points -> the detection.
void detectFire(const World& world, const Atmosphere& air, const People& people, const OpenDoors& open, Tick tick,
                Detection& detection);
/// The detection -> the doors that the alarm releases.
void operatePanel(const World& world, const Detection& detection, Doorways& doors, Tick tick);
/// The open doors -> the alarms' sound. If it is cancelled, the sound stays as it was.
void soundAlarms(const Step& step, const std::stop_token& cancelled);
/// Whether a person could still be warned by hearing the alarms.
bool isListening(const World& world, const People& people, Index person);

// perception_system.cpp
/// The alarms, shaking, fire, other people, doors and signs -> cues, impressions and what they learn of the way.
void perceive(const Step& step, const Surroundings& around);

// emotion_system.cpp
/// Danger, and the faces around them -> fear and hope.
void spreadEmotion(const Step& step, const Surroundings& around);

// behaviour_systems.cpp
/// Cues, impressions -> minds, and who thinks in this sub-step.
void makeDecisions(const Step& step, bool is_first_substep);
/// Minds, routes -> stacks of tasks, and intents. It is serial.
void runTasks(const Step& step);
/// Advances one person's tasks at once, after something has interrupted them.
void reviewTasks(const World& world, State& state, Index person);
/// Intents, what they have learned, queues -> routes and aims.
void chooseRoutes(const Step& step);

// movement_system.cpp
/// Aims, the player's controls -> each person's direction. False if nobody moves or means to.
bool steerOccupants(const Step& step, bool is_first_substep);
/// Directions, neighbours, walls -> bodies.
void moveOccupants(const Step& step, double step_s, Kernel kernel);
/// Bodies that have crossed a portal -> who is let through, the doors' counts, and which doors swing. It is serial.
void passDoors(const Step& step, double time_s);
/// Minds, bodies -> who is out, and the step's events.
void recordEvents(const Step& step);

}  // namespace earshot
