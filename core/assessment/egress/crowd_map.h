#pragma once

#include <stop_token>

#include "core/assessment/sound/map_layout.h"
#include "core/simulation/history.h"

namespace earshot {

/// The quantity that a crowd map shows.
enum class CrowdMapKind : std::uint8_t {
    /// The current density, in persons per square metre.
    Density,
    /// The greatest density so far, in persons per square metre.
    PeakDensity,
    /// The time spent queuing so far, in person-seconds per square metre.
    QueueTime,
    /// The mean fear of the occupants nearby, from 0 to 1.
    Fear
};

/// Maps a run's crowd onto the floors of its rooms. Each occupant is spread over the floor of their own room within 1.2
/// m, so nothing leaks through a wall and a map integrates to the people or time that it shows. Stairs are left out.
class CrowdMapper {
public:
    /// The building must outlive the mapper.
    explicit CrowdMapper(const Building& building);

    /// Returns a grid for each storey as of the frame `now`, or none if cancelled. Successive calls on the same run
    /// process only the new frames.
    std::vector<FloorGrid> map(CrowdMapKind kind, const History& history, const Frame& now,
                               const std::stop_token& cancelled = {});

private:
    /// A value for each sample of the layout.
    using Values = std::vector<float>;

    void spread(const Pose& pose, double amount, Values& values) const;
    Values densityIn(const Frame& frame) const;
    Values fearIn(const Frame& frame) const;
    void accumulate(const Frame& frame);

    const Building& building_;
    MapLayout layout_;
    /// For each storey and grid square, the index of its sample, or kNone.
    std::vector<std::vector<Index>> samples_;
    /// For each sample, whether the centre of its square is on the floor.
    std::vector<bool> is_on_floor_;

    CrowdMapKind kind_ = CrowdMapKind::Density;
    std::shared_ptr<const Frame> first_frame_;
    Tick accumulated_to_ = kNever;
    Values values_;
};

}  // namespace earshot
