#include "core/fire/zones/plan_partition.h"

#include <functional>
#include <map>
#include <numeric>
#include <utility>

namespace earshot {
namespace {

// These are assumptions; docs/fire.md lists them.
/// Pieces of a plan differ if one of these widths lies between theirs. They avoid the round figures of real plans.
constexpr std::array kWidthClassesM{8.58, 5.72, 3.81, 2.54, 1.70, 1.13};
/// A piece stands apart from its neighbour if its area is this many times the square of the mouth between them.
constexpr double kLeastAreaPerMouthSquared = 3;
/// A bay needs less, since its smoke would be lost in a neighbour of this many times its area.
constexpr double kLeastHallPerBay = 4;
constexpr double kLeastBayPerMouthSquared = 1.15;
constexpr double kLeastPartM2 = 2;
constexpr double kLargestColumnPerimeterM = 6;

constexpr double kHairlineM = 0.004;

bool isConvex(const Polygon& polygon) {
    const std::vector<Segment> edges = edgesOf(polygon.outline);
    for (Index i = 0; i < edges.size(); ++i) {
        if (cross(edges[i].direction(), edges[(i + 1) % edges.size()].direction()) < -1e-6) {
            return false;
        }
    }
    return polygon.holes.empty();
}

Polygons withoutColumns(const Shape& plan) {
    constexpr double kNotchM = 0.005;
    Polygons polygons = plan.simplified(kNotchM).polygons();
    for (Polygon& polygon : polygons) {
        std::erase_if(polygon.holes, [](const Ring& hole) {
            const std::vector<Segment> edges = edgesOf(hole);
            return std::transform_reduce(edges.begin(), edges.end(), 0.0, std::plus{}, std::mem_fn(&Segment::span)) <
                   kLargestColumnPerimeterM;
        });
    }
    return polygons;
}

/// Cuts a polygon into connected pieces, each of one class of width.
Polygons piecesByWidth(const Polygon& polygon) {
    if (isConvex(polygon)) {
        return {polygon};
    }
    const Shape whole(polygon);
    Polygons pieces;
    Shape taken;
    const auto take = [&](const Shape& wide) {
        std::ranges::move(wide.minus(taken).widerThan(kHairlineM).polygons(), std::back_inserter(pieces));
        taken = taken.plus(wide);
    };
    for (const double width_m : kWidthClassesM) {
        if (width_m * width_m / 2 < areaOf(polygon)) {
            take(whole.widerThan(width_m));
        }
    }
    take(whole);
    return pieces;
}

std::vector<ZonePartition::Mouth> mouthsBetween(const Polygons& pieces) {
    constexpr double kReachM = 0.005;
    constexpr double kLeastMouthM = 0.05;
    std::vector<ZonePartition::Mouth> mouths;
    std::vector<Box> bounds(pieces.size());
    std::ranges::transform(pieces, bounds.begin(),
                           [](const Polygon& piece) { return boundsOf(piece.outline).grown(kReachM); });
    for (Index a = 1; a < pieces.size(); ++a) {
        const Shape grown = Shape(pieces[a]).offset(kReachM);
        for (Index b = 0; b < a; ++b) {
            for (const Polygon& contact :
                 bounds[a].overlaps(bounds[b]) ? grown.within(Shape(pieces[b])).polygons() : Polygons()) {
                if (const double width_m = areaOf(contact) / kReachM; width_m > kLeastMouthM) {
                    mouths.push_back({{a, b}, width_m, boundsOf(contact.outline).centre()});
                }
            }
        }
    }
    return mouths;
}

/// Joins each piece that is too small to stand apart to the neighbour with which it has the widest mouth, smallest
/// first. Returns, for each piece, the piece that leads its part.
std::vector<Index> joinSmallPieces(const Polygons& pieces, std::span<const ZonePartition::Mouth> mouths,
                                   std::span<const Vec2> points) {
    struct Part {
        double area_m2 = 0;
        bool has_point = false;
        std::map<Index, double> mouths_m{};
    };
    std::vector<Part> parts;
    for (const Polygon& piece : pieces) {
        parts.push_back(
            {areaOf(piece), std::ranges::any_of(points, [&piece](Vec2 at) { return contains(piece, at); })});
    }
    for (const auto& [ends, width_m, at] : mouths) {
        parts[ends[1]].mouths_m[ends[0]] = parts[ends[0]].mouths_m[ends[1]] += width_m;
    }
    const auto widest_mouth = [](const Part& part) {
        return *std::ranges::max_element(part.mouths_m, {}, [](const auto& mouth) { return mouth.second; });
    };
    const auto area_if_small_m2 = [&](const Part& part) {
        if (part.mouths_m.empty()) {
            return kInfinity;
        }
        const auto [neighbour, mouth_m] = widest_mouth(part);
        const bool is_bay = parts[neighbour].area_m2 > kLeastHallPerBay * part.area_m2;
        const double least_m2 =
            std::max(kLeastPartM2, (is_bay ? kLeastBayPerMouthSquared : kLeastAreaPerMouthSquared) * mouth_m * mouth_m);
        return !part.has_point || part.area_m2 < least_m2 ? part.area_m2 : kInfinity;
    };
    std::vector<Index> leaders(pieces.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    for (;;) {
        const auto small = std::ranges::min_element(parts, {}, area_if_small_m2);
        if (small == parts.end() || !std::isfinite(area_if_small_m2(*small))) {
            return leaders;
        }
        const auto joined = static_cast<Index>(small - parts.begin());
        const Index host = widest_mouth(*small).first;
        parts[host].area_m2 += small->area_m2;
        parts[host].has_point = parts[host].has_point || small->has_point;
        for (const auto& [other, width_m] : std::exchange(small->mouths_m, {})) {
            parts[other].mouths_m.erase(joined);
            if (other != host) {
                parts[other].mouths_m[host] = parts[host].mouths_m[other] += width_m;
            }
        }
        std::ranges::replace(leaders, joined, host);
    }
}

}  // namespace

ZonePartition partitionAtConstrictions(const Shape& plan, std::span<const Vec2> points) {
    Polygons pieces;
    for (const Polygon& polygon : withoutColumns(plan)) {
        std::ranges::move(piecesByWidth(polygon), std::back_inserter(pieces));
    }
    if (pieces.size() == 1) {
        return {{pieces}};
    }
    const std::vector<ZonePartition::Mouth> mouths = mouthsBetween(pieces);
    const std::vector<Index> leaders = joinSmallPieces(pieces, mouths, points);
    std::map<Index, std::vector<Shape>> members;
    for (Index i = 0; i < pieces.size(); ++i) {
        members[leaders[i]].push_back(Shape(pieces[i]).offset(kHairlineM));
    }
    ZonePartition partition;
    std::vector<Index> part_of_leader(pieces.size());
    for (const auto& [leader, shapes] : members) {
        part_of_leader[leader] = partition.parts.size();
        partition.parts.push_back(Shape::unionOf(shapes).offset(-kHairlineM).polygons());
    }
    for (const auto& [ends, width_m, at] : mouths) {
        if (leaders[ends[0]] != leaders[ends[1]]) {
            partition.mouths.push_back(
                {{part_of_leader[leaders[ends[0]]], part_of_leader[leaders[ends[1]]]}, width_m, at});
        }
    }
    return partition;
}

}  // namespace earshot
