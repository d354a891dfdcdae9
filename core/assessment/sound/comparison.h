#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// The scene's meter readings against the model.
struct Comparison {
    /// By reading: the alarms and the room's noise together, as a meter takes them. Nothing for one that is in no room.
    std::vector<std::optional<double>> predicted_dba{};
    /// Of the predicted less the measured. Above zero the model is too loud, which is the unsafe side.
    Index compared = 0;
    double mean_error_db = 0;
    double rms_error_db = 0;
    Problems warnings{};
};

/// The world must have its sound.
Comparison compareReadings(const World& world);

/// One sentence on the errors.
std::string summaryText(const Comparison& comparison);

}  // namespace earshot
