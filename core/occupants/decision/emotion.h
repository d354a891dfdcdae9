#pragma once

#include "core/occupants/perception/emotion_contagion.h"

// The earthquake paper's emotion. None of it is calibrated: docs/emotion.md says which parts are the paper's.

namespace earshot {

/// What moves a person, besides the faces around them.
struct Stir {
    /// Of the shaking now; zero if there is none.
    double magnitude = 0;
    /// To the nearest flames that they have seen.
    double danger_m = kInfinity;
    /// Outdoors: how much of the way to safety is behind them.
    std::optional<double> progress{};
};

/// The paper's equation 1. `distance_share` is its d/D.
double fearOf(double distance_share, double magnitude, double mean_fear);

/// Moves the feeling of someone who is aware on by one perception period.
void feel(Feeling& feeling, const Traits& traits, const Stir& stir, const Faces& faces);

/// Sets the speed and the pull that follow from a feeling. Nobody hurries or strays on a stair.
void bearOnWalking(Feeling& feeling, const Faces& faces, Vec2 direction, bool is_on_stair);

/// What must be said beside any result of this scene. Empty if emotion is off.
std::string_view emotionCaveatOf(const Scene& scene);

}  // namespace earshot
