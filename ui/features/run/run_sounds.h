#pragma once

#include "core/base/latest_job.h"
#include "ui/document/live_run.h"
#include "ui/widgets/sound_player.h"

namespace earshot {

/// Plays the sounds of triggers, and the alarms as the player of a drill hears them.
class RunSounds : public QObject {
    Q_OBJECT

public:
    RunSounds(const LiveRun& run, QObject* parent);

signals:
    /// A recording is about to be played. It is emitted even if there is no audio output.
    void aboutToPlay(const earshot::Recording& recording);
    /// A sound could not be read, synthesised or played.
    void failed(const QString& cause);

private:
    void followTriggers();
    void followAlarms();
    void play(SoundPlayer& player, const Recording& recording);

    const LiveRun& run_;
    SoundPlayer* effects_ = new SoundPlayer(this);
    SoundPlayer* alarms_ = new SoundPlayer(this);
    std::uint64_t run_number_ = 0;
    Index activations_heard_ = 0;
    /// The level at the player's ear for which the current alarm clip was synthesised, and the tick at which it was.
    std::optional<double> level_dba_;
    Tick clip_tick_ = 0;
    LatestJobWorker job_;
};

}  // namespace earshot
