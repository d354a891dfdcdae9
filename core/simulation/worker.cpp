#include "core/simulation/worker.h"

#include <algorithm>
#include <utility>

#include "core/simulation/systems/drill_system.h"

namespace earshot {

Worker::Worker(int threads) : threads_(threads), thread_([this](const std::stop_token& closing) { serve(closing); }) {}

void Worker::setWorld(std::shared_ptr<const World> world) {
    post([this, world = std::move(world)] {
        world_ = world;
        const bool is_under_way = simulation_ && !isDrill() && simulation_->state().tick > 0;
        if (is_under_way && simulation_->canContinueIn(*world)) {
            simulation_->continueIn(world);
        } else {
            restart(world);
        }
    });
}

void Worker::play() {
    post([this] {
        if (simulation_ && isFinished()) {
            restart(world_);
        }
        is_playing_ = true;
        next_step_ = Clock::now();
    });
}

void Worker::pause() {
    post([this] { is_playing_ = false; });
}

void Worker::advance(Tick ticks) {
    post([this, ticks] {
        is_playing_ = false;
        ticks_owed_ += ticks;
    });
}

void Worker::reset() {
    post([this] {
        if (simulation_) {
            restart(world_);
        }
    });
}

void Worker::setSpeed(double factor) {
    post([this, factor] {
        speed_ = factor;
        next_step_ = Clock::now();
    });
}

void Worker::startDrill(Index person) {
    constexpr Tick kLeadInTicks = 3 * kTicksPerSecond;
    post([this, person] {
        if (!world_ || world_->problems.hasErrors() || person >= world_->traits.size()) {
            return;
        }
        restart(worldForDrill(*world_));
        const Tick handing_over = onsetOfEmergency(*world_) - kLeadInTicks;
        while (simulation_->state().tick < handing_over && !simulation_->isFinished() && failure_.empty() &&
               !closing_.stop_requested()) {
            stepOnce();
        }
        simulation_->startDrill(person);
        is_playing_ = true;
        next_step_ = Clock::now();
    });
}

void Worker::steerPlayer(const Controls& controls) {
    post([this, controls] {
        if (isDrill()) {
            simulation_->steerPlayer(controls);
        }
    });
}

void Worker::actAsPlayer() {
    post([this] {
        if (isDrill() && is_playing_) {
            simulation_->actAsPlayer();
            is_playing_ = !isFinished();
        }
    });
}

WorkerUpdate Worker::takeUpdate() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(published_, {});
}

void Worker::post(std::function<void()> command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    wake_.notify_one();
}

void Worker::serve(const std::stop_token& closing) {
    closing_ = closing;
    while (!closing.stop_requested()) {
        std::deque<std::function<void()>> commands;
        {
            std::unique_lock lock(mutex_);
            const auto has_commands = [this] { return !commands_.empty(); };
            if (is_playing_ && ticks_owed_ == 0) {
                wake_.wait_until(lock, closing, next_step_, has_commands);
            } else if (ticks_owed_ == 0) {
                wake_.wait(lock, closing, has_commands);
            }
            commands.swap(commands_);
        }
        for (const std::function<void()>& command : commands) {
            command();
        }
        if (ticks_owed_ > 0 || (is_playing_ && Clock::now() >= next_step_)) {
            stepOnce();
        }
        const bool is_resting = !is_playing_ && ticks_owed_ == 0;
        if (simulation_ && (is_resting || !commands.empty() || Clock::now() >= next_publishing_)) {
            publish();
        }
    }
}

void Worker::restart(const std::shared_ptr<const World>& world) {
    simulation_ = std::make_unique<Simulation>(world);
    history_ = History();
    failure_.clear();
    history_.record(simulation_->world(), simulation_->state());
    unpublished_ = {};
    ++run_;
    is_playing_ = false;
    ticks_owed_ = 0;
}

void Worker::stepOnce() {
    if (simulation_ && !isFinished()) {
        try {
            std::ranges::copy(simulation_->step(threads_, closing_), std::back_inserter(unpublished_.events));
        } catch (const InputError& error) {
            restart(world_);
            failure_ = error.what();
            return;
        }
        std::ranges::copy(simulation_->crossings(), std::back_inserter(unpublished_.crossings));
        history_.record(simulation_->world(), simulation_->state());
    }
    ticks_owed_ = std::max<Tick>(0, ticks_owed_ - 1);
    // A machine that cannot keep up falls behind for good; it does not race to catch up later.
    constexpr std::chrono::milliseconds kMaxLag(100);
    const auto period =
        std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(kStepS / (isDrill() ? 1 : speed_)));
    next_step_ = std::max(next_step_ + period, Clock::now() - kMaxLag);
    if (!simulation_ || isFinished()) {
        is_playing_ = false;
        ticks_owed_ = 0;
    }
}

void Worker::publish() {
    constexpr Clock::duration kShortestPeriod = std::chrono::milliseconds(15);
    const Clock::time_point start = Clock::now();
    auto snapshot = std::make_shared<const Snapshot>(
        Snapshot{simulation_->sharedWorld(), simulation_->state(), run_, is_playing_, isFinished(),
                 frameOf(simulation_->world(), simulation_->state()), history_, failure_});
    const std::scoped_lock lock(mutex_);
    if (published_.snapshot && published_.snapshot->run != run_) {
        published_ = {};
    }
    published_.snapshot = std::move(snapshot);
    std::ranges::copy(unpublished_.events, std::back_inserter(published_.events));
    std::ranges::copy(unpublished_.crossings, std::back_inserter(published_.crossings));
    unpublished_ = {};
    // Copying a large crowd must not take the time that its run needs.
    next_publishing_ = start + std::max(kShortestPeriod, 10 * (Clock::now() - start));
}

}  // namespace earshot
