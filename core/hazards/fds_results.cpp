#include "core/hazards/fds_results.h"

#include <algorithm>

namespace earshot {

std::optional<double> FdsPlane::valueAt(Vec2 at, double time_s) const {
    if (at.x < x_edges_m.front() || at.x > x_edges_m.back() || at.y < y_edges_m.front() || at.y > y_edges_m.back()) {
        return std::nullopt;
    }
    const auto slot = [](const std::vector<double>& edges, double value) {
        return static_cast<Index>(std::upper_bound(edges.begin() + 1, edges.end() - 1, value) - edges.begin() - 1);
    };
    const Index columns = x_edges_m.size() - 1;
    const Index place = slot(y_edges_m, at.y) * columns + slot(x_edges_m, at.x);
    const auto in_frame = [&](Index frame) {
        return static_cast<double>(values[frame * columns * (y_edges_m.size() - 1) + place]);
    };
    const auto next = static_cast<Index>(std::ranges::upper_bound(times_s, time_s) - times_s.begin());
    if (next == 0 || next == times_s.size()) {
        return in_frame(next == 0 ? 0 : next - 1);
    }
    return std::lerp(in_frame(next - 1), in_frame(next),
                     (time_s - times_s[next - 1]) / (times_s[next] - times_s[next - 1]));
}

}  // namespace earshot
