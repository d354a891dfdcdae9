#pragma once

#include <filesystem>

#include "core/base/enum_names.h"
#include "core/formats/reading.h"

namespace earshot {

enum class SourceFormat : std::uint8_t { Ifc, Dxf, Mesh, Fds, Wkt };

template <>
struct Names<SourceFormat> {
    static constexpr std::array<std::string_view, 5> kNames{"ifc", "dxf", "mesh", "fds", "wkt"};
};

struct SourceFile {
    SourceFormat format = SourceFormat::Mesh;
    /// Unzipped. Empty for a mesh that was not zipped, which Assimp reads itself.
    std::string bytes{};
    /// That of a zipped mesh, such as ".stl".
    std::string ending{};
};

/// Tells the format by the content, and failing that by the name. Throws FormatError or InputError.
SourceFile openSource(const std::filesystem::path& file);

/// By the name alone. It includes those, such as DWG, that openSource() only explains.
bool isSourceFile(const std::filesystem::path& file);

struct Unzipped {
    std::string name{};
    std::string bytes{};
};

/// The largest IFC file in a zip archive, or else the largest of another format. Throws FormatError.
Unzipped unzipSource(std::string_view archive, Index limit_mib = kLargestSourceMiB);

}  // namespace earshot
