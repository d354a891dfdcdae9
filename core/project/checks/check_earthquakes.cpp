#include "core/project/checks/check_earthquakes.h"

#include <fmt/core.h>

namespace earshot {
namespace {

void checkTrigger(const Trigger& trigger, Problems& problems) {
    if (trigger.touching.empty() && trigger.moves_by) {
        problems.error(subjectOf(trigger), "It has 'moves_by', but 'touching' names no obstacle to move.");
    }
    if (trigger.message.empty() && !trigger.sound && !trigger.moves_by && trigger.unlocks.empty() &&
        !trigger.starts_alarm) {
        problems.warn(subjectOf(trigger), "It does nothing. Give it a message, or something to move or work.");
    }
}

void checkParents(const Group& group, const Scene& scene, Problems& problems) {
    const Subject subject = subjectOf(group);
    const PersonalityProfile& personality = group.personality;
    const bool is_parent = personality.identity == Identity::Parent;
    if (personality.children.empty()) {
        if (is_parent) {
            problems.warn(subject, "They are parents, but 'children' names no group.");
        }
    } else if (const Index children = indexOf(scene.groups, personality.children); children != kNone) {
        const Identity theirs = scene.groups[children].personality.identity;
        if (!is_parent) {
            problems.warn(subject, "'children' has no effect unless 'identity' is parent.");
        } else if (theirs == Identity::Parent || theirs == Identity::Nurse) {
            problems.error(subject, fmt::format("'children' names '{}', who are {}s themselves.", personality.children,
                                                nameOf(theirs)));
        }
    }
}

}  // namespace

void checkEarthquakeParts(const Scene& scene, Problems& problems) {
    for (const Debris& debris : scene.debris) {
        if (debris.earthquake.empty() && scene.earthquakes.empty()) {
            problems.warn(subjectOf(debris), "The scene has no earthquake, so it never falls.");
        }
    }
    for (const Trigger& trigger : scene.triggers) {
        checkTrigger(trigger, problems);
    }
    for (const Group& group : scene.groups) {
        checkParents(group, scene, problems);
        if (group.tries_lifts > 0 && scene.lifts.empty()) {
            problems.warn(subjectOf(group), "'tries_lifts' has no effect, as the scene has no lift.");
        }
    }
}

}  // namespace earshot
