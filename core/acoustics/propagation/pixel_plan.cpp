#include "core/acoustics/propagation/pixel_plan.h"

#include <algorithm>

namespace earshot {
namespace {

constexpr double kSquareM = 1;
constexpr double kPixelM = 0.25;
constexpr double kMostSquares = 1500;
constexpr double kMostPixels = 2e6;
constexpr Index kLeastPerSquare = 4;
/// A wall that lies along the side of a pixel does not cut it.
constexpr double kTouchPx = 1e-3;

PixelPlan emptyPlan(const Polygons& air, const std::vector<Segment>& edges) {
    // The allowance keeps rounding from choosing between equal walls.
    const Segment* longest = &edges.front();
    for (const Segment& edge : edges) {
        longest = edge.span() > longest->span() + 1e-6 ? &edge : longest;
    }
    const Vec2 axis = longest->direction();
    Box extent;
    double area_m2 = 0;
    for (const Polygon& polygon : air) {
        area_m2 += areaOf(polygon);
        for (const Vec2 point : polygon.outline) {
            extent.add({dot(point, axis), dot(point, leftOf(axis))});
        }
    }
    const Vec2 size = extent.size();
    const double pixel_m = std::max(kPixelM, std::sqrt(size.x * size.y / kMostPixels));
    const double square_m = std::max({kSquareM, std::sqrt(area_m2 / kMostSquares), kLeastPerSquare * pixel_m});
    PixelPlan plan{.origin = axis * extent.low.x + leftOf(axis) * extent.low.y,
                   .per_square = std::max(kLeastPerSquare, static_cast<Index>(square_m / pixel_m))};
    const auto pixels_in = [&](double length_m) {
        return plan.per_square * static_cast<Index>(std::max(1.0, std::ceil(length_m / square_m - 0.01)));
    };
    plan.columns = pixels_in(size.x);
    plan.rows = pixels_in(size.y);
    plan.across = axis * (size.x / static_cast<double>(plan.columns));
    plan.up = leftOf(axis) * (size.y / static_cast<double>(plan.rows));
    plan.pixels.resize(plan.columns * plan.rows);
    return plan;
}

Index within(double place_px, Index count) {
    return static_cast<Index>(std::clamp(place_px, 0.0, static_cast<double>(count)));
}

double xAt(const Segment& edge, double y) {
    return edge.from.x + (y - edge.from.y) / (edge.to.y - edge.from.y) * (edge.to.x - edge.from.x);
}

/// Marks the pixels whose centres are inside the room. The edges are in pixel coordinates.
void fillInside(PixelPlan& plan, const std::vector<Segment>& edges) {
    std::vector<std::vector<double>> crossings(plan.rows);
    for (const Segment& edge : edges) {
        const Box box = edge.bounds();
        for (Index row = within(box.low.y + 0.5, plan.rows); row < within(box.high.y + 0.5, plan.rows); ++row) {
            crossings[row].push_back(xAt(edge, static_cast<double>(row) + 0.5));
        }
    }
    for (Index row = 0; row < plan.rows; ++row) {
        std::ranges::sort(crossings[row]);
        for (Index i = 0; i + 1 < crossings[row].size(); i += 2) {
            for (Index column = within(crossings[row][i] + 0.5, plan.columns);
                 column < within(crossings[row][i + 1] + 0.5, plan.columns); ++column) {
                plan.pixels[row * plan.columns + column] = PixelPlan::Pixel::Whole;
            }
        }
    }
}

void markCut(PixelPlan& plan, const Segment& edge) {
    const Box box = edge.bounds();
    for (Index row = within(box.low.y + kTouchPx, plan.rows); row < within(box.high.y - kTouchPx + 1, plan.rows);
         ++row) {
        Range x{box.low.x, box.high.x};
        if (box.size().y > kTouchPx) {
            const double bottom = xAt(edge, std::max(box.low.y, static_cast<double>(row)));
            const double top = xAt(edge, std::min(box.high.y, static_cast<double>(row) + 1));
            x = {std::min(bottom, top), std::max(bottom, top)};
        }
        for (Index column = within(x.least + kTouchPx, plan.columns);
             column < within(x.most - kTouchPx + 1, plan.columns); ++column) {
            PixelPlan::Pixel& pixel = plan.pixels[row * plan.columns + column];
            pixel = std::min(pixel, PixelPlan::Pixel::Cut);
        }
    }
}

}  // namespace

PixelPlan pixelPlanOf(const Polygons& air) {
    std::vector<Segment> edges = edgesOf(air);
    PixelPlan plan = emptyPlan(air, edges);
    for (Segment& edge : edges) {
        edge = {plan.toPixels(edge.from), plan.toPixels(edge.to)};
    }
    fillInside(plan, edges);
    for (const Segment& edge : edges) {
        markCut(plan, edge);
    }
    return plan;
}

}  // namespace earshot
