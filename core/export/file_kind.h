#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace earshot {

/// The kinds of file that Earshot writes.
enum class FileKind : std::uint8_t {
    /// None of the others: a drawing, a survey, a recording, or anything else of the user's.
    Foreign,
    Scene,
    /// What a listener hears at a point.
    Audition,
    Devices,
    Report,
    /// A plan, or a chart or its table.
    Figure,
    /// A picture of the 3D view, which cannot be told from any other PNG or JPEG file.
    Picture,
    RunResult,
    Trajectories,
    CoverageResult,
    StudyResult,
    SlurmScript,
};

/// What a file holds, whatever its name. Every released version's files are known, as none needs a marker.
FileKind kindOfFile(const std::filesystem::path& path);

/// Such as "a scene".
std::string_view toText(FileKind kind);

}  // namespace earshot
