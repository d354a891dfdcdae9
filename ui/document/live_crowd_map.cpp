#include "ui/document/live_crowd_map.h"

#include <utility>

#include "ui/widgets/post_to_thread.h"

namespace earshot {

LiveCrowdMap::LiveCrowdMap(const LiveRun& run) : run_(run) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &LiveCrowdMap::request);
    connect(&run, &LiveRun::changed, this, [this] {
        if (!run_.snapshot()) {
            setKind(kind_);
        } else if (!isCurrent() && !timer_.isActive()) {
            timer_.start(run_.isPlaying() ? 150 : 0);
        }
    });
}

void LiveCrowdMap::setKind(std::optional<CrowdMapKind> kind) {
    job_.cancel();
    kind_ = kind;
    grids_.clear();
    mapped_ = nullptr;
    request();
    emit changed();
}

void LiveCrowdMap::request() {
    if (!kind_ || !run_.snapshot()) {
        return;
    }
    job_.submit(
        [this, kind = *kind_, snapshot = run_.snapshot(), frame = run_.frame()](const std::stop_token& cancelled) {
            if (std::exchange(site_, snapshot->world->site) != site_) {
                mapper_ = std::make_unique<CrowdMapper>(site_->building);
            }
            const auto grids =
                std::make_shared<std::vector<FloorGrid>>(mapper_->map(kind, snapshot->history, *frame, cancelled));
            if (cancelled.stop_requested()) {
                return;
            }
            postToThread(this, [this, kind, site = site_, frame, grids] {
                if (kind_ == kind && run_.snapshot() && run_.snapshot()->world->site == site) {
                    grids_ = std::move(*grids);
                    mapped_ = frame;
                    emit changed();
                }
            });
        });
}

}  // namespace earshot
