#pragma once

#include "core/assessment/sound/audibility.h"

namespace earshot {

/// The scene's sound level meter readings, compared with the model's predictions.
struct ReadingsComparison {
    /// For each reading, the predicted level of the alarms and the background noise together, as a meter measures it.
    /// It is missing for a reading that is in no room.
    std::vector<std::optional<double>> predicted_dba{};
    /// The number of readings that have a prediction.
    Index compared = 0;
    /// The mean of predicted less measured. Above zero the model is too loud, which is the unsafe side.
    double mean_error_db = 0;
    double rms_error_db = 0;
    Problems warnings{};
};

/// Predicts the level at each of the scene's readings. The world's sound must have been traced.
ReadingsComparison compareReadings(const World& world);

/// States the mean and root-mean-square errors in one sentence.
std::string summaryText(const ReadingsComparison& comparison);

}  // namespace earshot
