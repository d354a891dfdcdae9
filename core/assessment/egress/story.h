#pragma once

#include "core/occupants/decision/combination.h"
#include "core/simulation/simulation.h"

namespace earshot {

// What one person has perceived, concluded and done, in words. `until` leaves out that tick and all later ones.

std::span<const Percept> perceptsOf(const Awareness& awareness, Tick until);
/// Null if they had none by then.
const Verdict* verdictOf(const Awareness& awareness, Tick until);
/// By their group's knowledge base as it is now.
std::vector<Belief> beliefsOf(const World& world, const State& state, Index person, Tick until);
/// The nodes of the scene's tree that led to their action. Empty if the tree has not been asked.
std::vector<const Branch*> treePathOf(const World& world, const State& state, Index person, Tick until);

/// "saw flames"
std::string perceptText(const Percept& percept);
/// "told of a smell by person 3"
std::string hearsayText(Clue clue, Index teller);
/// "sight: no → smell: yes → investigate"
std::string pathText(std::span<const Branch* const> path);
/// "carry on"
std::string_view actionPhrase(Action action);

struct Happening {
    Tick tick = 0;
    std::string text{};
};
/// In the order of time.
std::vector<Happening> storyOf(const World& world, const State& state, Index person, Tick until);

/// One sentence, for the state's tick. Empty for someone who is out.
std::string whyInside(const World& world, const State& state, Index person);

/// What took most of a person's life: "debris", "heat", ...
std::string_view harmPhrase(const Exposure& exposure, const Traits& traits);

}  // namespace earshot
