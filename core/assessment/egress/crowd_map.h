#pragma once

#include <stop_token>

#include "core/assessment/sound/map_layout.h"
#include "core/simulation/history.h"

namespace earshot {

enum class CrowdMapKind : std::uint8_t {
    /// In persons a square metre: now, and the greatest so far.
    Density,
    PeakDensity,
    /// In seconds of queuing for each square metre, summed over people.
    QueueTime,
    /// The mean of those nearby, from 0 to 1.
    Fear
};

/// Maps a run's crowd on the floors of its rooms. Each person is spread over the floor of their own room within 1.2 m,
/// so nothing leaks through a wall, and a map sums to the people or the time that it shows. Stairs are left out.
class CrowdMapper {
public:
    /// The building must outlive it.
    explicit CrowdMapper(const Building& building);

    /// One grid a storey, up to the frame `now`; nothing if cancelled. While the history is of one run, each call takes
    /// in only the frames that are new.
    std::vector<FloorGrid> map(CrowdMapKind kind, const History& history, const Frame& now,
                               const std::stop_token& cancelled = {});

private:
    /// By sample.
    using Values = std::vector<float>;

    void spread(const Pose& pose, double amount, Values& values) const;
    Values densityIn(const Frame& frame) const;
    Values fearIn(const Frame& frame) const;
    void takeIn(const Frame& frame);

    const Building& building_;
    MapLayout layout_;
    /// By storey and square: the sample, or kNone.
    std::vector<std::vector<Index>> samples_;
    /// By sample: whether its square's middle is on the floor.
    std::vector<bool> is_on_floor_;

    CrowdMapKind kind_ = CrowdMapKind::Density;
    std::shared_ptr<const Frame> first_frame_;
    Tick taken_to_ = kNever;
    Values so_far_;
};

}  // namespace earshot
