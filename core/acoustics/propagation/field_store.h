#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

#include "core/acoustics/propagation/alarm_field.h"
#include "core/base/parallel.h"

namespace earshot {

/// How much work may go into sound fields, and on which threads.
struct Effort {
    Detail detail = Detail::Full;
    /// Null for the calling thread alone.
    const Threads* threads = nullptr;
    std::stop_token cancelled{};

    void forEachTask(Index count, const std::function<void(Index)>& task) const;
};

using AlarmFields = std::vector<std::shared_ptr<const AlarmField>>;

/// Finds again any field that someone still holds, so an edit costs only the alarms whose sound it changes. Any thread
/// may use it.
class FieldStore {
public:
    /// One for each emitter. A full field stands in for a lesser one. If cancelled, some are null.
    AlarmFields fieldsOf(const Enclosure& enclosure, std::span<const Emitter> emitters, const OpenDoors& doors,
                         const Effort& effort);

    /// How many fields have been traced.
    Index traced() const;

private:
    std::shared_ptr<const AlarmField> find(std::uint64_t key, Detail detail) const;

    mutable std::mutex mutex_;
    std::map<std::pair<std::uint64_t, Detail>, std::weak_ptr<const AlarmField>> fields_;
    /// The newest full fields are held here too, so that neither an undo nor a cancelled bake wastes them.
    std::deque<std::shared_ptr<const AlarmField>> newest_;
    Index traced_ = 0;
};

}  // namespace earshot
