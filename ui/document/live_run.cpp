#include "ui/document/live_run.h"

#include <utility>

namespace earshot {

LiveRun::LiveRun(Document& document) : document_(document) {
    connect(&document, &Document::worldChanged, this, &LiveRun::receiveWorld);
    connect(&document, &Document::opened, this, [this] {
        pause();
        is_under_way_ = false;
        snapshot_ = nullptr;
        returnToPresent();
        selectPerson(kNone);
        emit changed();
    });
    connect(&timer_, &QTimer::timeout, this, &LiveRun::poll);
    connect(&timer_, &QTimer::timeout, this, &LiveRun::replay);
    timer_.start(30);
}

void LiveRun::advanceWhenBaked(const std::function<void()>& advance) {
    when_baked_ = document_.isBaking() ? advance : nullptr;
    if (when_baked_) {
        emit changed();
    } else {
        is_under_way_ = true;
        advance();
    }
}

void LiveRun::play() {
    if (rewound_) {
        replayed_s_ = toSeconds(rewound_->tick);
        replay_clock_.start();
        return;
    }
    advanceWhenBaked([this] { worker_.play(); });
}

void LiveRun::pause() {
    when_baked_ = nullptr;
    worker_.pause();
    if (std::exchange(replayed_s_, std::nullopt)) {
        emit changed();
    }
}

void LiveRun::step() {
    if (rewound_) {
        rewindTo(rewound_->tick + std::max(kTicksPerSecond, snapshot_->history.period()) + snapshot_->history.period() -
                 1);
        return;
    }
    advanceWhenBaked([this] { worker_.advance(kTicksPerSecond); });
}

void LiveRun::reset() {
    when_baked_ = nullptr;
    is_under_way_ = false;
    worker_.reset();
}

void LiveRun::startDrill(Index person) {
    selectPerson(person);
    advanceWhenBaked([this, person] { worker_.startDrill(person); });
}

void LiveRun::setSpeed(double factor) {
    speed_ = factor;
    worker_.setSpeed(factor);
}

void LiveRun::rewindTo(Tick tick) {
    if (snapshot_) {
        pause();
        showTick(tick);
    }
}

void LiveRun::selectPerson(Index person) {
    if (std::exchange(person_, person) != person || person != kNone) {
        emit personSelected();
    }
}

Index LiveRun::nextInside() const {
    const Index people = snapshot_ ? snapshot_->state.people.size() : 0;
    const Index first = selectedPerson() == kNone ? 0 : selectedPerson() + 1;
    // Those who are in a place of safety come up only when nobody else is inside.
    for (const bool may_be_safe : {false, true}) {
        for (Index step = 0; step < people; ++step) {
            const Index person = (first + step) % people;
            if (snapshot_->state.people.bodies[person].isInside() &&
                (may_be_safe || snapshot_->state.people.minds[person].safe == kNever)) {
                return person;
            }
        }
    }
    return kNone;
}

void LiveRun::showTick(Tick tick) {
    rewound_ = tick < snapshot_->state.tick ? snapshot_->history.upTo(std::max<Tick>(0, tick)).back() : nullptr;
    emit changed();
}

void LiveRun::replay() {
    constexpr double kFastest = 100;
    if (!replayed_s_) {
        return;
    }
    const double reached_s =
        *replayed_s_ + std::min(speed_, kFastest) * static_cast<double>(replay_clock_.restart()) / 1000;
    replayed_s_ = toTicks(reached_s) < snapshot_->state.tick ? std::optional(reached_s) : std::nullopt;
    showTick(toTicks(reached_s));
    if (!rewound_ && !snapshot_->is_finished) {
        play();
    }
}

void LiveRun::returnToPresent() {
    rewound_ = nullptr;
    replayed_s_.reset();
}

void LiveRun::receiveWorld() {
    const std::shared_ptr<const World>& world = document_.world();
    // A change to the building restarts the run in any case.
    is_under_way_ = is_under_way_ && (!snapshot_ || snapshot_->world->site == world->site);
    if (world->isFinal() || !is_under_way_) {
        worker_.setWorld(world);
    }
    if (when_baked_) {
        advanceWhenBaked(std::function(when_baked_));
    }
}

void LiveRun::poll() {
    WorkerUpdate news = worker_.takeUpdate();
    // The worker may still be finishing with a scene that has been closed.
    if (!news.snapshot || !document_.world() || (!snapshot_ && news.snapshot->world->site != document_.world()->site)) {
        return;
    }
    if (!snapshot_ || snapshot_->run != news.snapshot->run) {
        events_.clear();
        crossings_.clear();
        returnToPresent();
    }
    snapshot_ = std::move(news.snapshot);
    events_.insert(events_.end(), news.events.begin(), news.events.end());
    crossings_.insert(crossings_.end(), news.crossings.begin(), news.crossings.end());
    emit changed();
}

}  // namespace earshot
