#pragma once

#include "core/base/parallel.h"
#include "core/occupants/movement/route_choice.h"
#include "core/occupants/movement/steering.h"
#include "core/occupants/perception/emotion_contagion.h"
#include "core/occupants/perception/sensing.h"
#include "core/occupants/tasks/care.h"
#include "core/occupants/tasks/duties.h"
#include "core/simulation/fire_watch.h"
#include "core/simulation/run_end.h"

namespace earshot {

/// One run. It is synchronous, and knows nothing of clocks or pausing.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const World> world, Kernel kernel = fastestKernel());

    const World& world() const { return *world_; }
    const std::shared_ptr<const World>& sharedWorld() const { return world_; }
    const State& state() const { return state_; }

    /// Everyone is out, and at their safe zone if they have one, or incapacitated; or the time limit is reached; or the
    /// scene sets no limit and nothing more can change; or the world has errors and cannot run.
    bool isFinished() const;

    /// Advances one tick, and returns its events.
    const std::vector<Event>& step(const Threads& threads);

    /// Those of the last tick.
    const std::vector<Crossing>& crossings() const { return crossings_; }

    /// Whether the run can go on in an edited world: it has no errors, and the same people and errands in the same
    /// building.
    bool canContinueIn(const World& edited) const;
    /// The edit takes effect on the next tick. People keep their places and what they know.
    void continueIn(std::shared_ptr<const World> edited);

    /// From now on this person goes only where they are steered.
    void handOver(Index person);
    void steerPlayer(const Controls& controls) { controls_ = controls; }
    /// These take effect at once. The second is false if there is nowhere to go beyond the railing.
    void hurt(Index person, double harm, Blow blow);
    bool jump(Index person, Index railing);

private:
    /// People think again this often, each on a different tick, and lists of neighbours are made this often.
    static constexpr Tick kThinkingPeriod = kTicksPerSecond / 4;

    /// What happened to a person in this step, so that the serial stages need look at few people.
    enum Mark : std::uint8_t { Cued = 1, Changed = 2, Astir = 4, Passed = 8, Impressed = 16, Fell = 32 };

    /// The building as it can be walked now.
    const Building& floors() const { return state_.terrains.back()->site->building; }
    /// The same for the ground, in a scene that has a safe zone.
    const Outdoors& outdoors() const { return *state_.terrains.back()->outdoors; }

    void castRoles();
    void changeDoors(bool must);
    void upheave();
    void fellIfSpent(Index person);
    void fellThoseJustStruck();
    void feelShaking();
    bool isEveryoneSettled() const;
    void dose(const Threads& threads, const Atmosphere& air);
    void listen(const Threads& threads);
    void sense(const Threads& threads, const Surroundings& around);
    void look(const Threads& threads, const Surroundings& around);
    Duties duties();
    void makeUpMind(Index person);
    bool isTimeToThink(Index person) const;
    void intend(Index person, const Walker& walker);
    void think(Index person);
    void obeyControls();
    void steerOutdoors(Index person, bool is_new_tick);
    void setCourses(const Threads& threads, bool is_new_tick, bool will_search);
    void move(const Threads& threads, double step_s);
    void passDoors(double time_s);
    void record();

    std::shared_ptr<const World> world_;
    Kernel kernel_;
    State state_;
    bool is_new_world_ = true;
    bool has_errors_;
    /// Those who have neither set off nor collapsed.
    Index lingering_;
    std::vector<Index> staff_;
    std::vector<Index> reckless_;
    Controls controls_;
    std::vector<Tick> door_ticks_;
    /// A door has been barred in this run, or somebody is a stranger or a follower.
    bool needs_lookout_ = false;
    Tick next_search_ = 0;

    FireWatch fire_watch_;
    SteadyStateCheck steady_state_;
    Sensing sensing_;
    Lookout lookout_;
    Onlookers onlookers_;
    Care care_;
    Queues queues_;
    Neighbourhood neighbourhood_;
    /// By person.
    std::vector<std::uint8_t> marks_;
    std::vector<Cue> cues_;
    std::vector<Impressions> impressions_;
    std::vector<WayCues> way_cues_;
    std::vector<Passages> passages_;

    std::vector<Event> events_;
    /// Those who have fallen since the last were given.
    std::vector<Event> falls_;
    std::vector<Crossing> crossings_;
};

}  // namespace earshot
