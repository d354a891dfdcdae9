#include "core/acoustics/propagation/field_store.h"

#include "core/acoustics/propagation/tracer.h"
#include "core/base/hash.h"

namespace earshot {
namespace {

constexpr Index kMostHeld = 128;

std::uint64_t fieldKey(const Enclosure& enclosure, const Emitter& emitter, const OpenDoors& doors) {
    Hash hash;
    hash.addWord(enclosure.hash).addWord(doors.hash()).addWord(emitter.place.space);
    for (const Vec3 vector : {emitter.place.at, emitter.axis}) {
        hash.addNumber(vector.x).addNumber(vector.y).addNumber(vector.z);
    }
    for (const double step_db : emitter.pattern_db) {
        hash.addNumber(step_db);
    }
    return hash.value();
}

}  // namespace

void Effort::forEachTask(Index count, const std::function<void(Index)>& task) const {
    if (threads != nullptr) {
        threads->forEachTask(count, task);
        return;
    }
    for (Index i = 0; i < count; ++i) {
        task(i);
    }
}

std::shared_ptr<const AlarmField> FieldStore::find(std::uint64_t key, Detail detail) const {
    const std::scoped_lock lock(mutex_);
    for (const Detail enough : {Detail::Full, detail}) {
        const auto found = fields_.find({key, enough});
        if (std::shared_ptr<const AlarmField> field = found != fields_.end() ? found->second.lock() : nullptr) {
            return field;
        }
    }
    return nullptr;
}

AlarmFields FieldStore::fieldsOf(const Enclosure& enclosure, std::span<const Emitter> emitters, const OpenDoors& doors,
                                 const Effort& effort) {
    AlarmFields fields(emitters.size());
    effort.forEachTask(emitters.size(), [&](Index i) {
        const std::uint64_t key = fieldKey(enclosure, emitters[i], doors);
        fields[i] = find(key, effort.detail);
        if (fields[i] || effort.cancelled.stop_requested()) {
            return;
        }
        if (std::optional<AlarmField> field =
                traceField(enclosure, emitters[i], doors, effort.detail, effort.cancelled)) {
            fields[i] = std::make_shared<const AlarmField>(std::move(*field));
            const std::scoped_lock lock(mutex_);
            fields_[{key, effort.detail}] = fields[i];
            ++traced_;
            if (effort.detail == Detail::Full) {
                newest_.push_front(fields[i]);
                newest_.resize(std::min(newest_.size(), kMostHeld));
            }
        }
    });
    const std::scoped_lock lock(mutex_);
    std::erase_if(fields_, [](const auto& entry) { return entry.second.expired(); });
    return fields;
}

Index FieldStore::traced() const {
    const std::scoped_lock lock(mutex_);
    return traced_;
}

}  // namespace earshot
