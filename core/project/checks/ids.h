#pragma once

#include <set>

#include <fmt/core.h>

#include "core/base/spelling.h"
#include "core/project/checks/check_scene.h"

// Private to this folder.

namespace earshot {

/// The ids of one kind of object.
class Ids {
public:
    template <class T>
    void add(const std::vector<T>& objects, Problems& problems) {
        kind_ = Table<T>::kKind;
        for (Index i = 0; i < objects.size(); ++i) {
            const T& object = objects[i];
            if (object.id.empty()) {
                if (!isUnread(object.unread, "id")) {
                    problems.error(subjectOf(object, i), "'id' is empty.");
                }
            } else if (!ids_.insert(object.id).second) {
                problems.error(subjectOf(object), fmt::format("Another {} has the same id.", kind_));
            }
        }
    }

    bool require(const std::string& id, std::string_view key, const Subject& user, Problems& problems) const {
        if (ids_.contains(id)) {
            return true;
        }
        // Each hint compares the name with every id, which thousands of wrong names would take minutes over.
        constexpr Index kMostHinted = 100;
        const std::string hint = problems.all().size() < kMostHinted
                                     ? suggestion(id, std::vector<std::string_view>(ids_.begin(), ids_.end()))
                                     : "";
        problems.error(user, fmt::format("'{}' names '{}', and there is no such {}.{}", key, id, kind_, hint));
        return false;
    }

private:
    std::string_view kind_ = "object";
    std::set<std::string_view> ids_;
};

/// The kinds of object that others name.
struct NamedIds {
    Ids storeys;
    Ids rooms;
    Ids doors;
    Ids points;
    Ids groups;
    Ids fires;
    Ids obstacles;
};

/// An object must name a storey, unless there is only one.
template <class T>
void checkStoreyOf(const T& object, const Scene& scene, const Ids& storeys, Problems& problems) {
    if (!object.storey.empty()) {
        storeys.require(object.storey, "storey", subjectOf(object), problems);
    } else if (scene.storeys.size() > 1 && !isUnread(object.unread, "storey")) {
        problems.error(subjectOf(object), "'storey' is missing, and the scene has more than one.");
    }
}

}  // namespace earshot
