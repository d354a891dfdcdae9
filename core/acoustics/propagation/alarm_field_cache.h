#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

#include "core/acoustics/propagation/alarm_field.h"
#include "core/base/parallel.h"

namespace earshot {

/// How finely sound fields are traced, on which threads, and how the work is cancelled.
struct TraceOptions {
    TraceDetail detail = TraceDetail::Full;
    /// The thread pool, or null to use the calling thread alone.
    const Threads* threads = nullptr;
    std::stop_token cancelled{};

    /// Calls `task(i)` for each `i` below `count`, on the thread pool if there is one.
    void forEachTask(Index count, const std::function<void(Index)>& task) const;
};

using AlarmFields = std::vector<std::shared_ptr<const AlarmField>>;

/// A thread-safe cache of traced fields. It reuses any field that is still referenced, so an edit retraces only the
/// alarms whose sound it changes.
class AlarmFieldCache {
public:
    /// Returns a field for each emitter, tracing those that are not cached. A cached field of full detail satisfies a
    /// request for less. If the work is cancelled, some are null.
    AlarmFields fieldsOf(const Enclosure& enclosure, std::span<const Emitter> emitters, const OpenDoors& doors,
                         const TraceOptions& trace_options);

    /// Returns how many fields have been traced, as opposed to found in the cache.
    Index traced() const;

private:
    std::shared_ptr<const AlarmField> find(std::uint64_t key, TraceDetail detail) const;

    mutable std::mutex mutex_;
    std::map<std::pair<std::uint64_t, TraceDetail>, std::weak_ptr<const AlarmField>> fields_;
    /// The newest full fields are held here too, so that neither an undo nor a cancelled bake wastes them.
    std::deque<std::shared_ptr<const AlarmField>> newest_;
    Index traced_ = 0;
};

}  // namespace earshot
