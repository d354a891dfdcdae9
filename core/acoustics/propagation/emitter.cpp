#include "core/acoustics/propagation/emitter.h"

#include "core/acoustics/propagation/ray_random.h"

namespace earshot {
namespace {

/// Interpolates a pattern that is the same all round its axis, at the angle with this cosine.
double patternGain(std::span<const double> pattern_db, double cosine) {
    if (pattern_db.size() < 2) {
        return 1;
    }
    const double steps =
        std::acos(std::clamp(cosine, -1.0, 1.0)) / std::numbers::pi * static_cast<double>(pattern_db.size() - 1);
    const Index before = std::min(static_cast<Index>(steps), pattern_db.size() - 2);
    return toEnergy(std::lerp(pattern_db[before], pattern_db[before + 1], steps - static_cast<double>(before)));
}

std::optional<CoverageAngles> coverageAnglesOf(const Loudspeaker& loudspeaker) {
    constexpr Range kAngleRangeDeg{5, 360};
    const std::optional<OctaveValues> either =
        loudspeaker.horizontal_deg ? loudspeaker.horizontal_deg : loudspeaker.vertical_deg;
    if (!either) {
        return std::nullopt;
    }
    return CoverageAngles{octavesOf(*either, kAngleRangeDeg),
                          octavesOf(loudspeaker.vertical_deg.value_or(*either), kAngleRangeDeg)};
}

}  // namespace

Octaves Emitter::gainsToward(Vec3 direction, double factor) const {
    if (!balloon && !angles) {
        return Octaves(factor * patternGain(pattern_db, dot3(axis, direction)));
    }
    const Vec3 own{dot3(axis, direction), dot3(left, direction), dot3(cross3(axis, left), direction)};
    return (angles ? angles->gainsToward(own) : balloon->gainsToward(own)) * factor;
}

Octaves Emitter::meanGains(double factor) const {
    constexpr int kSteps = 512;
    if (balloon || angles) {
        Octaves sum;
        for (Index i = 0; i < kSteps; ++i) {
            sum += gainsToward(onSphere(i, kSteps), factor / kSteps);
        }
        return sum;
    }
    // Equal steps of the cosine take equal shares of the sphere.
    double sum = 0;
    for (int i = 0; i < kSteps; ++i) {
        sum += patternGain(pattern_db, 1 - (2.0 * i + 1) / kSteps);
    }
    return Octaves(factor * sum / kSteps);
}

Emitter emitterOf(const Alarm& alarm, const AirPoint& place, std::shared_ptr<const Balloon> balloon) {
    const std::optional<CoverageAngles> angles =
        alarm.loudspeaker && !balloon ? coverageAnglesOf(*alarm.loudspeaker) : std::nullopt;
    if (!alarm.isAimed() && !balloon && !angles) {
        return {.place = place};
    }
    const double tilt_rad = toRadians(alarm.isAimed() ? alarm.tilt_deg.value_or(0) : 90);
    const Vec2 facing = directionAt(toRadians(alarm.facing_deg.value_or(0)));
    Emitter emitter{.place = place, .axis = raised(facing * std::cos(tilt_rad), -std::sin(tilt_rad))};
    if (balloon || angles) {
        emitter.balloon = std::move(balloon);
        emitter.angles = angles;
        emitter.left = raised(leftOf(facing), 0);
        return emitter;
    }
    emitter.pattern_db = alarm.directivity_db;
    if (emitter.pattern_db.size() < 2) {
        // One measured sounder to 75°, and an assumption beyond: see docs/acoustics.md.
        emitter.pattern_db = {0, -2, -4.3, -6, -8, -10, -10};
    }
    const auto clamped_db = [](double step_db) {
        return std::clamp(step_db, kDirectivityRangeDb.least, kDirectivityRangeDb.most);
    };
    // The alarm's level is that on its axis, so the pattern must add nothing there.
    const double axis_db = clamped_db(emitter.pattern_db.front());
    for (double& step_db : emitter.pattern_db) {
        step_db = clamped_db(step_db) - axis_db;
    }
    return emitter;
}

// Walls and old ears take more from high octaves than from low, so only those above the strongest get fewer rays.
Octaves raySharesFor(const Octaves& energy) {
    Index strongest = 0;
    Index sounding = 0;
    for (Index octave = 0; octave < kOctaveCount; ++octave) {
        strongest = energy[octave] > energy[strongest] ? octave : strongest;
        sounding += energy[octave] > 0 ? 1U : 0U;
    }
    // Each ray carries every octave, so one that is alone lacks the rays that the others would add.
    constexpr double kAloneEffort = 1.25;
    return Octaves::from([&](Index octave) {
        if (energy[octave] <= 0 || sounding == 1) {
            return energy[octave] > 0 ? kAloneEffort : 0;
        }
        // The steps are coarse, so that a small change of spectrum traces nothing again.
        const double halvings = std::floor(std::log2(energy[strongest] / energy[octave]) / 1.5);
        return octave > strongest ? std::exp2(-std::min(halvings, 2.0)) : 1;
    });
}

}  // namespace earshot
