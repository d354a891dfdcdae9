#pragma once

#include "core/base/problem.h"
#include "core/formats/source_file.h"
#include "core/import/options.h"

namespace earshot {

/// One entry in an import report, about one object.
struct ImportNote {
    Subject subject{};
    std::string message{};
    /// The object's id in the source file, such as an IFC GlobalId.
    std::string source_id{};
};

/// What an import found in a file, and what it assumed, repaired and left out.
struct ImportReport {
    /// A DXF layer, with its role and the number of strokes on it.
    struct Layer {
        std::string name{};
        LayerRole role = LayerRole::Ignored;
        Index strokes = 0;
    };
    /// A storey found in the file.
    struct Level {
        std::string name{};
        double elevation_m = 0;
    };

    SourceFormat format = SourceFormat::Mesh;
    double metres_per_unit = 1;
    UpAxis up = UpAxis::Z;
    std::vector<Layer> layers{};
    /// The names of the DXF blocks, with the number of times that each is inserted.
    std::map<std::string, Index> blocks{};
    /// Every storey found, including those that were skipped.
    std::vector<Level> storeys{};
    /// The bounds of separate plans within a drawing, which may be its storeys.
    std::vector<Box> plans{};
    /// The source file's id for each room and door, keyed by kind and then by its id in the scene.
    std::map<std::string, std::map<std::string, std::string>> source_ids{};

    std::vector<ImportNote> assumed{};
    std::vector<ImportNote> repaired{};
    std::vector<ImportNote> left_out{};
};

}  // namespace earshot
