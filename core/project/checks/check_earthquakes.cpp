#include "core/project/checks/check_earthquakes.h"

namespace earshot {
namespace {

class EarthquakeCheck {
public:
    EarthquakeCheck(const Scene& scene, const NamedIds& ids, Problems& problems)
        : scene_(scene), ids_(ids), problems_(problems) {}

    void run() {
        earthquakes_.add(scene_.earthquakes, problems_);
        lifts_ = checkList(scene_.lifts);
        checkList(scene_.debris);
        checkList(scene_.railings);
        checkList(scene_.extinguishers);
        checkList(scene_.grounds);
        checkList(scene_.safe_zones);
        checkList(scene_.triggers);
        std::ranges::for_each(scene_.earthquakes, [this](const Earthquake& earthquake) { check(earthquake); });
        std::ranges::for_each(scene_.debris, [this](const Debris& debris) { check(debris); });
        std::ranges::for_each(scene_.triggers, [this](const Trigger& trigger) { check(trigger); });
        std::ranges::for_each(scene_.groups, [this](const Group& group) { check(group); });
    }

private:
    template <class T>
    Ids checkList(const std::vector<T>& objects) {
        Ids ids;
        ids.add(objects, problems_);
        for (const T& object : objects) {
            checkStoreyOf(object, scene_, ids_.storeys, problems_);
        }
        return ids;
    }

    void requireLeaf(const std::string& id, std::string_view key, const Subject& user) {
        const auto is_opening = [&id](const Storey& storey) {
            const Index door = indexOf(storey.doors, id);
            return door != kNone && !storey.doors[door].hasLeaf();
        };
        if (ids_.doors.require(id, key, user, problems_) && std::ranges::any_of(scene_.storeys, is_opening)) {
            problems_.error(user,
                            fmt::format("'{}' names '{}', which has no leaf. Debris can block an opening.", key, id));
        }
    }

    void check(const Earthquake& earthquake) {
        const Subject subject = subjectOf(earthquake);
        for (const std::string& door : earthquake.jams) {
            requireLeaf(door, "jams", subject);
        }
        for (const std::string& lift : earthquake.breaks) {
            lifts_.require(lift, "breaks", subject, problems_);
        }
        for (const std::string& fire : earthquake.ignites) {
            ids_.fires.require(fire, "ignites", subject, problems_);
        }
    }

    void check(const Debris& debris) {
        if (!debris.earthquake.empty()) {
            earthquakes_.require(debris.earthquake, "earthquake", subjectOf(debris), problems_);
        } else if (scene_.earthquakes.empty()) {
            problems_.warn(subjectOf(debris), "The scene has no earthquake, so it never falls.");
        }
    }

    void check(const Trigger& trigger) {
        const Subject subject = subjectOf(trigger);
        if (!trigger.touching.empty()) {
            ids_.obstacles.require(trigger.touching, "touching", subject, problems_);
        } else if (trigger.moves_by) {
            problems_.error(subject, "It has 'moves_by', but 'touching' names no obstacle to move.");
        }
        if (!trigger.unlocks.empty()) {
            requireLeaf(trigger.unlocks, "unlocks", subject);
        }
        if (trigger.message.empty() && !trigger.sound && !trigger.moves_by && trigger.unlocks.empty() &&
            !trigger.starts_alarm) {
            problems_.warn(subject, "It does nothing. Give it a message, or something to move or work.");
        }
    }

    void check(const Group& group) {
        const Subject subject = subjectOf(group);
        const Personality& personality = group.personality;
        const bool is_parent = personality.identity == Identity::Parent;
        if (personality.children.empty()) {
            if (is_parent) {
                problems_.warn(subject, "They are parents, but 'children' names no group.");
            }
        } else if (ids_.groups.require(personality.children, "children", subject, problems_)) {
            const Identity theirs = scene_.groups[indexOf(scene_.groups, personality.children)].personality.identity;
            if (!is_parent) {
                problems_.warn(subject, "'children' has no effect unless 'identity' is parent.");
            } else if (theirs == Identity::Parent || theirs == Identity::Nurse) {
                problems_.error(subject, fmt::format("'children' names '{}', who are {}s themselves.",
                                                     personality.children, nameOf(theirs)));
            }
        }
        if (group.tries_lifts > 0 && scene_.lifts.empty()) {
            problems_.warn(subject, "'tries_lifts' has no effect, as the scene has no lift.");
        }
    }

    const Scene& scene_;
    const NamedIds& ids_;
    Problems& problems_;
    Ids earthquakes_;
    Ids lifts_;
};

}  // namespace

void checkEarthquakeParts(const Scene& scene, const NamedIds& ids, Problems& problems) {
    EarthquakeCheck(scene, ids, problems).run();
}

}  // namespace earshot
