#pragma once

#include "core/assessment/sound/comparison.h"

namespace earshot {

inline constexpr Index kFewestReadingsToFit = 4;

/// Corrections to the losses of doors, walls and slabs that best explain a scene's meter readings.
struct LossFit {
    double door_db = 0;
    double wall_db = 0;
    double slab_db = 0;
    /// The number of readings used, and their root-mean-square error with no correction and with these.
    Index readings = 0;
    double rms_before_db = 0;
    double rms_fitted_db = 0;
    /// For each of the scene's readings, its error when it is left out of the fit. It is missing for one in no room.
    std::vector<std::optional<double>> left_out_errors_db{};
    double rms_left_out_db = 0;

    /// Whether the fit predicts readings that it has not seen better than no correction does.
    bool isBetter() const { return rms_left_out_db < rms_before_db; }
    /// Puts the corrections in a scene's settings.
    void applyTo(Scene& scene) const;
};

/// Fits the corrections by least squares, with a preference for the losses as given. Throws InputError under the direct
/// model, or if there are too few readings. It traces the sound several times, and gives nothing if cancelled.
std::optional<LossFit> fitLosses(const World& world, const TraceOptions& tracing);

/// States a fit's corrections and errors in a few sentences.
std::string summaryText(const LossFit& fit);

}  // namespace earshot
