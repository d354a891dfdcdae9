#include "core/geometry/point_grid.h"

#include <bit>
#include <utility>

namespace earshot {

void PointGrid::clear(Index expected) {
    heads_.assign(std::bit_ceil(2 * expected + 1), kNone);
    entries_.clear();
    bounds_ = {};
    z_m_ = {kInfinity, -kInfinity};
}

void PointGrid::add(Index item, Vec3 at) {
    const Key key = keyOf(at);
    const Index next = std::exchange(heads_[bucketOf(key)], entries_.size());
    entries_.push_back({at, key, item, next});
    bounds_.add(plan(at));
    z_m_ = {std::min(z_m_.least, at.z), std::max(z_m_.most, at.z)};
}

}  // namespace earshot
