#pragma once

#include "core/assessment/egress/crowd_map.h"
#include "ui/document/live_run.h"

namespace earshot {

/// Computes a floor map of the crowd (density, queuing time or fear) for the frame that is shown, on a background
/// thread.
class LiveCrowdMap : public QObject {
    Q_OBJECT

public:
    explicit LiveCrowdMap(const LiveRun& run);

    /// Returns the kind of map, or nothing while the floors show a sound map instead.
    std::optional<CrowdMapKind> kind() const { return kind_; }
    /// Chooses the kind of map, discards the present one and starts computing the new one.
    void setKind(std::optional<CrowdMapKind> kind);

    /// Returns one grid for each storey, or none until a map of the chosen kind is ready.
    const std::vector<FloorGrid>& grids() const { return grids_; }
    /// Returns whether the map is of the frame that is shown, or no map is wanted.
    bool isCurrent() const { return !kind_ || mapped_ == run_.frame(); }

signals:
    void changed();

private:
    void request();

    const LiveRun& run_;
    std::optional<CrowdMapKind> kind_;
    std::vector<FloorGrid> grids_;
    std::shared_ptr<const Frame> mapped_;
    /// Limits the rate of updates, because a map for every snapshot would take a core from the run.
    QTimer timer_;

    // Only the job's thread uses these two.
    std::shared_ptr<const Site> site_;
    std::unique_ptr<CrowdMapper> mapper_;
    LatestJobWorker job_;
};

}  // namespace earshot
