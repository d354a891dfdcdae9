#include "core/base/parallel.h"

#include <algorithm>
#include <future>
#include <optional>
#include <vector>

#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace earshot {
namespace {

// ThreadSanitizer cannot see how oneTBB orders its threads, so under it each loop starts threads of its own.
#ifdef __SANITIZE_THREAD__
constexpr bool kUsesPlainThreads = true;
#else
constexpr bool kUsesPlainThreads = false;
#endif

void runOnPlainThreads(Index threads, Index count, const std::function<void(Index)>& task) {
    const auto take_share = [&](Index first) {
        for (Index i = first; i < count; i += threads) {
            task(i);
        }
    };
    std::vector<std::future<void>> others;
    for (Index first = 1; first < std::min(threads, count); ++first) {
        others.push_back(std::async(std::launch::async, take_share, first));
    }
    take_share(0);
    std::ranges::for_each(others, &std::future<void>::get);
}

}  // namespace

struct Threads::Arena {
    std::optional<tbb::global_control> oversubscription;
    tbb::task_arena tasks;
};

Threads::Threads(int count) : arena_(std::make_unique<Arena>()) {
    if (count > tbb::info::default_concurrency()) {
        arena_->oversubscription.emplace(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(count));
    }
    arena_->tasks.initialize(count > 0 ? count : tbb::task_arena::automatic);
}

Threads::~Threads() = default;

void Threads::forEachTask(Index count, const std::function<void(Index)>& task) const {
    if (count == 1) {
        task(0);
    } else if (kUsesPlainThreads) {
        runOnPlainThreads(static_cast<Index>(arena_->tasks.max_concurrency()), count, task);
    } else {
        arena_->tasks.execute([&] { tbb::parallel_for(Index{0}, count, task, tbb::simple_partitioner()); });
    }
}

void Threads::forEachBlock(Index count, const std::function<void(Index, Index)>& block) const {
    constexpr Index kSmallestBlock = 64;
    if (count <= kSmallestBlock || arena_->tasks.max_concurrency() == 1) {
        block(0, count);
    } else if (kUsesPlainThreads) {
        forEachTask((count + kSmallestBlock - 1) / kSmallestBlock,
                    [&](Index i) { block(i * kSmallestBlock, std::min(count, (i + 1) * kSmallestBlock)); });
    } else {
        arena_->tasks.execute([&] {
            tbb::parallel_for(tbb::blocked_range<Index>(0, count, kSmallestBlock),
                              [&](const tbb::blocked_range<Index>& range) { block(range.begin(), range.end()); });
        });
    }
}

}  // namespace earshot
