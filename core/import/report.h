#pragma once

#include "core/base/problem.h"
#include "core/formats/source_file.h"
#include "core/import/options.h"
#include "core/project/objects/documents/source_coordinates.h"

namespace earshot {

/// One entry in an import report, about one object.
struct ImportNote {
    Subject subject{};
    std::string message{};
    /// The object's id in the source file, such as an IFC GlobalId.
    std::string source_id{};
};

/// A question that an import leaves for the user, about one place in the plan.
struct ImportDoubt {
    enum class Kind : std::uint8_t {
        /// The door `id` is taken for an exit.
        Exit,
        /// The opening on `line` is in an outside wall, and is not taken for an exit.
        OutsideDoor,
        /// The door `id` stands in a bare gap between rooms.
        Doorway,
        /// A wall is assumed on `line`, where the file shows nothing.
        Wall,
        /// The course of the stair `id` is assumed.
        Stair,
        /// No stair joins the room `id` to the way out. One may belong along `line`.
        MissingStair,
        /// No door joins the room `id` to the way out. One may belong on `line`.
        MissingDoor
    };

    Kind kind = Kind::Exit;
    std::string storey{};
    std::string id{};
    Segment line{};
    std::string question{};

    bool operator==(const ImportDoubt& other) const {
        return kind == other.kind && storey == other.storey && id == other.id && line.from == other.line.from;
    }
    /// Whether it is about rooms with no way out, and so follows from the scene alone.
    bool isOfRoute() const { return kind >= Kind::MissingStair; }
};

template <>
struct Names<ImportDoubt::Kind> {
    static constexpr std::array<std::string_view, 7> kNames{"exit",  "outside-door",  "doorway",     "wall",
                                                            "stair", "missing-stair", "missing-door"};
};

/// What an import found in a file, and what it assumed, repaired and left out.
struct ImportReport {
    /// A layer of a drawing, with its role and the number of strokes on it.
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
    std::vector<ImportDoubt> doubts{};
    /// A sentence for each kind of thing that is missing from the scene: doors, stairs, floors or routes.
    std::vector<std::string> losses{};
    std::optional<MapConversion> map_conversion{};
    /// The number of pages of a PDF file.
    Index pages = 1;
};

}  // namespace earshot
