#include "ui/forms/run_watcher.h"

namespace earshot {

RunWatcher::RunWatcher(const LiveRun& run) : watched_(run) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] {
        // A dock that is behind another counts as visible, but is off the screen.
        is_stale_ = visibleRegion().isEmpty();
        if (!is_stale_) {
            showRun();
        }
    });
    connect(&run, &LiveRun::changed, this, &RunWatcher::refreshSoon);
}

void RunWatcher::refreshSoon() {
    if (!timer_.isActive()) {
        timer_.start(watched_.isPlaying() ? 200 : 0);
    }
}

void RunWatcher::paintEvent(QPaintEvent* /*event*/) {
    if (is_stale_) {
        refreshSoon();
    }
}

}  // namespace earshot
