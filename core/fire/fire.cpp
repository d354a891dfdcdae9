#include "core/fire/fire.h"

#include <algorithm>
#include <numbers>

namespace earshot {
namespace {

constexpr double kPainThresholdKwPerM2 = 2.5;

/// The coefficient α of the t-squared HRR curve.
double growthKwPerS2(const Fire& fire) {
    return std::array{0.00293, 0.01172, 0.0469, 0.1876}[static_cast<Index>(fire.growth)];
}

}  // namespace

double hrrKw(const Fire& fire, double time_s) {
    const double burning_s = std::max(0.0, time_s - fire.start_s);
    return time_s >= fire.out_s.value_or(kInfinity)
               ? 0
               : std::min(fire.peak_kw, growthKwPerS2(fire) * burning_s * burning_s);
}

double heatReleasedKj(const Fire& fire, double time_s) {
    const double burning_s = std::max(0.0, std::min(time_s, fire.out_s.value_or(kInfinity)) - fire.start_s);
    const double growing_s = std::min(burning_s, std::sqrt(fire.peak_kw / growthKwPerS2(fire)));
    return growthKwPerS2(fire) * growing_s * growing_s * growing_s / 3 + fire.peak_kw * (burning_s - growing_s);
}

double flameRadiusM(double hrr_kw) {
    constexpr double kHrrPerAreaKwPerM2 = 500;
    return std::sqrt(hrr_kw / kHrrPerAreaKwPerM2 / std::numbers::pi);
}

double flameHeightM(double hrr_kw) {
    return std::max(0.0, 0.235 * std::pow(hrr_kw, 0.4) - 1.02 * 2 * flameRadiusM(hrr_kw));
}

double plumeMassFlowKgPerS(double convected_kw, double height_m) {
    return height_m > 0.166 * std::pow(convected_kw, 0.4)
               ? 0.071 * std::cbrt(convected_kw) * std::pow(height_m, 5.0 / 3) + 0.0018 * convected_kw
               : 0.032 * std::pow(convected_kw, 0.6) * height_m;
}

double radiantFluxKwPerM2(double hrr_kw, double distance_m) {
    const double apart_m = std::max({distance_m, flameRadiusM(hrr_kw), 0.5});
    return kRadiativeFraction * hrr_kw / (4 * std::numbers::pi * apart_m * apart_m);
}

double painThresholdRadiusM(double hrr_kw) {
    return std::sqrt(kRadiativeFraction * hrr_kw / (4 * std::numbers::pi * kPainThresholdKwPerM2));
}

double speedFactorInSmoke(double extinction_per_m) {
    return std::max(0.1, 1 - 0.057 * extinction_per_m / 0.706);
}

double coFedPerS(double co_ppm) {
    return co_ppm > 0 ? 2.764e-5 * std::pow(co_ppm, 1.036) / 60 : 0;
}

double heatFedPerS(double air_c, double radiant_kw_per_m2) {
    constexpr double kHeatFedThresholdC = 40;
    return ((air_c > kHeatFedThresholdC ? std::pow(air_c, 3.4) / 5e7 : 0) +
            (radiant_kw_per_m2 > kPainThresholdKwPerM2 ? std::pow(radiant_kw_per_m2, 1.35) / 1.33 : 0)) /
           60;
}

double smellIntensity(double odour_kg_per_m3) {
    return odour_kg_per_m3 > kOdourThresholdKgPerM3 ? 20 * std::log10(odour_kg_per_m3 / kOdourThresholdKgPerM3) : 0;
}

}  // namespace earshot
