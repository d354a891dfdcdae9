#include "ui/views/tour.h"

#include <numbers>

namespace earshot {
namespace {

constexpr double kTourPauseS = 1.5;
constexpr double kTourFlightS = 3;

Viewpoint inPerspective(Viewpoint viewpoint) {
    if (std::exchange(viewpoint.plan, false)) {
        viewpoint.storeys = StoreyMode::One;
        viewpoint.full_walls = viewpoint.ghosts = false;
    }
    return viewpoint;
}

/// A flight shows the storeys of the end that has more in view, so that the camera never flies to one that is hidden.
Viewpoint shownInFlight(const Viewpoint& from, const Viewpoint& to, double share) {
    if (from.storeys == to.storeys) {
        return share < 0.5 ? from : to;
    }
    return from.storeys > to.storeys ? from : to;
}

}  // namespace

double tourLengthS(Index viewpoints) {
    return std::max(0.0, static_cast<double>(viewpoints) * (kTourPauseS + kTourFlightS) - kTourFlightS);
}

TourMoment tourMomentAt(std::span<const Viewpoint> viewpoints, double time_s) {
    constexpr double kPeriodS = kTourPauseS + kTourFlightS;
    const Index last = std::min(static_cast<Index>(std::max(0.0, time_s) / kPeriodS), viewpoints.size() - 1);
    const double flown = (time_s - static_cast<double>(last) * kPeriodS - kTourPauseS) / kTourFlightS;
    const Viewpoint& from = viewpoints[last];
    if (flown <= 0 || last + 1 == viewpoints.size()) {
        return {from, from, 0, from};
    }
    const Viewpoint& to = viewpoints[last + 1];
    const double share = flown * flown * (3 - 2 * flown);
    return {from, to, share, shownInFlight(inPerspective(from), inPerspective(to), share)};
}

CameraPose poseBetween(const CameraPose& from, const CameraPose& to, double share) {
    const double distance_m = from.distance_m * std::pow(to.distance_m / from.distance_m, share);
    // The target moves in step with the distance, so that the picture does not race past while the camera is near.
    const double span_m = to.distance_m - from.distance_m;
    const double moved = std::abs(span_m) > 1e-3 ? (distance_m - from.distance_m) / span_m : share;
    return {.target = from.target + (to.target - from.target) * moved,
            .distance_m = distance_m,
            .heading_rad =
                from.heading_rad + share * std::remainder(to.heading_rad - from.heading_rad, 2 * std::numbers::pi),
            .tilt_rad = std::lerp(from.tilt_rad, to.tilt_rad, share)};
}

}  // namespace earshot
