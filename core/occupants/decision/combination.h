#pragma once

#include <span>

#include "core/occupants/population/awareness.h"
#include "core/project/objects/senses.h"

namespace earshot {

/// That one kind of event is going on at one place. Its score is no probability.
struct Belief {
    /// Its position in the knowledge base.
    Index kind = kNone;
    /// Missing if no percept's source could be told.
    std::optional<Vec3> at{};
    double score = 0;
    /// It is among the best, of which there are as many as there are places.
    bool is_chosen = false;
};

/// How well an intensity fits what is expected of a cue, from 0 to 100.
double fitOf(const EventCue& expected, double intensity);

/// Kuiper and Wenkstern's four steps. The best belief comes first, and those that score nothing are left out. Of two
/// percepts of one thing, the later counts.
std::vector<Belief> combine(std::span<const Percept> percepts, std::span<const EventKind> lore, const Senses& senses);

/// The one that a person acts on: the best of the chosen that is dangerous, or else the best. Null if there is none.
const Belief* rulingBelief(std::span<const Belief> beliefs, std::span<const EventKind> lore);

/// Percepts that come from nearer to each other than this have one source.
inline constexpr double kOneSourceM = 3;

}  // namespace earshot
