#include "core/geometry/polygon.h"

#include <algorithm>

namespace earshot {
namespace {

bool encloses(const Ring& ring, Vec2 point) {
    bool inside = false;
    for (Index i = 0, j = ring.size() - 1; i < ring.size(); j = i++) {
        const Vec2 a = ring[j];
        const Vec2 b = ring[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

template <class Parts>
void appendEdges(const Parts& parts, std::vector<Segment>& edges) {
    for (const auto& part : parts) {
        const std::vector<Segment> more = edgesOf(part);
        edges.insert(edges.end(), more.begin(), more.end());
    }
}

}  // namespace

double signedArea(std::span<const Vec2> ring) {
    double twice = 0;
    for (Index i = 2; i < ring.size(); ++i) {
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return twice / 2;
}

double areaOf(const Polygon& polygon) {
    double area = signedArea(polygon.outline);
    for (const Ring& hole : polygon.holes) {
        area += signedArea(hole);
    }
    return area;
}

Box boundsOf(std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) {
        box.add(point);
    }
    return box;
}

bool contains(const Polygon& polygon, Vec2 point) {
    return encloses(polygon.outline, point) &&
           std::ranges::none_of(polygon.holes, [point](const Ring& hole) { return encloses(hole, point); });
}

bool contains(const Polygons& polygons, Vec2 point) {
    return std::ranges::any_of(polygons, [point](const Polygon& polygon) { return contains(polygon, point); });
}

Ring withoutRepeatedPoints(Ring ring) {
    ring.erase(std::ranges::unique(ring).begin(), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    return ring;
}

std::vector<Segment> edgesOf(const Ring& ring) {
    std::vector<Segment> edges;
    for (Index i = 0; i < ring.size(); ++i) {
        const Segment edge{ring[i], ring[(i + 1) % ring.size()]};
        if (edge.from != edge.to) {
            edges.push_back(edge);
        }
    }
    return edges;
}

std::vector<Segment> edgesOf(const Polygon& polygon) {
    std::vector<Segment> edges = edgesOf(polygon.outline);
    appendEdges(polygon.holes, edges);
    return edges;
}

std::vector<Segment> edgesOf(const Polygons& polygons) {
    std::vector<Segment> edges;
    appendEdges(polygons, edges);
    return edges;
}

std::vector<Triangle> trianglesByStrips(const Polygons& polygons) {
    const std::vector<Segment> edges = edgesOf(polygons);
    std::vector<double> cuts(edges.size());
    std::ranges::transform(edges, cuts.begin(), [](const Segment& edge) { return edge.from.x; });
    std::ranges::sort(cuts);
    std::vector<Triangle> triangles;
    for (Index i = 1; i < cuts.size(); ++i) {
        // No edge ends inside a strip, so those that cross it pair up from below into trapezoids.
        std::vector<Segment> across;
        for (const Segment& edge : edges) {
            const auto at_x = [&edge](double x) { return edge.at((x - edge.from.x) / (edge.to.x - edge.from.x)); };
            if (cuts[i - 1] < cuts[i] && edge.bounds().low.x <= cuts[i - 1] && edge.bounds().high.x >= cuts[i]) {
                across.push_back({at_x(cuts[i - 1]), at_x(cuts[i])});
            }
        }
        std::ranges::sort(across, {}, [](const Segment& piece) { return piece.middle().y; });
        for (Index j = 1; j < across.size(); j += 2) {
            triangles.push_back({across[j - 1].from, across[j - 1].to, across[j].to});
            triangles.push_back({across[j - 1].from, across[j].to, across[j].from});
        }
    }
    std::erase_if(triangles, [](const Triangle& triangle) { return signedArea(triangle) <= 0; });
    return triangles;
}

Ring strip(const Segment& line, double from_left, double to_left) {
    const Segment right = line.shifted(line.leftNormal() * std::min(from_left, to_left));
    const Segment left = line.shifted(line.leftNormal() * std::max(from_left, to_left));
    return {right.from, right.to, left.to, left.from};
}

}  // namespace earshot
