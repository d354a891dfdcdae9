#pragma once

#include <QWidget>

#include "ui/document/live_run.h"

namespace earshot {

/// A panel that is costly to fill, so it follows a run five times a second at most, and only while it can be seen.
class RunWatcher : public QWidget {
protected:
    explicit RunWatcher(const LiveRun& run);

    virtual void showRun() = 0;
    void refreshSoon();
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveRun& watched_;
    QTimer timer_;
    bool is_stale_ = true;
};

}  // namespace earshot
