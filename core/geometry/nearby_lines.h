#pragma once

#include "core/geometry/segment_index.h"

namespace earshot {

/// The segments around one point, laid out so that many short lines from that point can be tested against them quickly.
class NearbyLines {
public:
    /// Takes the segments of an index that are within reach of a point, in place of any that it had.
    void gather(const SegmentIndex& index, Vec2 at, double reach) {
        batches_.clear();
        Index count = 0;
        index.forEachNear({at, at}, reach, [&](Index i) {
            Batch& batch = count % 4 == 0 ? batches_.emplace_back() : batches_.back();
            const Segment line = index[i].shifted(-at);
            const Index lane = count++ % 4;
            batch.from_x[lane] = toFloat(line.from.x);
            batch.from_y[lane] = toFloat(line.from.y);
            batch.to_x[lane] = toFloat(line.to.x);
            batch.to_y[lane] = toFloat(line.to.y);
            batch.moment[lane] = toFloat(cross(line.from, line.to));
        });
    }

    /// Returns the least multiple of a step from the point that is on a segment, or infinity. A segment through the
    /// point itself counts.
    float firstCrossing(float x, float y) const {
        constexpr float kRounding = 1e-3F;
        Quad first = broadcast(std::numeric_limits<float>::infinity());
        for (const Batch& batch : batches_) {
            const Quad before = x * batch.from_y - y * batch.from_x;
            const Quad after = x * batch.to_y - y * batch.to_x;
            // It is not a number in a lane that is not used.
            const Quad share = batch.moment / (after - before);
            first = (before * after <= 0) & (share >= -kRounding) & (share < first) ? share : first;
        }
        return leastOf(first);
    }

private:
    /// Four segments, measured from the point.
    struct Batch {
        Quad from_x{};
        Quad from_y{};
        Quad to_x{};
        Quad to_y{};
        Quad moment{};
    };
    std::vector<Batch> batches_;
};

}  // namespace earshot
