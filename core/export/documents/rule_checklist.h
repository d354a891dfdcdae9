#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// Some figures of a code that a design is judged by, which the engineer must confirm against the code itself.
struct ChecklistEntry {
    /// What Documents::confirmed holds once it is ticked. It changes with the figures, which takes the tick away.
    std::string key{};
    std::string code{};
    std::string topic{};
    std::string figures{};
    std::string source{};
    bool is_confirmed = false;
};

/// Lists the figures of `rules` and of the escape rules that bear on a world, which must have no errors.
std::vector<ChecklistEntry> checklistOf(const World& world, const RuleSet& rules);

/// Says in a sentence how many of the entries are confirmed.
std::string checklistSummary(std::span<const ChecklistEntry> entries);

/// Returns the title of a rule set, with its edition.
std::string rulesTitle(const RuleSet& rules);

}  // namespace earshot
