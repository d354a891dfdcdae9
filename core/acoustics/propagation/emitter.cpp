#include "core/acoustics/propagation/emitter.h"

namespace earshot {

double Emitter::gainToward(Vec3 direction) const {
    if (pattern_db.size() < 2) {
        return 1;
    }
    const double steps = std::acos(std::clamp(dot3(axis, direction), -1.0, 1.0)) / std::numbers::pi *
                         static_cast<double>(pattern_db.size() - 1);
    const Index before = std::min(static_cast<Index>(steps), pattern_db.size() - 2);
    return toEnergy(std::lerp(pattern_db[before], pattern_db[before + 1], steps - static_cast<double>(before)));
}

double Emitter::meanGain() const {
    // Equal steps of the cosine take equal shares of the sphere.
    constexpr int kSteps = 512;
    const Emitter upright{.axis = {0, 0, 1}, .pattern_db = pattern_db};
    double sum = 0;
    for (int i = 0; i < kSteps; ++i) {
        sum += upright.gainToward({0, 0, 1 - (2.0 * i + 1) / kSteps});
    }
    return sum / kSteps;
}

Emitter emitterOf(const Alarm& alarm, const AirPoint& place) {
    if (!alarm.isAimed()) {
        return {.place = place};
    }
    const double tilt_rad = toRadians(alarm.tilt_deg.value_or(0));
    Emitter emitter{
        .place = place,
        .axis = raised(directionAt(toRadians(alarm.facing_deg.value_or(0))) * std::cos(tilt_rad), -std::sin(tilt_rad)),
        .pattern_db = alarm.directivity_db};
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

}  // namespace earshot
