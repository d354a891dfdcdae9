#pragma once

#include "core/project/objects/hazards.h"

namespace earshot {

// The formulas of fire and smoke. docs/fire.md gives the source of each.

inline constexpr double kAmbientC = 20;
inline constexpr double kAmbientK = kAmbientC + 273.15;
inline constexpr double kAirKgPerM3 = 1.2;
inline constexpr double kRadiantShare = 0.35;
inline constexpr double kSootM2PerKg = 8700;
/// The visibility is this over the extinction coefficient.
inline constexpr double kVisibleDepth = 3;
/// Thinner smoke is not noticed by eye.
inline constexpr double kNoticedPerM = 0.1;
/// Odour is counted as the soot that was given off with it. Less than this is not smelt.
inline constexpr double kSmeltKgPerM3 = 1e-8;

double heatReleaseKw(const Fire& fire, double time_s);
/// All that it has given off by then.
double heatReleasedKj(const Fire& fire, double time_s);

double flameRadiusM(double heat_kw);
double flameHeightM(double heat_kw);
/// The air that a plume has drawn in at a height.
double plumeKgPerS(double convected_kw, double height_m);
double radiantKwPerM2(double heat_kw, double distance_m);
/// How near to a fire its radiation starts to hurt.
double scorchingRadiusM(double heat_kw);

/// What smoke leaves of a walker's speed.
double speedShareIn(double extinction_per_m);
double coDosePerS(double co_ppm);
double heatDosePerS(double air_c, double radiant_kw_per_m2);

/// Zero at the threshold of smell, and 20 more for each tenfold concentration.
double smellIntensity(double odour_kg_per_m3);

}  // namespace earshot
