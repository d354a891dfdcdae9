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
    /// It is about to be played, on whatever output there is.
    void sounded(const earshot::Recording& recording);
    void failed(const QString& cause);

private:
    void followTriggers();
    void followAlarms();
    void play(SoundPlayer& player, const Recording& recording);

    const LiveRun& run_;
    SoundPlayer* effects_ = new SoundPlayer(this);
    SoundPlayer* alarms_ = new SoundPlayer(this);
    std::uint64_t run_number_ = 0;
    Index firings_heard_ = 0;
    /// What the alarms that are playing were made for, and when.
    std::optional<double> level_dba_;
    Tick made_ = 0;
    LatestJob job_;
};

}  // namespace earshot
