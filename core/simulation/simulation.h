#pragma once

#include "core/simulation/run_end.h"
#include "core/simulation/systems/systems.h"

namespace earshot {

/// One run: a world, its state, and the step that advances that. It is synchronous, and knows nothing of clocks or
/// pausing.
class Simulation {
public:
    explicit Simulation(const std::shared_ptr<const World>& world, Kernel kernel = fastestKernel());
    /// Goes on from a state that a run in this world has reached.
    Simulation(std::shared_ptr<const World> world, State state, Kernel kernel = fastestKernel());

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& sharedWorld() const { return world_; }
    const State& state() const { return state_; }

    /// Everyone is out, and at their safe zone if they have one, or incapacitated; or the time limit is reached; or the
    /// scene sets no limit and nothing more can change; or the world has errors and cannot run.
    bool isFinished() const;

    /// Advances one tick, and returns its events. A step may have to trace the alarms again after a door has moved; if
    /// that is `cancelled`, the run is no longer right and must be dropped.
    const std::vector<Event>& step(const Threads& threads, const std::stop_token& cancelled = {});

    /// Those of the last tick.
    const std::vector<Crossing>& crossings() const { return buffers_.crossings; }

    /// Whether the run can go on in an edited world: it has no errors, and the same people and errands in the same
    /// building.
    bool canContinueIn(const World& edited) const;
    /// The edit takes effect on the next tick. People keep their places and what they know.
    void continueIn(std::shared_ptr<const World> edited);

    /// Makes the run a drill, in which this person goes only where they are steered.
    void startDrill(Index person);
    void steerPlayer(const Controls& controls);
    /// The player does what they are offered, at once.
    void actAsPlayer();

private:
    std::shared_ptr<const World> world_;
    Kernel kernel_;
    bool has_errors_;
    State state_;
    StepBuffers buffers_;
};

/// Gives a state all that it takes from its world. Call it at the start, and when the world has been edited.
void adoptWorld(const World& world, State& state);

}  // namespace earshot
