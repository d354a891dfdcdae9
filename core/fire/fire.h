#pragma once

#include "core/project/objects/hazards.h"

namespace earshot {

// Correlations for the heat release rate (HRR), flames, plume, visibility and fractional effective dose (FED).
// docs/fire.md gives the source of each.

inline constexpr double kAmbientC = 20;
inline constexpr double kAmbientK = kAmbientC + 273.15;
inline constexpr double kAirKgPerM3 = 1.2;
/// The fraction of the HRR that is radiated. The rest is convected into the plume.
inline constexpr double kRadiativeFraction = 0.35;
/// The mass extinction coefficient of soot: the extinction coefficient is this times the soot density.
inline constexpr double kMassExtinctionM2PerKg = 8700;
/// The visibility in metres is this factor divided by the extinction coefficient.
inline constexpr double kVisibilityFactor = 3;
/// The lowest extinction coefficient that an occupant notices by eye.
inline constexpr double kNoticeableSmokePerM = 0.1;
/// The lowest odour concentration that can be smelt. Odour is measured as the mass of soot released with it.
inline constexpr double kOdourThresholdKgPerM3 = 1e-8;

/// The heat release rate (HRR) of a t-squared fire. It grows as αt² from ignition up to its peak, and is zero once the
/// fire is out.
double hrrKw(const Fire& fire, double time_s);
/// The total heat released up to a time, which is the integral of the HRR.
double heatReleasedKj(const Fire& fire, double time_s);

/// The radius of the base of the flames, for an assumed HRR per unit area of 500 kW/m².
double flameRadiusM(double hrr_kw);
/// The flame height by Heskestad's correlation, 0.235 Q^0.4 − 1.02 D.
double flameHeightM(double hrr_kw);
/// The mass flow of a fire's plume at a height above the fire, by Heskestad's entrainment correlation as NFPA 92 gives
/// it.
double plumeMassFlowKgPerS(double convected_kw, double height_m);
/// The radiant heat flux at a distance from a fire, as a point source. It rises no further within the flames or within
/// 0.5 m.
double radiantFluxKwPerM2(double hrr_kw, double distance_m);
/// The distance from a fire at which the radiant heat flux reaches the pain threshold of 2.5 kW/m².
double painThresholdRadiusM(double hrr_kw);

/// The factor by which smoke reduces walking speed, from the FDS+Evac guide. It is never below 0.1.
double speedFactorInSmoke(double extinction_per_m);
/// The rate at which carbon monoxide adds to the toxic fractional effective dose (FED), after Purser. An FED of 1
/// incapacitates half of people.
double coFedPerS(double co_ppm);
/// The rate at which hot air above 40 °C and radiation above 2.5 kW/m² add to the thermal FED, after Purser.
double heatFedPerS(double air_c, double radiant_kw_per_m2);

/// The perceived intensity of an odour: zero at the odour threshold, and 20 more for each tenfold concentration.
double smellIntensity(double odour_kg_per_m3);

}  // namespace earshot
