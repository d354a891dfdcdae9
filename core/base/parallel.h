#pragma once

#include <functional>
#include <memory>

#include "core/base/units.h"

namespace earshot {

/// A pool with a fixed number of threads for parallel loops. Each iteration may write only to data that belongs to its
/// own index.
class Threads {
public:
    /// A count of zero means one thread for each core.
    explicit Threads(int count = 0);
    ~Threads();
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;

    /// Calls `body(i)` in parallel for each `i` below `count`.
    template <class Body>
    void forEach(Index count, const Body& body) const {
        forEachBlock(count, [&body](Index begin, Index end) {
            for (Index i = begin; i < end; ++i) {
                body(i);
            }
        });
    }

    /// Calls `body(i)` in parallel for each `i` below `count` for which isTurnOf(i, tick, period) is true.
    template <class Body>
    void forEachDue(Index count, Tick tick, Tick period, const Body& body) const {
        const auto stride = static_cast<Index>(period);
        const auto first = static_cast<Index>((period - tick % period) % period);
        forEach((count + stride - 1 - first) / stride, [&](Index i) { body(first + i * stride); });
    }

    /// Calls `task(i)` for each `i` below `count`, scheduling each separately. It suits a few long tasks.
    void forEachTask(Index count, const std::function<void(Index)>& task) const;

private:
    void forEachBlock(Index count, const std::function<void(Index, Index)>& block) const;

    struct Arena;
    std::unique_ptr<Arena> arena_;
};

}  // namespace earshot
