#include "core/occupants/perception/queues.h"

#include <numeric>

namespace earshot {
namespace {

Index sideOf(const Building& building, Index portal, Index cell) {
    return 2 * portal + (building.portals[portal].left == cell ? 0 : 1);
}

}  // namespace

double Queues::binAt(double distance_m) {
    return std::min(2 * std::sqrt(std::max(distance_m, 0.0)), kBins - 1e-9);
}

void Queues::gather(const Building& building, const People& people) {
    within_.assign(2 * building.portals.size(), {});
    for (const Course& course : people.courses) {
        if (course.portal != kNone && course.isWalking()) {
            ++within_[sideOf(building, course.portal, course.chosen_in)]
                     [static_cast<Index>(binAt(course.to_go_m - course.beyond_portal_m))];
        }
    }
    for (std::array<std::uint32_t, kBins>& bins : within_) {
        std::partial_sum(bins.begin(), bins.end(), bins.begin());
    }
}

double Queues::countAhead(const Building& building, const Passing& passing) const {
    if (within_.empty()) {
        return 0;
    }
    const std::array<std::uint32_t, kBins>& bins = within_[sideOf(building, passing.portal, passing.from_cell)];
    const double bin = binAt(passing.after_m);
    const auto whole = static_cast<Index>(bin);
    return std::lerp(whole == 0 ? 0.0 : bins[whole - 1], static_cast<double>(bins[whole]),
                     bin - static_cast<double>(whole));
}

}  // namespace earshot
