#pragma once

#include "core/occupants/perception/emotion_contagion.h"

// The emotion model, after the earthquake evacuation paper. None of it is calibrated; docs/emotion.md says which parts
// come from that paper.

namespace earshot {

/// The influences on an occupant's emotions, apart from other people.
struct EmotionStimulus {
    /// The magnitude of the earthquake in progress; zero if there is none.
    double magnitude = 0;
    /// The distance to the nearest flames that the occupant has seen.
    double danger_m = kInfinity;
    /// The fraction of the walk to safety that is done; empty indoors.
    std::optional<double> progress{};
};

/// Returns fear by equation 1 of the earthquake evacuation paper, in which `distance_share` is d/D.
double fearOf(double distance_share, double magnitude, double mean_fear);

/// Advances the emotions of an occupant who is aware by one perception period.
void updateEmotion(Feeling& feeling, const Traits& traits, const EmotionStimulus& stimulus,
                   const ObservedEmotions& observed);

/// Sets the speed factor and the attraction that follow from an occupant's emotions. Neither applies on a stair.
void applyEmotionToWalking(Feeling& feeling, const ObservedEmotions& observed, Vec2 direction, bool is_on_stair);

/// Returns the caveat that must accompany any result of this scene; empty if emotion is off.
std::string_view emotionCaveatOf(const Scene& scene);

}  // namespace earshot
