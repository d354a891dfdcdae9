#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/geometry/vector.h"

namespace earshot {

/// A spatial hash of points on a uniform grid, for neighbour searches. Its memory grows with the number of points, not
/// with their extent, and the order of a visit depends only on what was added.
class PointGrid {
public:
    explicit PointGrid(double cell_m) : cell_m_(cell_m) {}

    /// Empties the grid and sizes it for about this many points.
    void clear(Index expected);
    /// Adds a point, which searches report as `item`.
    void add(Index item, Vec3 at);
    bool empty() const { return entries_.empty(); }
    const Box& bounds() const { return bounds_; }

    /// Calls `visit(item)` for each point within `reach_m` in plan and `rise_m` in height.
    template <class Visit>
    void forEachNear(Vec3 at, double reach_m, double rise_m, const Visit& visit) const {
        forEachIn(Box{plan(at), plan(at)}.grown(reach_m), {at.z - rise_m, at.z + rise_m}, [&](Index item, Vec3 there) {
            if (const Vec2 apart = plan(there) - plan(at); dot(apart, apart) <= reach_m * reach_m) {
                visit(item);
            }
        });
    }

    /// Calls `visit(item, point)` for each point in a box and a range of height.
    template <class Visit>
    void forEachIn(const Box& box, Range z_m, const Visit& visit) const {
        if (!box.overlaps(bounds_) || z_m.least > z_m_.most || z_m.most < z_m_.least) {
            return;
        }
        const Key low = keyOf(
            {std::max(box.low.x, bounds_.low.x), std::max(box.low.y, bounds_.low.y), std::max(z_m.least, z_m_.least)});
        const Key high = keyOf({std::min(box.high.x, bounds_.high.x), std::min(box.high.y, bounds_.high.y),
                                std::min(z_m.most, z_m_.most)});
        const auto scan = [&](const Key& key) {
            for (Index i = heads_[bucketOf(key)]; i != kNone; i = entries_[i].next) {
                const Entry& entry = entries_[i];
                if (entry.key == key && box.holds(plan(entry.at)) && z_m.holds(entry.at.z)) {
                    visit(entry.item, entry.at);
                }
            }
        };
        for (std::int32_t z = low.z; z <= high.z; ++z) {
            for (std::int32_t y = low.y; y <= high.y; ++y) {
                for (std::int32_t x = low.x; x <= high.x; ++x) {
                    scan({x, y, z});
                }
            }
        }
    }

private:
    struct Key {
        std::int32_t x, y, z;
        bool operator==(const Key&) const = default;
    };
    struct Entry {
        Vec3 at;
        Key key;
        Index item;
        Index next;
    };

    Key keyOf(Vec3 at) const {
        // Layers are centred on the usual storey height, so that most searches read one layer.
        constexpr double kLayerM = 3;
        const auto whole = [](double value) { return static_cast<std::int32_t>(std::floor(value)); };
        return {whole(at.x / cell_m_), whole(at.y / cell_m_), whole(at.z / kLayerM + 0.5)};
    }
    Index bucketOf(const Key& key) const {
        const auto word = [](std::int32_t value) { return static_cast<std::uint32_t>(value); };
        return (word(key.x) + word(key.y) * 19349663U + word(key.z) * 83492791U) & (heads_.size() - 1);
    }

    double cell_m_;
    /// The extent of the points that have been added.
    Box bounds_;
    Range z_m_{kInfinity, -kInfinity};
    std::vector<Index> heads_{kNone};
    std::vector<Entry> entries_;
};

}  // namespace earshot
