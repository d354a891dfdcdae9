#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/findings_options.h"
#include "core/assessment/provenance.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/export/documents/ifc_file.h"
#include "core/export/hand_off/hand_off.h"

namespace earshot {
namespace {

struct ExportOptions {
    std::string file;
    std::optional<std::string> cell;
};

int exportIfc(const SceneOptions& options, const ExportOptions& own) {
    if (own.cell) {
        throw InputError({"option", "--cell"}, "Only an input for FDS has cells.");
    }
    const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    guardFor(options).requireFile(own.file, FileKind::IfcDevices);
    writeFile(own.file, devicesIfc(*world));
    printWritten(*world, std::array{std::filesystem::path(own.file)}, options);
    return kExitDone;
}

int runExport(const SceneOptions& options, const ExportOptions& own) {
    if (extensionOf(own.file) == ".ifc") {
        return exportIfc(options, own);
    }
    const FileKind kind = handOffKindOf(own.file);
    HandOffOptions choices;
    if (own.cell) {
        choices.cell_m = numberOption<double>("--cell", *own.cell, kFdsCellRangeM);
    }
    // The results that the scene names may be those that this input is to give.
    Scene scene = options.scene();
    scene.fds.reset();
    const std::shared_ptr<const World> world = prepareValidWorld(std::move(scene), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    guardFor(options).requireFile(own.file, kind);
    const HandOff made = handOffOf(world->scene, world->library, own.file, choices);
    writeFile(own.file, made.text);
    printProblems(made.warnings);
    if (!options.json) {
        fmt::print("{}\n{}\n", printable(own.file), made.summary);
        return kExitDone;
    }
    Json result{{"files", Json::array({own.file})}};
    if (made.fds_offset) {
        result["fds_offset"] = Json::array({made.fds_offset->x, made.fds_offset->y});
    }
    fmt::print("{}", withProvenance(std::move(result), *world, made.warnings));
    return kExitDone;
}

}  // namespace

Command addExportCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<ExportOptions>();
    CLI::App* parser =
        addSceneCommand(app, "export", "Write an input for FDS or CFAST, or the devices as IFC4", options);
    parser->add_option("--out", own->file, "The file to write, ending in .fds (FDS), .in (CFAST) or .ifc")
        ->required()
        ->type_name("FILE");
    parser->add_option("--cell", own->cell, "The size of the FDS cells in metres (to suit the fire)")->type_name("M");
    return {parser, [&options, own] { return runExport(options, *own); }};
}

}  // namespace earshot
