#include "core/assessment/sound/loss_fit.h"

#include <fmt/core.h>

namespace earshot {
namespace {

// The three corrections are held as the X, Y and Z of a vector.

/// An assumption: a reading is good to 2 dB, and a given loss to 5 dB.
constexpr double kPriorWeight = (2.0 * 2.0) / (5.0 * 5.0);
constexpr std::array<Vec3, 3> kEachCorrection{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// One reading's error at some corrections, and how that changes with each of them.
struct LinearisedReading {
    Index reading = kNone;
    double error_db = 0;
    Vec3 slope{};
};

/// Returns the corrections that are best for a linear model, made at `at`, of all readings but the one at `left_out`.
Vec3 bestCorrections(std::span<const LinearisedReading> readings, Vec3 at, Index left_out = kNone) {
    std::array<Vec3, 3> rows{};
    std::ranges::transform(kEachCorrection, rows.begin(), [](Vec3 one) { return one * kPriorWeight; });
    Vec3 right;
    for (Index i = 0; i < readings.size(); ++i) {
        const Vec3 slope = i == left_out ? Vec3{} : readings[i].slope;
        for (Index row = 0; row < rows.size(); ++row) {
            rows[row] = rows[row] + slope * dot3(slope, kEachCorrection[row]);
        }
        right = right + slope * (dot3(slope, at) - readings[i].error_db);
    }
    // Cramer's rule.
    const Vec3 best =
        (cross3(rows[1], rows[2]) * right.x + cross3(rows[2], rows[0]) * right.y + cross3(rows[0], rows[1]) * right.z) *
        (1 / dot3(rows[0], cross3(rows[1], rows[2])));
    const auto tidy = [](double db) {
        return std::round(10 * std::clamp(db, kLossCorrectionRangeDb.least, kLossCorrectionRangeDb.most)) / 10 + 0.0;
    };
    return {tidy(best.x), tidy(best.y), tidy(best.z)};
}

class LossFitter {
public:
    LossFitter(const World& world, const TraceOptions& tracing) : world_(world), tracing_(tracing) {}

    /// Once it is cancelled, no reading has a prediction.
    ReadingsComparison compareAt(Vec3 corrections) const {
        Scene scene = world_.scene;
        LossFit{corrections.x, corrections.y, corrections.z}.applyTo(scene);
        const std::shared_ptr<const World> traced =
            withSound(*prepareWorld(std::move(scene), world_.library, &world_), tracing_);
        return traced ? compareReadings(*traced)
                      : ReadingsComparison{std::vector<std::optional<double>>(world_.scene.readings.size())};
    }

    std::vector<LinearisedReading> linearisedAt(Vec3 at) const {
        constexpr double kStepDb = 3;
        const ReadingsComparison here = compareAt(at);
        std::vector<LinearisedReading> readings;
        for (Index i = 0; i < here.predicted_dba.size(); ++i) {
            if (const std::optional<double> predicted_dba = here.predicted_dba[i]) {
                readings.push_back({i, *predicted_dba - world_.scene.readings[i].level_dba});
            }
        }
        for (const Vec3 one : std::span(kEachCorrection).first(world_.scene.storeys.size() > 1 ? 3 : 2)) {
            const double step_db = dot3(at, one) > 0 ? -kStepDb : kStepDb;
            const ReadingsComparison moved = compareAt(at + one * step_db);
            for (LinearisedReading& reading : readings) {
                const double change_db =
                    moved.predicted_dba[reading.reading].value_or(0) - here.predicted_dba[reading.reading].value_or(0);
                // More loss cannot make anything louder, so that is the noise of the rays.
                reading.slope = reading.slope + one * std::min(0.0, change_db / step_db);
            }
        }
        return readings;
    }

private:
    const World& world_;
    const TraceOptions& tracing_;
};

}  // namespace

void LossFit::applyTo(Scene& scene) const {
    assign(scene.settings, &Settings::door_correction_db, door_db);
    assign(scene.settings, &Settings::wall_correction_db, wall_db);
    assign(scene.settings, &Settings::slab_correction_db, slab_db);
}

std::optional<LossFit> fitLosses(const World& world, const TraceOptions& tracing) {
    constexpr int kMostRounds = 4;
    constexpr double kSettledDb = 0.5;
    if (!world.enclosure) {
        throw InputError(subjectOf(world.scene.settings),
                         "The direct model has no losses to fit. Set 'acoustics' to rooms.");
    }
    const LossFitter fitter(world, tracing);
    const ReadingsComparison before = fitter.compareAt({});
    if (before.compared < kFewestReadingsToFit && !tracing.cancelled.stop_requested()) {
        throw InputError(subjectOf(world.scene), fmt::format("A fit needs {} readings in rooms, and it has {}.",
                                                             kFewestReadingsToFit, before.compared));
    }
    Vec3 at;
    Vec3 best;
    std::vector<LinearisedReading> readings;
    for (int round = 0; round < kMostRounds && (round == 0 || distance3(at, best) > kSettledDb); ++round) {
        at = best;
        readings = fitter.linearisedAt(at);
        best = bestCorrections(readings, at);
    }
    LossFit fit{best.x,
                best.y,
                best.z,
                before.compared,
                before.rms_error_db,
                fitter.compareAt(best).rms_error_db,
                std::vector<std::optional<double>>(world.scene.readings.size())};
    double sum_of_squares = 0;
    for (Index i = 0; i < readings.size(); ++i) {
        const double error_db = readings[i].error_db + dot3(readings[i].slope, bestCorrections(readings, at, i) - at);
        fit.left_out_errors_db[readings[i].reading] = error_db;
        sum_of_squares += error_db * error_db;
    }
    fit.rms_left_out_db = std::sqrt(sum_of_squares / static_cast<double>(readings.size()));
    return tracing.cancelled.stop_requested() ? std::nullopt : std::optional(fit);
}

std::string summaryText(const LossFit& fit) {
    return fmt::format(
        "The best fit to {} readings changes the loss of doors by {:+.1f} dB, of walls by {:+.1f} dB and of slabs by "
        "{:+.1f} dB. The root-mean-square error goes from {:.1f} dB to {:.1f} dB, and is {:.1f} dB for readings left "
        "out of the fit{}.",
        fit.readings, fit.door_db, fit.wall_db, fit.slab_db, fit.rms_before_db, fit.rms_fitted_db, fit.rms_left_out_db,
        fit.isBetter() ? "" : ", which is no better");
}

}  // namespace earshot
