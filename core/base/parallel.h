#pragma once

#include <functional>
#include <memory>

#include "core/base/units.h"

namespace earshot {

/// A fixed number of threads for parallel loops. A loop's body may write only its own slot.
class Threads {
public:
    /// Zero means one for each core.
    explicit Threads(int count = 0);
    ~Threads();
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;

    template <class Body>
    void forEach(Index count, const Body& body) const {
        forEachBlock(count, [&body](Index begin, Index end) {
            for (Index i = begin; i < end; ++i) {
                body(i);
            }
        });
    }

    /// Only for those whose turn it is: see isTurnOf().
    template <class Body>
    void forEachInTurn(Index count, Tick tick, Tick period, const Body& body) const {
        const auto stride = static_cast<Index>(period);
        const auto first = static_cast<Index>((period - tick % period) % period);
        forEach((count + stride - 1 - first) / stride, [&](Index i) { body(first + i * stride); });
    }

    /// For a few bodies that each take long.
    void forEachTask(Index count, const std::function<void(Index)>& task) const;

private:
    void forEachBlock(Index count, const std::function<void(Index, Index)>& block) const;

    struct Arena;
    std::unique_ptr<Arena> arena_;
};

}  // namespace earshot
