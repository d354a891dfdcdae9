#include "core/assessment/egress/crowd_map.h"

namespace earshot {
namespace {

constexpr double kSpreadM = 1.2;

Vec2 middleOf(const FloorGrid& grid, Index column, Index row) {
    const double spacing_m = grid.bounds.size().x / static_cast<double>(grid.columns);
    return grid.bounds.low + Vec2{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5} * spacing_m;
}

}  // namespace

CrowdMapper::CrowdMapper(const Building& building) : building_(building), layout_(mapLayoutOf(building, 0.25)) {
    for (const FloorGrid& grid : layout_.blank) {
        samples_.emplace_back(grid.values.size(), kNone);
    }
    for (const MapLayout::Sample& sample : layout_.samples) {
        const FloorGrid& grid = layout_.blank[sample.storey];
        samples_[sample.storey][sample.square] = is_on_floor_.size();
        is_on_floor_.push_back(contains(building.rooms[sample.room].air,
                                        middleOf(grid, sample.square % grid.columns, sample.square / grid.columns)));
    }
}

void CrowdMapper::spread(const Pose& pose, double amount, Values& values) const {
    const Cell& cell = building_.cells[pose.cell];
    if (pose.status == Status::Out || cell.room == kNone) {
        return;
    }
    const FloorGrid& grid = layout_.blank[cell.storey];
    const double spacing_m = grid.bounds.size().x / static_cast<double>(grid.columns);
    const double reach_m = std::max(kSpreadM, 1.5 * spacing_m);
    const Vec2 at = plan(pose.feet());
    const auto square = [spacing_m](double along_m, Index count) {
        return std::min(static_cast<Index>(std::max(0.0, along_m / spacing_m)), count - 1);
    };
    const Vec2 offset = at - grid.bounds.low;
    thread_local std::vector<std::pair<Index, double>> weights;
    weights.clear();
    double floor_m2 = 0;
    for (Index row = square(offset.y - reach_m, grid.rows); row <= square(offset.y + reach_m, grid.rows); ++row) {
        for (Index column = square(offset.x - reach_m, grid.columns);
             column <= square(offset.x + reach_m, grid.columns); ++column) {
            const Index sample = samples_[cell.storey][row * grid.columns + column];
            const Vec2 away = middleOf(grid, column, row) - at;
            const double weight = 1 - dot(away, away) / (reach_m * reach_m);
            if (weight > 0 && sample != kNone && layout_.samples[sample].room == cell.room) {
                weights.emplace_back(sample, weight);
                floor_m2 += is_on_floor_[sample] ? weight * spacing_m * spacing_m : 0;
            }
        }
    }
    for (const auto& [sample, weight] : weights) {
        values[sample] += floor_m2 > 0 ? static_cast<float>(amount * weight / floor_m2) : 0;
    }
}

CrowdMapper::Values CrowdMapper::densityIn(const Frame& frame) const {
    Values values(layout_.samples.size());
    for (const Pose& pose : frame.poses) {
        spread(pose, 1, values);
    }
    return values;
}

CrowdMapper::Values CrowdMapper::fearIn(const Frame& frame) const {
    // Mean fear fades out at the edge of a crowd, where the density is below this.
    static constexpr float kLeastPerM2 = 0.1F;
    Values values(layout_.samples.size());
    for (const Pose& pose : frame.poses) {
        spread(pose, pose.fear / 100.0, values);
    }
    std::ranges::transform(values, densityIn(frame), values.begin(),
                           [](float fear, float density) { return fear / std::max(density, kLeastPerM2); });
    return values;
}

void CrowdMapper::accumulate(const Frame& frame) {
    if (kind_ == CrowdMapKind::PeakDensity) {
        std::ranges::transform(values_, densityIn(frame), values_.begin(), std::ranges::max);
    } else {
        for (const Pose& pose : frame.poses) {
            if (pose.is_queuing) {
                spread(pose, toSeconds(frame.tick - accumulated_to_), values_);
            }
        }
    }
    accumulated_to_ = frame.tick;
}

std::vector<FloorGrid> CrowdMapper::map(CrowdMapKind kind, const History& history, const Frame& now,
                                        const std::stop_token& cancelled) {
    const bool is_instantaneous = kind == CrowdMapKind::Density || kind == CrowdMapKind::Fear;
    if (is_instantaneous || kind != kind_ || history.frames().front() != first_frame_ || now.tick < accumulated_to_) {
        kind_ = kind;
        first_frame_ = history.frames().front();
        accumulated_to_ = kNever;
        values_ = Values(layout_.samples.size());
    }
    if (is_instantaneous) {
        values_ = kind == CrowdMapKind::Fear ? fearIn(now) : densityIn(now);
    }
    for (const std::shared_ptr<const Frame>& frame : history.upTo(now.tick)) {
        if (cancelled.stop_requested()) {
            return {};
        }
        if (!is_instantaneous && frame->tick > accumulated_to_) {
            accumulate(*frame);
        }
    }
    std::vector<FloorGrid> grids = layout_.blank;
    for (Index i = 0; i < values_.size(); ++i) {
        grids[layout_.samples[i].storey].values[layout_.samples[i].square] = values_[i];
    }
    return grids;
}

}  // namespace earshot
