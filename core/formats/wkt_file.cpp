#include "core/formats/wkt_file.h"

#include <utility>

#include <fmt/core.h>

#include "core/geometry/shape.h"

namespace earshot {
namespace {

void addGeometry(std::string_view text, Index start, Index end, Polygons& polygons) {
    std::string one = upperText(text.substr(start, end - start));
    // PostGIS puts SRID=4326; first, and a table's export may quote it.
    one.erase(0, one.substr(0, one.find('(')).find_last_of(";,\"") + 1);
    try {
        std::ranges::move(Shape::readWkt(one), std::back_inserter(polygons));
    } catch (const std::runtime_error& error) {
        throw FormatError(fmt::format("The geometry that ends on line {} is not well-known text ({}). Export it again.",
                                      lineAt(text, end), error.what()));
    }
}

}  // namespace

Polygons parseWkt(std::string_view text) {
    Polygons polygons;
    Index depth = 0;
    for (Index start = 0, at = 0; at < text.size(); ++at) {
        if (text[at] == '(' && ++depth > kDeepestNesting) {
            throw FormatError(fmt::format("On line {}, brackets nest deeper than the limit of {}.", lineAt(text, at),
                                          kDeepestNesting));
        }
        if (text[at] == ')' && depth > 0) {
            --depth;
            if (depth == 0) {
                addGeometry(text, std::exchange(start, at + 1), at + 1, polygons);
            }
        }
    }
    if (depth > 0) {
        throw FormatError("It is cut short: a bracket is never closed. Export or copy it again.");
    }
    if (polygons.empty()) {
        throw FormatError("It holds no POLYGON, so it gives no walkable area.");
    }
    for (const Segment& edge : edgesOf(polygons)) {
        if (!(length(edge.from) + length(edge.to) < kLargestCoordinate)) {
            throw FormatError("It has a coordinate that is no number, or is far too large. Export it again.");
        }
    }
    return polygons;
}

}  // namespace earshot
