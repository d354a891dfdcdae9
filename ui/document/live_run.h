#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/simulation/worker.h"
#include "ui/document/document.h"

namespace earshot {

/// The document's run, as the window sees it. It sends commands to the worker and polls for the newest snapshot.
class LiveRun : public QObject {
    Q_OBJECT

public:
    explicit LiveRun(Document& document);

    /// Null while the document has no world.
    const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    /// All of this run's, up to the snapshot.
    const std::vector<Event>& events() const { return events_; }
    const std::vector<Crossing>& crossings() const { return crossings_; }
    std::span<const Firing> firings() const {
        return snapshot_ ? std::span(snapshot_->state.firings) : std::span<const Firing>();
    }
    /// What the run has done to the doors so far.
    std::span<const DoorEvent> doorOperations() const {
        return snapshot_ ? std::span(snapshot_->state.doors.operations) : std::span<const DoorEvent>();
    }
    /// The state at a tick of a door of the document's scene, which may have been edited since the snapshot.
    DoorState stateOf(const Door& door, Tick tick) const {
        return doorStateAt(door, snapshot_ ? portalOfDoor(snapshot_->world->building(), door.id) : kNone, tick,
                           doorOperations());
    }
    /// Null unless the run is a drill.
    const DrillLog* drill() const {
        const std::optional<DrillLog>* log = snapshot_ ? &snapshot_->state.drill : nullptr;
        return log != nullptr && log->has_value() ? &log->value() : nullptr;
    }
    bool isDrillUnderWay() const { return drill() != nullptr && drill()->end == DrillEnd::None; }
    /// The moment that is shown: the snapshot's, or an earlier one. Null with no snapshot.
    std::shared_ptr<const Frame> frame() const { return rewound_ || !snapshot_ ? rewound_ : snapshot_->frame; }
    bool isRewound() const { return rewound_ != nullptr; }
    /// The tick at which an edit would take effect; kNever before the run and after its end.
    Tick tickUnderWay() const {
        return snapshot_ && snapshot_->state.tick > 0 && !snapshot_->is_finished ? snapshot_->state.tick : kNever;
    }
    bool isPlaying() const { return replayed_s_ || (snapshot_ && snapshot_->is_playing); }
    bool isWaitingToRun() const { return when_baked_ != nullptr; }
    bool canRun() const {
        return snapshot_ && !snapshot_->world->problems.hasErrors() &&
               (snapshot_->state.people.size() > 0 || snapshot_->world->scene.hasSmoke());
    }

    /// A rewound run is replayed until it has caught up.
    void play();
    void pause();
    /// One second.
    void step();
    void reset();
    void setSpeed(double factor);
    /// Pauses, and shows the last frame that was kept at or before a tick.
    void rewindTo(Tick tick);

    /// Starts the run again, with this person in the user's hands. A reset or an edit ends it.
    void startDrill(Index person);
    void steerPlayer(const Controls& controls) { worker_.steerPlayer(controls); }
    void actAsPlayer() { worker_.actAsPlayer(); }

    /// kNone for nobody.
    Index selectedPerson() const { return snapshot_ && person_ < snapshot_->state.people.size() ? person_ : kNone; }
    void selectPerson(Index person);

signals:
    void changed();
    void personSelected();

private:
    void advanceWhenBaked(const std::function<void()>& advance);
    void takeWorld();
    void poll();
    void showTick(Tick tick);
    void replay();
    void returnToPresent();

    Document& document_;
    Worker worker_;
    QTimer timer_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::vector<Event> events_;
    std::vector<Crossing> crossings_;
    std::shared_ptr<const Frame> rewound_;
    /// How far a replay has come, while there is one.
    std::optional<double> replayed_s_;
    QElapsedTimer replay_clock_;
    double speed_ = 1;
    Index person_ = kNone;
    /// What to do as soon as the scene is baked. A run that began before that would not be the run of this scene.
    std::function<void()> when_baked_;
    /// The worker has been told to advance, so it must not be given a draft of the sound.
    bool is_under_way_ = false;
};

}  // namespace earshot
