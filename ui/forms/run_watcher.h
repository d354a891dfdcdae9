#pragma once

#include <QWidget>

#include "ui/document/live_run.h"

namespace earshot {

/// A base class for panels that are costly to update. It follows a playing run at most five times a second, and only
/// while the panel is on screen.
class RunWatcher : public QWidget {
protected:
    explicit RunWatcher(const LiveRun& run);

    /// Updates the panel from the run.
    virtual void showRun() = 0;
    /// Schedules a call of showRun(), unless one is already scheduled.
    void refreshSoon();
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveRun& watched_;
    QTimer timer_;
    bool is_stale_ = true;
};

}  // namespace earshot
