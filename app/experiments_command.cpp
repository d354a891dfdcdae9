#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/command.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/export/result_json.h"
#include "core/simulation/library.h"
#include "ui/shell/application.h"
#include "ui/widgets/charts/chart_export.h"

namespace earshot {
namespace {

struct ExperimentOptions {
    std::string folder;
    std::string runs = "10";
    std::string format = "png";
};

int experiments(const SceneOptions& options, const ExperimentOptions& own) {
    const int runs = numberOption<int>("--runs", own.runs, {1, 1000});
    const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    guardFor(options).requireFolder(own.folder, ResultSet::Experiments);
    makeFolder(own.folder);
    const std::vector<ExperimentFigure> figures = reproduceConyFigures(*world, runs, Threads(options.threadCount()));
    const auto write_figures = [&] {
        std::vector<std::filesystem::path> pictures;
        for (const ExperimentFigure& figure : figures) {
            const BarChart chart = publishedFigureChart(figure, runs);
            const std::string stem =
                (std::filesystem::path(own.folder) / fmt::format("figure-{}", figure.number)).string();
            exportChart(chart, pictures.emplace_back(stem + '.' + own.format));
            exportChart(chart, stem + ".csv");
            if (!options.json) {
                fmt::print("{}.{}  {}\n", printable(stem), own.format, figure.title);
            }
        }
        return pictures;
    };
    drawWithoutDisplay([&] { replaceCharts(own.folder, ResultSet::Experiments, write_figures); });
    if (options.json) {
        fmt::print("{}", experimentsJson(*world, figures, runs));
    }
    return kExitDone;
}

}  // namespace

Command addExperimentsCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<ExperimentOptions>();
    CLI::App* parser = addSceneCommand(app, "experiments", "Remake figures 7 to 11 of Cony et al. as charts", options);
    parser->add_option("--out", own->folder, "The folder for the charts and their tables")
        ->required()
        ->type_name("DIR");
    parser->add_option("--runs", own->runs, "How many seeds each bar is the mean of (10)")->type_name("N");
    parser->add_option("--format", own->format, "That of the charts (png)")
        ->check(CLI::IsMember({"png", "svg", "pdf"}))
        ->type_name("");
    return {parser, [&options, own] { return experiments(options, *own); }};
}

}  // namespace earshot
