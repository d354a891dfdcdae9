#include "core/alarm_system/sensor_response.h"

#include <utility>

#include <fmt/core.h>

#include "core/alarm_system/response_figures.h"
#include "core/project/fire_defaults.h"

namespace earshot {
namespace {

double perMOf(double percent_per_m) {
    return -std::log1p(-percent_per_m / 100);
}

double percentPerMOf(const Detector& detector) {
    return detector.trips_percent_per_m.value_or(kDefaultSmokeThresholdPercentPerM);
}

// The dead time is waited out after the chamber has filled, and not before, so that no history need be kept.
bool fillChamber(const EntryLag& lag, double outside, double threshold, double speed_mps, double step_s,
                 SensorState& state) {
    if (outside == 0 && state.chamber == 0) {
        return false;
    }
    const double filling_s = lag.filling_factor * std::pow(speed_mps, lag.filling_power);
    state.chamber = std::lerp(outside, state.chamber, filling_s > 0 ? std::exp(-step_s / filling_s) : 0);
    if (state.waited) {
        *state.waited += step_s / (lag.dead_factor * std::pow(speed_mps, lag.dead_power));
    } else if (state.chamber >= threshold) {
        state.waited = 0;
    }
    return state.waited.value_or(0) >= 1 - 1e-9;
}

/// Heskestad and Bill's equation for a heat-sensing element, whose mount stays at `mount_c`. Returns its rate of rise.
double heatElement(double rti, double c_factor, double mount_c, const SensedGas& gas, double step_s,
                   std::optional<double>& element_c) {
    const double before_c = element_c.value_or(gas.temperature_c);
    const double convection = std::sqrt(gas.speed_mps);
    const double settled_c = (convection * gas.temperature_c + c_factor * mount_c) / (convection + c_factor);
    const double after_c = settled_c == before_c
                               ? before_c
                               : std::lerp(settled_c, before_c, std::exp(-(convection + c_factor) * step_s / rti));
    element_c = after_c;
    return (after_c - before_c) / step_s;
}

// Obscuration alone is far too early for a flaming fire. The smoke must also be as warm as it was when detectors of the
// kind operated in tests, unless it stays for a long time.
bool respondToSmoke(const Detector& detector, const SensedGas& gas, double step_s, SensorState& state) {
    const bool is_ionisation = detector.kind == DetectorKind::Ionisation;
    heatElement(kChamberRti, 0, 0, gas, step_s, state.chamber_c);
    if (!fillChamber(is_ionisation ? kIonisationLag : kPhotoelectricLag, gas.extinction_per_m,
                     detectorThresholdPerM(detector), gas.speed_mps, step_s, state)) {
        return false;
    }
    const double waited_s = std::exchange(state.smoky_s, state.smoky_s + step_s);
    return waited_s >= kLongestWaitS ||
           state.chamber_c >= state.coolest_c + (is_ionisation ? kIonisationRiseK : kPhotoelectricRiseK);
}

bool respondToHeat(const Detector& detector, const SensedGas& gas, double step_s, SensorState& state) {
    // A brief gust of warm air is no fire. This is an assumption.
    constexpr double kLeastRiseK = 10;
    const double rise_k_per_min = 60 * heatElement(detector.rti, 0, 0, gas, step_s, state.element_c);
    const double element_c = state.element_c.value_or(0);
    return element_c >= detector.activation_c ||
           (detector.kind != DetectorKind::Heat && rise_k_per_min >= detector.rise_k_per_min &&
            element_c >= state.coolest_c + kLeastRiseK);
}

}  // namespace

double detectorThresholdPerM(const Detector& detector) {
    return perMOf(percentPerMOf(detector));
}

bool respond(const Detector& detector, const SensedGas& gas, double step_s, SensorState& state) {
    state.coolest_c = std::min(state.coolest_c, gas.temperature_c);
    switch (detector.kind) {
        case DetectorKind::Photoelectric:
        case DetectorKind::Ionisation:
            return respondToSmoke(detector, gas, step_s, state);
        case DetectorKind::Heat:
        case DetectorKind::RateOfRise:
            return respondToHeat(detector, gas, step_s, state);
        case DetectorKind::CarbonMonoxide:
            return fillChamber(kMonoxideLag, gas.co_ppm, detector.trips_co_ppm, gas.speed_mps, step_s, state);
        case DetectorKind::MultiSensor:
            return respondToSmoke(detector, gas, step_s, state) || respondToHeat(detector, gas, step_s, state);
        case DetectorKind::Beam:
            break;
    }
    return fillChamber(kBeamLag, gas.extinction_per_m * distance(detector.at, detector.to.value_or(detector.at)),
                       perMOf(detector.trips_percent), gas.speed_mps, step_s, state);
}

bool respond(const Sprinkler& sprinkler, const SensedGas& gas, double step_s, SensorState& state) {
    state.coolest_c = std::min(state.coolest_c, gas.temperature_c);
    heatElement(sprinkler.rti, sprinkler.c_factor, state.coolest_c, gas, step_s, state.element_c);
    return state.element_c >= sprinkler.activation_c;
}

std::string detectorText(const Detector& detector) {
    constexpr std::array<std::string_view, Names<DetectorKind>::kNames.size()> kKinds{
        "photoelectric smoke", "ionisation smoke", "heat", "rate-of-rise heat",
        "carbon monoxide",     "multi-sensor",     "beam"};
    std::string text = fmt::format("{} detector", kKinds[static_cast<Index>(detector.kind)]);
    const auto add = [&](std::string_view key, const std::string& setting) {
        text += detector.uses(key) ? ", " + setting : "";
    };
    add("trips_percent_per_m", fmt::format("trips at {:g}%/m", percentPerMOf(detector)));
    add("activation_c", fmt::format("{:g} °C, RTI {:g} √(m·s)", detector.activation_c, detector.rti));
    add("rise_k_per_min", fmt::format("{:g} K/min", detector.rise_k_per_min));
    add("trips_co_ppm", fmt::format("trips at {:g} ppm", detector.trips_co_ppm));
    add("trips_percent", fmt::format("trips at {:g}% over {:.1f} m", detector.trips_percent,
                                     distance(detector.at, detector.to.value_or(detector.at))));
    return text;
}

}  // namespace earshot
