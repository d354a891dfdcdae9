#pragma once

#include "core/assessment/egress/crowd_map.h"
#include "ui/document/live_run.h"

namespace earshot {

/// Keeps a map of the crowd up to date with the moment that is shown, off the window's thread.
class LiveCrowdMap : public QObject {
    Q_OBJECT

public:
    explicit LiveCrowdMap(const LiveRun& run);

    /// Nothing while the floors show sound.
    std::optional<CrowdMapKind> kind() const { return kind_; }
    void setKind(std::optional<CrowdMapKind> kind);

    /// By storey; empty until a map of this kind is ready.
    const std::vector<FloorGrid>& grids() const { return grids_; }
    bool isCurrent() const { return !kind_ || mapped_ == run_.frame(); }

signals:
    void changed();

private:
    void request();

    const LiveRun& run_;
    std::optional<CrowdMapKind> kind_;
    std::vector<FloorGrid> grids_;
    std::shared_ptr<const Frame> mapped_;
    /// A map for every snapshot would take a core from the run.
    QTimer timer_;

    // Only the job's thread uses these two.
    std::shared_ptr<const Site> site_;
    std::unique_ptr<CrowdMapper> mapper_;
    LatestJob job_;
};

}  // namespace earshot
