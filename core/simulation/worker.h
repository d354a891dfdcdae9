#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "core/simulation/history.h"

namespace earshot {

/// A run at one moment, for another thread to read.
struct Snapshot {
    std::shared_ptr<const World> world{};
    State state{};
    /// Rises each time that the run starts again.
    std::uint64_t run = 0;
    bool is_playing = false;
    bool is_finished = false;
    /// That of `state`, and those before it.
    std::shared_ptr<const Frame> frame{};
    History history{};
};

/// What has happened since the last look.
struct WorkerNews {
    /// Only the newest; null if there is none.
    std::shared_ptr<const Snapshot> snapshot{};
    /// All of that snapshot's run, up to that snapshot, that have not been taken yet.
    std::vector<Event> events{};
    std::vector<Crossing> crossings{};
};

/// Runs a simulation on a thread of its own, against the clock. That thread alone owns the state: every call here is a
/// command that it takes between two ticks.
class Worker {
public:
    explicit Worker(int threads = 0);

    /// Goes on with the run in this world if it can, and otherwise starts again, paused.
    void setWorld(std::shared_ptr<const World> world);
    void play();
    void pause();
    /// Pauses after this many more ticks.
    void advance(Tick ticks);
    void reset();
    /// Simulated seconds for each real one. Infinity means as fast as it can.
    void setSpeed(double factor);

    /// Starts the run again as a drill, in real time from just before the emergency. A reset or a new world ends it.
    void startDrill(Index person);
    void steerPlayer(const Controls& controls);
    void actAsPlayer();

    WorkerNews takeNews();

private:
    using Clock = std::chrono::steady_clock;

    void post(std::function<void()> command);
    void serve(const std::stop_token& closing);
    void restart(const std::shared_ptr<const World>& world);
    bool isDrill() const { return simulation_ && simulation_->state().drill; }
    bool isFinished() const {
        const std::optional<DrillLog>& drill = simulation_->state().drill;
        return drill ? drill->isOver() : simulation_->isFinished();
    }
    void stepOnce();
    void publish();

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> commands_;
    WorkerNews news_;

    // Only the worker's thread uses these.
    std::stop_token closing_;
    Threads threads_;
    /// The last that was given. A drill runs in a copy.
    std::shared_ptr<const World> world_;
    std::unique_ptr<Simulation> simulation_;
    History history_;
    WorkerNews unpublished_;
    std::uint64_t run_ = 0;
    bool is_playing_ = false;
    Tick ticks_owed_ = 0;
    double speed_ = 1;
    Clock::time_point next_step_;
    Clock::time_point next_publishing_;

    std::jthread thread_;
};

}  // namespace earshot
