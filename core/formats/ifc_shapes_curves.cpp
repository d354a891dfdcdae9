#include "core/formats/ifc_shapes.h"
#include "core/formats/spline.h"

namespace earshot {
namespace {

bool isConic(const StepValue& curve) {
    return curve.raw == "IFCCIRCLE" || curve.raw == "IFCELLIPSE";
}

double angleIn(const Axes& conic, Vec3 point) {
    const Vec3 out = point - conic.origin;
    return std::atan2(dot3(out, conic.y) / dot3(conic.y, conic.y), dot3(out, conic.x) / dot3(conic.x, conic.x));
}

void append(Path3& path, Path3 more, bool is_reversed) {
    if (is_reversed) {
        std::ranges::reverse(more);
    }
    for (const Vec3 point : more) {
        if (path.empty() || path.back() != point) {
            path.push_back(point);
        }
    }
}

Path3 arcThrough(Vec3 a, Vec3 b, Vec3 c) {
    const std::optional<Vec2> centre = centreThrough(plan(a), plan(b), plan(c));
    if (!centre) {
        return {a, b, c};
    }
    const double radius = distance(*centre, plan(a));
    const Axes circle = Axes{.origin = raised(*centre, a.z)} * Axes::scaled({radius, radius, 1});
    return arcIn(circle, angleIn(circle, a),
                 sweepBetween(angleIn(circle, a), angleIn(circle, c), cross(plan(b - a), plan(c - b)) > 0));
}

}  // namespace

Axes IfcShapes::axesOfConic(const StepValue& conic) {
    return axes(conic[0]) * Axes::scaled({conic[1].number, conic[2].numberOr(conic[1].number), 1});
}

Path3 IfcShapes::loop(const StepValue& reference) {
    const NestedEntity ring(*this, reference);
    Path3 points;
    for (const StepValue& part : ring[0].items) {
        append(points, ring.raw == "IFCEDGELOOP" ? edge(part) : Path3{triple(part)}, false);
    }
    budget_.spend(points.size());
    return points;
}

Path3 IfcShapes::edge(const StepValue& reference) {
    const NestedEntity line(*this, reference);
    Path3 points;
    if (line.raw == "IFCORIENTEDEDGE") {
        append(points, edge(line[2]), line[3].isFalse());
        return points;
    }
    const Vec3 from = triple(file_(line[0])[0]);
    const Vec3 to = triple(file_(line[1])[0]);
    const StepValue geometry = file_(line[2]);
    if (isConic(geometry)) {
        const Axes conic = axesOfConic(geometry);
        return arcIn(conic, angleIn(conic, from),
                     sweepBetween(angleIn(conic, from), angleIn(conic, to), !line[3].isFalse()));
    }
    if (geometry.raw != "IFCLINE") {
        points = curve(line[2]);
    }
    // The curve may run either way, and may be longer than the edge.
    const double slack = 0.002 / metres_per_unit_;
    if (points.size() > 2 && distance3(points.front(), from) > slack) {
        std::ranges::reverse(points);
    }
    const bool fits =
        points.size() > 2 && distance3(points.front(), from) <= slack && distance3(points.back(), to) <= slack;
    return fits ? points : Path3{from, to};
}

Path3 IfcShapes::curve(const StepValue& reference) {
    const NestedEntity line(*this, reference);
    Path3 points;
    if (line.raw == "IFCPOLYLINE") {
        for (const StepValue& point : line[0].items) {
            points.push_back(triple(point));
        }
    } else if (line.raw.starts_with("IFCCOMPOSITECURVE")) {
        for (const StepValue& part : line[0].items) {
            const StepValue segment = file_(part);
            append(points, curve(segment[2]), segment[1].isFalse());
        }
    } else if (line.raw == "IFCTRIMMEDCURVE") {
        points = trimmedCurve(line);
    } else if (line.raw == "IFCINDEXEDPOLYCURVE") {
        points = indexedCurve(line);
    } else if (isConic(line)) {
        points = arcIn(axesOfConic(line), 0, 2 * std::numbers::pi);
    } else if (line.raw.find("BSPLINECURVE") != std::string::npos || line.raw.ends_with("BEZIERCURVE")) {
        points = spline(line);
    } else if (!line.raw.empty()) {
        unknown_.emplace(line.raw);
    }
    budget_.spend(points.size());
    return points;
}

Path3 IfcShapes::trimmedCurve(const StepValue& trimmed) {
    const StepValue basis = file_(trimmed[0]);
    // Each end is a point, a parameter or both. A point needs no trust in the file's unit of angle.
    const auto point_of = [](const StepValue& end) { return end[0].id != 0 ? end[0] : end[1]; };
    const auto parameter_of = [](const StepValue& end) { return end[0].numberOr(end[1].numberOr(0)); };
    if (isConic(basis)) {
        const Axes conic = axesOfConic(basis);
        const auto angle_of = [&](const StepValue& end) {
            return point_of(end).id != 0 ? angleIn(conic, triple(point_of(end)))
                                         : parameter_of(end) * radians_per_unit_;
        };
        return arcIn(conic, angle_of(trimmed[1]),
                     sweepBetween(angle_of(trimmed[1]), angle_of(trimmed[2]), !trimmed[3].isFalse()));
    }
    if (basis.raw != "IFCLINE") {
        return curve(trimmed[0]);
    }
    const auto place_of = [&](const StepValue& end) {
        if (point_of(end).id != 0) {
            return triple(point_of(end));
        }
        const StepValue step = file_(basis[1]);
        return triple(basis[0]) + unit3(triple(step[0])) * (step[1].number * parameter_of(end));
    };
    return {place_of(trimmed[1]), place_of(trimmed[2])};
}

Path3 IfcShapes::indexedCurve(const StepValue& indexed) const {
    const StepValue list = file_(indexed[0]);
    Path3 points;
    if (indexed[1].items.empty()) {
        std::ranges::transform(list[0].items, std::back_inserter(points), tripleOf);
    }
    for (const StepValue& segment : indexed[1].items) {
        Path3 part;
        std::ranges::transform(segment[0].items, std::back_inserter(part),
                               [&list](const StepValue& number) { return tripleOf(itemAt(list[0], number)); });
        append(points, segment.raw == "IFCARCINDEX" && part.size() == 3 ? arcThrough(part[0], part[1], part[2]) : part,
               false);
    }
    return points;
}

Path3 IfcShapes::spline(const StepValue& curve) const {
    constexpr double kMostRepeats = 20;
    Path3 controls;
    std::vector<double> knots;
    std::vector<double> weights;
    std::ranges::transform(curve[1].items, std::back_inserter(controls),
                           [this](const StepValue& point) { return triple(point); });
    for (Index i = 0; i < curve[6].items.size(); ++i) {
        knots.insert(knots.end(), static_cast<Index>(std::clamp(curve[5][i].number, 0.0, kMostRepeats)),
                     curve[6][i].number);
    }
    std::ranges::transform(curve[8].items, std::back_inserter(weights), &StepValue::number);
    return splinePoints(controls, weights, knots, static_cast<Index>(std::clamp(curve[0].number, 0.0, kMostRepeats)));
}

}  // namespace earshot
