#pragma once

#include "core/formats/dxf_groups.h"
#include "core/geometry/polygon.h"

namespace earshot {

/// The model space of a DXF file from above, with its blocks expanded and its curves flattened, in its own units.
struct Drawing {
    struct Stroke {
        /// A closed one repeats its first point.
        Ring points{};
        Index layer = 0;
        /// The innermost insert that it is part of, or kNone.
        Index insert = kNone;
    };
    struct Text {
        std::string words{};
        /// About its middle.
        Vec2 at{};
        double height = 0;
        Index layer = 0;
    };
    struct Insert {
        std::string block{};
        Vec2 at{};
        Index layer = 0;
        Index parent = kNone;
    };

    std::vector<std::string> layers{};
    std::vector<Stroke> strokes{};
    /// Whatever may be an arc: each curve, and each bulge of a polyline. They are among the strokes too.
    std::vector<Stroke> curves{};
    std::vector<Text> texts{};
    std::vector<Insert> inserts{};
    std::optional<double> declared_metres_per_unit{};
    /// Those of `layers` that are off or frozen.
    std::set<std::string> hidden_layers{};
    /// What is not read, counted by its type.
    std::map<std::string, Index> unread{};
    /// Those that are inserted but have no content here, as an external reference has none.
    std::set<std::string> missing_blocks{};

    /// Of the layers that are not hidden.
    std::vector<Segment> lines() const;
};

/// Throws FormatError.
Drawing parseDxf(std::string_view bytes, Index most_points = kMostSourcePoints);

}  // namespace earshot
