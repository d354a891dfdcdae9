#include "core/assessment/sound/comparison.h"

#include <fmt/core.h>

namespace earshot {

ReadingsComparison compareReadings(const World& world) {
    const PointListener meter(world, {});
    ReadingsComparison comparison;
    double sum_db = 0;
    double sum_of_squares = 0;
    for (const Reading& reading : world.scene.readings) {
        std::optional<double>& predicted_dba = comparison.predicted_dba.emplace_back();
        const Index storey = world.scene.findStorey(reading.storey);
        if (storey == kNone || !isInRange(reading.at)) {
            continue;
        }
        try {
            const PointSound sound = meter.at(listeningPoint(world, storey, raised(reading.at, reading.height_m)));
            const double level_dba = toDecibels(toEnergy(sound.level_dba) + toEnergy(sound.ambient_dba.value_or(0)));
            predicted_dba = level_dba;
            ++comparison.compared;
            sum_db += level_dba - reading.level_dba;
            sum_of_squares += std::pow(level_dba - reading.level_dba, 2);
        } catch (const InputError& error) {
            comparison.warnings.warn(subjectOf(reading), error.problem().message);
        }
    }
    const auto count = static_cast<double>(std::max<Index>(comparison.compared, 1));
    comparison.mean_error_db = sum_db / count;
    comparison.rms_error_db = std::sqrt(sum_of_squares / count);
    return comparison;
}

std::string summaryText(const ReadingsComparison& comparison) {
    if (comparison.compared == 0) {
        return "No reading can be compared.";
    }
    return fmt::format(
        "Over {} reading{}, the model is {:.1f} dB {} on average, and its root-mean-square error is {:.1f} dB.",
        comparison.compared, comparison.compared == 1 ? "" : "s", std::abs(comparison.mean_error_db),
        comparison.mean_error_db > 0 ? "too loud" : "too quiet", comparison.rms_error_db);
}

}  // namespace earshot
