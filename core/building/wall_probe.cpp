#include "core/building/wall_probe.h"

#include <algorithm>
#include <cmath>

namespace earshot {
namespace {

/// A door may be drawn this far inside a room and still count as in its wall.
constexpr double kDoorSlackM = 0.15;
constexpr double kSampleSpacingM = 0.05;

double distanceToWall(const WallCut& cut) {
    return std::max(
        {0.0, cut.right_room == kNone ? 0 : cut.right_face_m, cut.left_room == kNone ? 0 : -cut.left_face_m});
}

bool joinsSameRooms(const std::optional<WallCut>& a, const std::optional<WallCut>& b) {
    return a && b && a->left_room == b->left_room && a->right_room == b->right_room;
}

/// The first and last sample of the longest run through one wall.
std::pair<Index, Index> longestRun(const std::vector<std::optional<WallCut>>& samples) {
    std::pair<Index, Index> best{kNone, kNone};
    for (Index first = 0, last = 0; first < samples.size(); first = ++last) {
        while (last + 1 < samples.size() && joinsSameRooms(samples[first], samples[last + 1])) {
            ++last;
        }
        if (samples[first] && (best.first == kNone || last - first > best.second - best.first)) {
            best = {first, last};
        }
    }
    return best;
}

Range widened(Range range, double value) {
    return {std::min(range.least, value), std::max(range.most, value)};
}

}  // namespace

WallProbe::WallProbe(const BuildingDraft& draft, Index storey)
    : reach_m_(draft.building.storeys[storey].thickest_wall_m + 2 * kWallInsetM) {
    std::vector<Segment> edges;
    for (const Index room : draft.building.storeys[storey].rooms) {
        for (const Segment& edge : edgesOf(draft.floors[room].polygons())) {
            edges.push_back(edge);
            edge_rooms_.push_back(room);
        }
    }
    edges_ = SegmentIndex(std::move(edges));
}

std::vector<WallCut> WallProbe::cutsAt(Vec2 point, Vec2 left) const {
    struct Hit {
        double offset_m;
        Index room;
        bool enters;
    };
    const Segment across{point - left * reach_m_, point + left * reach_m_};
    std::vector<Hit> hits;
    edges_.forEachNear(across, 0, [&](Index i) {
        if (const std::optional<double> t = crossing(across, edges_[i])) {
            hits.push_back({(2 * *t - 1) * reach_m_, edge_rooms_[i], edges_[i].side(across.to) > 0});
        }
    });
    std::ranges::sort(hits, {}, &Hit::offset_m);

    std::vector<WallCut> cuts;
    for (Index i = 0; i < hits.size(); ++i) {
        if (!hits[i].enters) {
            cuts.push_back({.right_room = hits[i].room, .right_face_m = hits[i].offset_m});
            continue;
        }
        if (i == 0 || hits[i - 1].enters) {
            cuts.emplace_back();
        }
        cuts.back().left_room = hits[i].room;
        cuts.back().left_face_m = hits[i].offset_m;
    }
    std::ranges::stable_sort(cuts, {}, distanceToWall);
    return cuts;
}

std::optional<WallStretch> WallProbe::stretchOf(const Segment& line, const Filter& wanted) const {
    const auto cut_at = [&](double t) -> std::optional<WallCut> {
        for (const WallCut& cut : cutsAt(line.at(t), line.leftNormal())) {
            if (const std::optional<WallCut> taken = wanted(cut); taken && distanceToWall(cut) <= kDoorSlackM) {
                return taken;
            }
        }
        return std::nullopt;
    };
    const double steps = std::ceil(line.span() / kSampleSpacingM);
    const auto fraction = [steps](Index sample) { return static_cast<double>(sample) / steps; };
    std::vector<std::optional<WallCut>> samples(static_cast<Index>(steps) + 1);
    for (Index i = 0; i < samples.size(); ++i) {
        samples[i] = cut_at(fraction(i));
    }
    const auto [first, last] = longestRun(samples);
    if (first == kNone) {
        return std::nullopt;
    }

    // Where the run stops short of an end of the line, bisect for the exact place.
    const auto edge_between = [&](double inside, double outside) {
        for (int i = 0; i < 12; ++i) {
            const double middle = (inside + outside) / 2;
            (joinsSameRooms(cut_at(middle), samples[first]) ? inside : outside) = middle;
        }
        return line.at(inside);
    };
    WallStretch stretch;
    stretch.line = {first == 0 ? line.from : edge_between(fraction(first), fraction(first - 1)),
                    last + 1 == samples.size() ? line.to : edge_between(fraction(last), fraction(last + 1))};
    for (Index i = first; i <= last; ++i) {
        const WallCut cut = samples[i].value_or(WallCut{});
        stretch.left_room = cut.left_room;
        stretch.right_room = cut.right_room;
        stretch.left_face_m = widened(stretch.left_face_m, cut.left_face_m);
        stretch.right_face_m = widened(stretch.right_face_m, cut.right_face_m);
    }
    return stretch;
}

}  // namespace earshot
