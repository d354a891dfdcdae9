#pragma once

#include "core/simulation/run_end.h"
#include "core/simulation/systems/systems.h"

namespace earshot {

/// One run: a world, its state, and the step that advances the state. It is synchronous; Worker adds real time and
/// pausing.
class Simulation {
public:
    explicit Simulation(const std::shared_ptr<const World>& world, Kernel kernel = Kernel::Wide);
    /// Resumes from a state that a run in this world has reached.
    Simulation(std::shared_ptr<const World> world, State state, Kernel kernel = Kernel::Wide);

    const World& world() const { return *world_; }
    /// Returns the world as a pointer that can outlive the simulation.
    const std::shared_ptr<const World>& sharedWorld() const { return world_; }
    const State& state() const { return state_; }

    /// Returns whether the run is over: everyone is incapacitated or out (and at their safe zone, if they have one); or
    /// the time limit is reached; or the scene sets no limit and nothing more can change; or the world has errors.
    bool isFinished() const;

    /// Advances one tick and returns its events. A step may have to trace the alarms again after a door has moved; if
    /// that is `cancelled`, the run is invalid and must be discarded.
    const std::vector<Event>& step(const Threads& threads, const std::stop_token& cancelled = {});

    /// Returns the portal crossings of the last tick.
    const std::vector<Crossing>& crossings() const { return buffers_.crossings; }

    /// Returns whether the run can continue in an edited world: one without errors, and with the same building,
    /// occupants and destinations.
    bool canContinueIn(const World& edited) const;
    /// Switches to an edited world from the next tick. Occupants keep their positions and what they know.
    void continueIn(std::shared_ptr<const World> edited);

    /// Turns the run into a drill, in which the user controls this occupant.
    void startDrill(Index person);
    /// Sets the user's input for the following ticks. It does nothing outside a drill.
    void steerPlayer(const Controls& controls);
    /// Makes the player carry out the available interaction at once.
    void actAsPlayer();

private:
    std::shared_ptr<const World> world_;
    Kernel kernel_;
    bool has_errors_;
    State state_;
    StepBuffers buffers_;
};

/// Updates the parts of a state that derive from its world. Call it at the start, and after the world is edited.
void adoptWorld(const World& world, State& state);

}  // namespace earshot
