#pragma once

#include "core/project/scene.h"

namespace earshot {

/// Both catalogues, with the entries of `own` first and in place of any of the same name.
Catalogue overlaid(Catalogue own, const Catalogue& others);

/// Replaces each entry that `installed` has with other figures or words, and gives their names.
std::vector<std::string> updateEntries(Catalogue& own, const Catalogue& installed);

/// The scene's own entries, and those of `installed` that it uses. It reports each name that is in neither.
Catalogue catalogueOf(const Scene& scene, const Catalogue& installed, Problems& problems);

/// Those of a scene's entries that it uses, in the order in which it names them.
Catalogue entriesUsedBy(const Scene& scene, const Catalogue& entries);

/// By NAME@EDITION, or else the first with that NAME. Null if there is none.
const RuleSet* findRules(const Catalogue& catalogue, std::string_view name);
/// "There is no rule set ...", with those that there are.
std::string noSuchRulesText(const Catalogue& catalogue, std::string_view name);
/// The same rules, with each requirement on the signal that they leave out taken from the installed rule set of the
/// same name. A copy in an older scene thus asks no less than the catalogue's does.
RuleSet completedRules(RuleSet rules, const Catalogue& installed);
/// Makes these the rules of the scene, which keeps a copy of them.
void useRules(Scene& scene, const RuleSet& rules);

/// A use that the catalogue lacks counts as the general one, unless it names or misspells a stricter one.
const UseEntry& useOf(const Room& room, const Catalogue& catalogue);
double ambientDba(const Room& room, const Catalogue& catalogue);

/// A group's event knowledge base: the kinds that it knows, as its own beliefs change them and add to them.
std::vector<EventKind> eventsKnownTo(const Group& group, const Catalogue& catalogue);

/// Gives an alarm the figures of a device, and keeps its name, place, aim and start.
void fitDevice(Alarm& alarm, const Device& device);

/// "520 Hz square, temporal-3"
std::string soundText(const Sound& sound);
/// "85 dBA at 10ft, 520 Hz square; 177 cd strobe"
std::string deviceText(const Alarm& alarm);

/// "alarm-7": the first such name that is free, counting from the number of objects.
template <class Objects>
std::string freeId(const Objects& objects, std::string_view stem) {
    for (Index number = objects.size() + 1;; ++number) {
        std::string id = std::string(stem) + '-' + std::to_string(number);
        if (indexOf(objects, id) == kNone) {
            return id;
        }
    }
}

}  // namespace earshot
