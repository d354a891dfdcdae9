#pragma once

#include "core/occupants/decision/combination.h"
#include "core/simulation/simulation.h"

namespace earshot {

// What one person has perceived, concluded and done, in words. `until` leaves out that tick and all later ones.

/// Returns what an occupant had perceived before `until`.
std::span<const Percept> perceptsOf(const Awareness& awareness, Tick until);
/// Returns an occupant's last decision before `until`, or null if there was none.
const Decision* latestDecisionOf(const Awareness& awareness, Tick until);
/// Returns the beliefs that an occupant's percepts support, using their group's current knowledge base.
std::vector<Belief> beliefsOf(const World& world, const State& state, Index person, Tick until);
/// Returns the nodes of the scene's decision tree that led to an occupant's action. It is empty if the tree was not
/// consulted.
std::vector<const DecisionNode*> treePathOf(const World& world, const State& state, Index person, Tick until);

/// Describes a percept, such as "saw flames".
std::string perceptText(const Percept& percept);
/// Describes information passed on by another occupant, such as "told of a smell by person 3".
std::string toldByText(Clue clue, Index teller);
/// Describes a path through the decision tree, such as "sight: no → smell: yes → investigate".
std::string pathText(std::span<const DecisionNode* const> path);
/// Returns an action in words, such as "carry on".
std::string_view actionPhrase(Action action);

/// One event in an occupant's history, in words.
struct HistoryEntry {
    Tick tick = 0;
    std::string text{};
};
/// Returns what an occupant perceived, decided and did, in chronological order.
std::vector<HistoryEntry> occupantHistoryOf(const World& world, const State& state, Index person, Tick until);

/// Explains in one sentence why an occupant is still inside at the state's tick. It is empty if they are out.
std::string whyInside(const World& world, const State& state, Index person);

/// Names the main cause of an occupant's incapacitation, such as "debris", "heat" or "carbon monoxide".
std::string_view incapacitationCause(const Exposure& exposure, const Traits& traits);

}  // namespace earshot
