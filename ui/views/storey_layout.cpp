#include "ui/views/storey_layout.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace earshot {

std::vector<Index> storeysFromTop(const Building& building) {
    std::vector<Index> order(building.storeys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&building](Index s) { return building.storeys[s].elevation_m; });
    return order;
}

StoreyLayout::StoreyLayout(const Building& building, StoreyMode mode, Index current, bool has_ghosts, ViewFilter filter)
    : placements_(building.storeys.size()), has_ghosts_(has_ghosts), filter_(std::move(filter)) {
    const std::vector<Index> order = storeysFromTop(building);
    // Far enough apart that, from the usual angle, no storey hides the one below.
    const double spacing_m =
        building.bounds.empty() ? 0 : 1.05 * std::min(building.bounds.size().x, building.bounds.size().y);
    double offset_m = 0;
    for (Index i = order.size(); i-- > 0;) {
        const Index s = order[i];
        const double rise_m =
            i + 1 < order.size() ? building.storeys[s].elevation_m - building.storeys[order[i + 1]].elevation_m : 0;
        offset_m += mode == StoreyMode::Exploded && rise_m > 0 ? std::max(spacing_m - rise_m, 2.0) : 0;
        const bool is_shown = (mode != StoreyMode::One && !has_ghosts) || s == current;
        placements_[s] = {is_shown, is_shown, offset_m};
    }
    for (const BuiltStair& stair : building.stairs) {
        placements_[stair.bottom].shows_stairs = placements_[stair.bottom].shows_stairs || shows(stair.top);
    }
    std::ranges::copy_if(order, std::back_inserter(shown_from_top_), [this](Index s) { return shows(s); });
    for (const Index s : has_ghosts ? order : shown_from_top_) {
        const BuiltStorey& storey = building.storeys[s];
        // One storey is framed as the whole building is, so that stepping through them does not move the picture.
        const Box box = building.bounds.grown(1);
        for (const Vec2 corner : box.empty() ? Ring() : ringOf(box)) {
            corners_.push_back(drawnAt(s, raised(corner, storey.elevation_m)));
            corners_.push_back(drawnAt(s, raised(corner, storey.elevation_m + storey.height_m)));
        }
    }
}

void StoreyLayout::include(const Building& building, Index storey, const Box& box) {
    for (const Vec2 corner : shows(storey) ? ringOf(box) : Ring()) {
        corners_.push_back(drawnAt(storey, raised(corner, building.storeys[storey].elevation_m)));
    }
}

}  // namespace earshot
