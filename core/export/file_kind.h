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
    /// A WAV file of what a listener hears at a point.
    Auralisation,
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
    /// Inputs for these two programs. One that has been edited is foreign.
    FdsInput,
    CfastInput,
    /// An MP4 file of the 3D view.
    Video,
    Drawings,
    /// A workbook or a CSV file of schedules. One that a spreadsheet has saved, or that has readings, is foreign.
    Schedules,
    IfcDevices,
};

/// Identifies a file from its content, whatever its name. It recognises the files of every released version.
FileKind kindOfFile(const std::filesystem::path& path);

/// Describes a kind of file, such as "a scene".
std::string_view toText(FileKind kind);

}  // namespace earshot
