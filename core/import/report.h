#pragma once

#include "core/base/problem.h"
#include "core/formats/source_file.h"
#include "core/import/options.h"

namespace earshot {

struct ImportNote {
    Subject subject{};
    std::string message{};
    /// What the file calls it, such as an IFC GlobalId.
    std::string source_id{};
};

/// What was found in a file, and all that was done to it.
struct ImportReport {
    struct Layer {
        std::string name{};
        LayerRole role = LayerRole::Ignored;
        Index strokes = 0;
    };
    struct Level {
        std::string name{};
        double elevation_m = 0;
    };

    SourceFormat format = SourceFormat::Mesh;
    double metres_per_unit = 1;
    UpAxis up = UpAxis::Z;
    std::vector<Layer> layers{};
    /// With how often each is inserted.
    std::map<std::string, Index> blocks{};
    /// Those that were skipped too.
    std::vector<Level> storeys{};
    /// Plans that stand apart in a drawing, and may be its storeys.
    std::vector<Box> plans{};
    /// The file's own id for a room or a door, by the kind and then the id.
    std::map<std::string, std::map<std::string, std::string>> source_ids{};

    std::vector<ImportNote> assumed{};
    std::vector<ImportNote> repaired{};
    std::vector<ImportNote> left_out{};
};

}  // namespace earshot
