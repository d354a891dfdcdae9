#include "app/command.h"
#include "app/findings_options.h"
#include "app/sheet_options.h"
#include "core/simulation/library.h"
#include "ui/report/drawings.h"
#include "ui/shell/application.h"

namespace earshot {
namespace {

struct DrawingsOptions {
    std::string file;
    SheetOptions sheet;
};

int runDrawings(const SceneOptions& options, const DrawingsOptions& own) {
    requireDrawingsPath(own.file);
    const int scale = own.sheet.scaleDenominator();
    const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    guardFor(options).requireFile(own.file, FileKind::Drawings);
    drawWithoutDisplay([&] {
        const DrawingSet set = drawingSetOf(world, Threads(options.threadCount()));
        printProblems(set.warnings);
        writeDrawings(set, own.file, own.sheet.paperSize(), scale);
    });
    printWritten(*world, std::array{std::filesystem::path(own.file)}, options);
    return kExitDone;
}

}  // namespace

Command addDrawingsCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<DrawingsOptions>();
    CLI::App* parser = addSceneCommand(
        app, "drawings", "Write the layouts, zone plans, cause-and-effect matrix and riser diagram", options);
    parser->add_option("--out", own->file, "The file to write")->required()->type_name("FILE.pdf");
    addSheetOptions(*parser, own->sheet);
    return {parser, [&options, own] { return runDrawings(options, *own); }};
}

}  // namespace earshot
