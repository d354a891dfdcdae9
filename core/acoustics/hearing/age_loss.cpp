#include "core/acoustics/hearing/age_loss.h"

#include <algorithm>

#include "core/project/objects/distribution.h"

namespace earshot {
namespace {

/// The coefficients of a polynomial in the years past age 18, from the constant term up.
using Polynomial = std::array<double, 6>;

struct Coefficients {
    /// The median is alpha times the years past 18 to the power beta.
    double alpha;
    double beta;
    Polynomial spread_above;
    Polynomial spread_below;
};
using CoefficientTable = std::array<Coefficients, kTestFrequenciesHz.size()>;

// The spread below the median at 8 kHz repeats that at 6 kHz: see docs/hearing.md.
constexpr CoefficientTable kMen{{{2.50e-6,
                                  3.841,
                                  {4.63, 0.645, -8.85e-2, 3.69e-3, -5.98e-5, 3.39e-7},
                                  {3.34, 0.131, -2.02e-2, 1.12e-3, -2.28e-5, 1.57e-7}},
                                 {1.39e-4,
                                  2.832,
                                  {5.27, 0.710, -9.13e-2, 3.64e-3, -5.74e-5, 3.22e-7},
                                  {3.32, 0.230, -2.54e-2, 1.20e-3, -2.27e-5, 1.46e-7}},
                                 {4.59e-4,
                                  2.537,
                                  {4.98, 0.751, -9.20e-2, 3.68e-3, -5.84e-5, 3.28e-7},
                                  {3.43, 0.362, -4.11e-2, 1.87e-3, -3.44e-5, 2.21e-7}},
                                 {7.02e-4,
                                  2.494,
                                  {4.42, 0.714, -8.54e-2, 3.57e-3, -5.82e-5, 3.29e-7},
                                  {3.77, 0.363, -4.19e-2, 1.82e-3, -3.14e-5, 1.89e-7}},
                                 {1.56e-3,
                                  2.404,
                                  {4.10, 0.632, -7.53e-2, 3.46e-3, -5.94e-5, 3.40e-7},
                                  {4.01, 0.387, -4.47e-2, 1.87e-3, -3.02e-5, 1.69e-7}},
                                 {2.54e-3,
                                  2.350,
                                  {4.29, 0.530, -6.28e-2, 3.09e-3, -5.37e-5, 2.95e-7},
                                  {4.11, 0.405, -4.56e-2, 1.86e-3, -2.83e-5, 1.46e-7}},
                                 {3.40e-3,
                                  2.325,
                                  {4.68, 0.455, -5.52e-2, 2.95e-3, -5.30e-5, 2.92e-7},
                                  {4.09, 0.439, -4.78e-2, 1.92e-3, -2.84e-5, 1.40e-7}},
                                 {4.53e-3,
                                  2.315,
                                  {5.61, 0.363, -4.72e-2, 2.92e-3, -5.58e-5, 3.12e-7},
                                  {4.01, 0.497, -4.97e-2, 1.93e-3, -2.67e-5, 1.18e-7}},
                                 {5.06e-3,
                                  2.328,
                                  {6.62, 0.291, -4.16e-2, 2.92e-3, -5.85e-5, 3.33e-7},
                                  {4.01, 0.497, -4.97e-2, 1.93e-3, -2.67e-5, 1.18e-7}}}};
constexpr CoefficientTable kWomen{{{6.16e-4,
                                    2.451,
                                    {5.05, 0.400, -4.60e-2, 1.73e-3, -2.75e-5, 1.71e-7},
                                    {3.64, 0.047, 2.28e-3, -6.68e-5, -8.72e-7, 2.30e-8}},
                                   {3.98e-4,
                                    2.568,
                                    {5.01, 0.481, -4.88e-2, 1.80e-3, -2.81e-5, 1.67e-7},
                                    {3.11, 0.226, -7.71e-3, 9.83e-5, -7.11e-7, 9.02e-9}},
                                   {2.61e-4,
                                    2.708,
                                    {4.68, 0.510, -5.16e-2, 1.95e-3, -3.07e-5, 1.77e-7},
                                    {2.98, 0.338, -1.74e-2, 3.53e-4, -2.78e-6, 1.01e-8}},
                                   {2.21e-4,
                                    2.805,
                                    {4.34, 0.492, -5.15e-2, 2.03e-3, -3.18e-5, 1.78e-7},
                                    {3.15, 0.382, -2.39e-2, 5.62e-4, -4.60e-6, 9.87e-9}},
                                   {3.12e-4,
                                    2.792,
                                    {4.26, 0.456, -4.91e-2, 2.01e-3, -3.16e-5, 1.70e-7},
                                    {3.47, 0.392, -2.84e-2, 7.79e-4, -7.35e-6, 1.71e-8}},
                                   {4.88e-4,
                                    2.728,
                                    {4.36, 0.476, -5.15e-2, 2.19e-3, -3.51e-5, 1.91e-7},
                                    {3.69, 0.392, -2.96e-2, 8.44e-4, -7.55e-6, 8.16e-9}},
                                   {7.37e-4,
                                    2.660,
                                    {4.61, 0.477, -5.07e-2, 2.19e-3, -3.51e-5, 1.88e-7},
                                    {3.84, 0.402, -3.17e-2, 9.99e-4, -1.08e-5, 2.99e-8}},
                                   {1.47e-3,
                                    2.539,
                                    {5.22, 0.483, -4.83e-2, 2.13e-3, -3.39e-5, 1.74e-7},
                                    {4.04, 0.403, -3.15e-2, 1.06e-3, -1.21e-5, 3.44e-8}},
                                   {2.53e-3,
                                    2.439,
                                    {5.84, 0.516, -4.89e-2, 2.18e-3, -3.49e-5, 1.77e-7},
                                    {4.15, 0.413, -3.01e-2, 1.00e-3, -9.97e-6, 8.74e-9}}}};

double valueOf(const Polynomial& polynomial, double years) {
    double value = 0;
    for (Index power = polynomial.size(); power-- > 0;) {
        value = value * years + polynomial[power];
    }
    return value;
}

}  // namespace

HearingLevels ageShiftDb(double age_years, Sex sex, double percentile) {
    const double deviations =
        percentile == 50 ? 0
                         : valueAt({Distribution::Kind::Normal, 0, 1},
                                   std::clamp(percentile, kPercentileRange.least, kPercentileRange.most) / 100);
    const double years = std::max(0.0, age_years - 18);
    HearingLevels shift_db{};
    for (Index i = 0; i < shift_db.size(); ++i) {
        const Coefficients& row = (sex == Sex::Male ? kMen : kWomen)[i];
        // Past the ages that they were fitted to, the polynomials fall and then go negative.
        const double spread_years = std::min(years, kTestFrequenciesHz[i] > 2000 ? 70.0 - 18 : 80.0 - 18);
        shift_db[i] = row.alpha * std::pow(years, row.beta) +
                      deviations * valueOf(deviations > 0 ? row.spread_above : row.spread_below, spread_years);
    }
    return shift_db;
}

double levelAt(const HearingLevels& levels_db, double frequency_hz) {
    const double clamped_hz = std::clamp(frequency_hz, kTestFrequenciesHz.front(), kTestFrequenciesHz.back());
    const auto above =
        static_cast<Index>(std::lower_bound(kTestFrequenciesHz.begin() + 1, kTestFrequenciesHz.end(), clamped_hz) -
                           kTestFrequenciesHz.begin());
    const double below_hz = kTestFrequenciesHz[above - 1];
    return std::lerp(levels_db[above - 1], levels_db[above],
                     std::log(clamped_hz / below_hz) / std::log(kTestFrequenciesHz[above] / below_hz));
}

}  // namespace earshot
