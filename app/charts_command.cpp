#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/findings_options.h"
#include "ui/shell/application.h"
#include "ui/widgets/charts/study_charts.h"

namespace earshot {

namespace {

struct ChartsOptions {
    FindingsOptions findings;
    std::string folder;
    std::string format = "png";
};

int charts(const SceneOptions& options, const ChartsOptions& own) {
    const std::optional<ReportFindings> findings =
        computeFindings(options, own.findings,
                        [&own](const OutputGuard& guard) { guard.requireFolder(own.folder, ResultSet::Charts); });
    if (!findings) {
        return kExitBadInput;
    }
    std::vector<std::filesystem::path> files;
    drawWithoutDisplay([&, &found = *findings] {
        std::vector<NamedChart> all = found.study ? allCharts(*found.study) : std::vector<NamedChart>();
        if (found.coverage) {
            all.push_back(roomMarginChart(*found.world, *found.coverage));
        }
        replaceCharts(own.folder, ResultSet::Charts, [&] {
            files = exportCharts(all, own.folder, own.format);
            return files;
        });
    });
    printWritten(*findings->world, files, options);
    return kExitDone;
}

}  // namespace

Command addChartsCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<ChartsOptions>();
    CLI::App* parser = addSceneCommand(app, "charts", "Write each chart as a picture and as CSV", options);
    parser->add_option("--out", own->folder, "The folder for them")->required()->type_name("DIR");
    addFindingsOptions(*parser, own->findings);
    parser->add_option("--format", own->format, "That of the pictures (png)")
        ->check(CLI::IsMember({"png", "svg", "pdf"}))
        ->type_name("");
    return {parser, [&options, own] { return charts(options, *own); }};
}

}  // namespace earshot
