#pragma once

#include <map>

#include "core/acoustics/propagation/enclosure.h"

namespace earshot {

/// An enclosure on its way to being made. Private to this folder; the steps below run in order.
struct EnclosureDraft {
    const EnclosureInput& input;
    const Building& building;
    Enclosure enclosure{};
    /// By storey: where stairs stand on it, reach it or pass through it. No wall stands there.
    std::vector<Polygons> stairways{};
    std::map<std::tuple<PassageKind, Index, Index, Index>, Index> passage_numbers{};

    /// Adds a piece, of `piece.area_m2` around `piece.centre`, to its passage, and gives that passage's number.
    Index addToPassage(const Passage& piece);
};

/// What is reflected and what passes cannot together be more than what falls.
inline Octaves reflectionBeside(const Octaves& reflection, const Octaves& transmission) {
    return Octaves::from([&](Index octave) { return std::min(reflection[octave], 1 - transmission[octave]); });
}

/// How far inside a space a ray starts.
inline constexpr double kRayInsetM = 0.002;

void addSpaces(EnclosureDraft& draft);
void addWallPanels(EnclosureDraft& draft);
void addSlabPanels(EnclosureDraft& draft);

}  // namespace earshot
