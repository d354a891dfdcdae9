#pragma once

#include <span>

#include "core/occupants/population/awareness.h"
#include "core/project/objects/senses.h"

namespace earshot {

/// The hypothesis that one kind of event is happening at one place. Its score is not a probability.
struct Belief {
    /// The index of the kind of event in the knowledge base.
    Index kind = kNone;
    /// The place of the event; empty if none of its percepts could be located.
    std::optional<Vec3> at{};
    double score = 0;
    /// The belief is among the N highest scores, where N is the number of distinct sources.
    bool is_chosen = false;
};

/// Returns how well a perceived intensity fits the range expected of a cue, from 0 to 100.
double fitOf(const EventCue& expected, double intensity);

/// Combines percepts into beliefs by the four steps of Kuiper and Wenkstern. The best belief comes first, and those
/// that score zero are left out. Of two percepts of the same thing, the later counts.
std::vector<Belief> combine(std::span<const Percept> percepts, std::span<const EventKind> knowledge_base,
                            const Senses& senses);

/// Returns the belief that an occupant acts on: the best chosen one that is dangerous, or else the best of all. It is
/// null if there are none.
const Belief* governingBelief(std::span<const Belief> beliefs, std::span<const EventKind> knowledge_base);

/// Percepts that come from closer together than this are taken to have one source.
inline constexpr double kOneSourceM = 3;

}  // namespace earshot
