#include "core/export/file_kind.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/json_text.h"
#include "core/export/hand_off/namelist_writer.h"
#include "core/formats/office/workbook_file.h"
#include "core/project/checks/check_limits.h"

namespace earshot {
namespace {

using namespace std::string_view_literals;

/// A file is of a kind if it starts with some bytes, and has some others near its start.
struct Signature {
    FileKind kind = FileKind::Foreign;
    std::string_view start{};
    std::string_view mark{};
};

constexpr std::string_view kCommissioningStart = "Point,Storey,Room,X (";

// The first that fits is taken. Files on users' disks have these bytes, so add to the list and never change an entry.
constexpr std::array kSignatures{
    Signature{FileKind::RunResult, "id,group,age,hearing,class_loss_db,"},
    Signature{FileKind::RunResult, "id,kind,storey,width_m,state,"},
    Signature{FileKind::RunResult, "id,kind,storey,untenable_s,"},
    Signature{FileKind::RunResult, "time_s,probe,temperature_c,upper_temperature_c,"},
    Signature{FileKind::RunResult, "id,activated_s,kind\n"}, Signature{FileKind::RunResult, "time_s,fire,hrr_kw\n"},
    Signature{FileKind::Trajectories, "# framerate: 10\n# id frame x/m y/m z/m\n"},
    Signature{FileKind::CoverageResult, "room,storey,rules,"},
    Signature{FileKind::CoverageResult, "id,group,age,sex,percentile,"},
    Signature{FileKind::StudyResult, "option,seed,people,"},
    Signature{FileKind::SlurmScript, "#!/bin/sh\nexec '", "--shard \"$SLURM_ARRAY_TASK_ID/"},
    Signature{FileKind::SlurmScript, "#!/bin/sh\ncd '", " merge shards/1"},
    Signature{FileKind::FdsInput, "!! Earshot wrote this FDS input,"},
    Signature{FileKind::CfastInput, "!! Earshot wrote this CFAST input,"},
    Signature{FileKind::Devices, "mark,id,kind,storey,room,"},
    // A CAD program that saves the drawing again writes its own header.
    Signature{FileKind::Devices,
              "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n6\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n"
              "0\nTABLE\n2\nLTYPE\n70\n1\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n"},
    Signature{FileKind::Devices, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n",
              "\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n0\nTABLE\n2\nLAYER\n"},
    Signature{FileKind::IfcDevices,
              "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION(('ViewDefinition [ReferenceView_V1.2]','Fire alarm devices by "
              "Earshot')",
              "','Earshot "},
    // An office program that saves the file again compresses these parts.
    Signature{FileKind::Report, "PK", "<meta:generator>Earshot"}, Signature{FileKind::Schedules, "PK", kWorkbookMark},
    Signature{FileKind::Schedules, "Tag,Name,Device,Product,Description,"},
    Signature{FileKind::Schedules, "Item,Description,Quantity,Length ("},
    Signature{FileKind::Schedules, "Circuit,Class,Devices,Cable ("},
    Signature{FileKind::Schedules, "Circuit,Tag,Name,Cable from the last ("},
    Signature{FileKind::Schedules, "Load,Quantity,Standby each (mA),"},
    Signature{FileKind::Schedules, "Term,Value,Unit\nStandby current,"},
    Signature{FileKind::Schedules, kCommissioningStart},
    // The header of eight seconds in one channel of 24 bits, at 44.1 kHz.
    Signature{FileKind::Auralisation,
              "RIFF\x84\x26\x10\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xAC\0\0\xCC\x04\x02\0\x03\0\x18\0"
              "data"sv},
    Signature{FileKind::Figure, "time_s,"}, Signature{FileKind::Figure, "case,"},
    Signature{FileKind::Figure, "series,"},
    // The end of its title, in UTF-16.
    Signature{FileKind::Report, "%PDF-",
              "\0u\0d\0i\0b\0i\0l\0i\0t\0y\0 \0a\0n\0d\0 \0e\0g\0r\0e\0s\0s)\n"
              "/Creator (\xFE\xFF\0E\0a\0r\0s\0h\0o\0t)"sv},
    Signature{FileKind::Drawings, "%PDF-",
              "\0l\0a\0r\0m\0 \0d\0r\0a\0w\0i\0n\0g\0s)\n"
              "/Creator (\xFE\xFF\0E\0a\0r\0s\0h\0o\0t)"sv},
    Signature{FileKind::Figure, "%PDF-", "/Creator (\xFE\xFF\0E\0a\0r\0s\0h\0o\0t)"sv},
    Signature{FileKind::Figure, "<?xml", "<title>Earshot</title>"},
    // Charts and plans have 7,559 pixels to the metre.
    Signature{FileKind::Figure, "\x89PNG", "pHYs\0\0\x1D\x87\0\0\x1D\x87\x01"sv},
    // Its comment, which precedes the frames.
    Signature{FileKind::Video, "\0\0\0 ftypisom"sv,
              "cmt\0\0\0\x17"
              "data\0\0\0\x01\0\0\0\0Earshot"sv},
    Signature{FileKind::Picture, "\x89PNG"}, Signature{FileKind::Picture, "\xFF\xD8\xFF"}};

std::string startOfFile(const std::filesystem::path& path) {
    std::string bytes(Index{1} << 16U, '\0');
    std::ifstream stream(path, std::ios::binary);
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<Index>(stream.gcount()));
    return bytes;
}

/// People often edit the input of a fire model by hand, and it is then their own work.
bool isEditedInput(const std::filesystem::path& path) {
    constexpr Index kLargestMiB = 1024;
    try {
        return !isUneditedNamelistFile(readBytes(path, kLargestMiB));
    } catch (const InputError&) {
        return true;
    }
}

/// A commissioning sheet that has been filled in is the only record of those readings.
bool hasReadings(const std::string& start) {
    const std::vector<CsvRow> rows = parseCsv(start, ',');
    const auto column =
        static_cast<Index>(std::ranges::find(rows[0].fields, "Measured (dBA)") - rows[0].fields.begin());
    return std::ranges::any_of(std::span(rows).subspan(1), [column](const CsvRow& row) {
        return column < row.fields.size() && !row.fields[column].empty();
    });
}

FileKind kindOfJsonFile(const std::filesystem::path& path) {
    Json root;
    try {
        root = parseJson(readTextFile(path), {}, kMaxSceneValues);
    } catch (const InputError&) {
        return FileKind::Foreign;
    }
    if (root.contains("earshot_study") || root.contains("runs_with_people_inside")) {
        return FileKind::StudyResult;
    }
    if (root.contains("state_hash") && root.contains("simulated_s")) {
        return FileKind::RunResult;
    }
    return root.contains("earshot") || root["storeys"].is_array() ? FileKind::Scene : FileKind::Foreign;
}

}  // namespace

FileKind kindOfFile(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return FileKind::Foreign;
    }
    const std::string start = startOfFile(path);
    for (const Signature& signature : kSignatures) {
        if (start.starts_with(signature.start) && start.find(signature.mark) != std::string::npos) {
            const bool is_input = signature.kind == FileKind::FdsInput || signature.kind == FileKind::CfastInput;
            const bool is_edited =
                (is_input && isEditedInput(path)) || (signature.start == kCommissioningStart && hasReadings(start));
            return is_edited ? FileKind::Foreign : signature.kind;
        }
    }
    // JSON may have a byte-order mark, and may be in UTF-16.
    const Index first = start.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string::npos && start[first] == '{' ? kindOfJsonFile(path) : FileKind::Foreign;
}

std::string_view toText(FileKind kind) {
    constexpr std::array<std::string_view, 18> kTexts{"something that Earshot did not write or cannot read",
                                                      "a scene",
                                                      "the sound heard at a point",
                                                      "an export of devices",
                                                      "a report",
                                                      "a plan or chart",
                                                      "a picture",
                                                      "results of a run",
                                                      "the trajectories of a run",
                                                      "results of a coverage check",
                                                      "results of a study",
                                                      "a study's script for Slurm",
                                                      "an input for FDS",
                                                      "an input for CFAST",
                                                      "a video",
                                                      "a set of drawings",
                                                      "schedules",
                                                      "the devices as IFC"};
    return kTexts[static_cast<Index>(kind)];
}

}  // namespace earshot
