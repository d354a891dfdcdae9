#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "core/export/sound_json.h"
#include "core/project/file/readings_file.h"
#include "core/simulation/library.h"

namespace earshot {
namespace {

void printComparison(const World& world, const ReadingsComparison& comparison) {
    fmt::print("Measured  Predicted  Error  Reading\n");
    for (Index i = 0; i < world.scene.readings.size(); ++i) {
        const Reading& reading = world.scene.readings[i];
        const std::optional<double> predicted_dba = comparison.predicted_dba[i];
        fmt::print("{:>8.1f}  {:>9}  {:>5}  {}\n", reading.level_dba, predicted_dba ? levelText(*predicted_dba) : "",
                   predicted_dba ? fmt::format("{:+.1f}", *predicted_dba - reading.level_dba) : "",
                   printable(reading.id));
    }
    fmt::print("{}\n", summaryText(comparison));
}

int readings(const SceneOptions& options, const std::optional<std::string>& csv_path) {
    Scene scene = options.scene();
    if (csv_path) {
        addReadings(scene, loadReadings(*csv_path, scene));
    }
    std::shared_ptr<const World> world = prepareValidWorld(std::move(scene), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    if (world->scene.readings.empty()) {
        throw InputError(subjectOf(world->scene), "It has no readings. Give a CSV file of them after the scene.");
    }
    const Threads threads(options.threadCount());
    world = withSound(*world, {.threads = &threads});
    const ReadingsComparison comparison = compareReadings(*world);
    printProblems(comparison.warnings);
    if (options.json) {
        fmt::print("{}", readingsJson(*world, comparison));
    } else {
        printComparison(*world, comparison);
    }
    return kExitDone;
}

}  // namespace

Command addReadingsCommand(CLI::App& app, SceneOptions& options) {
    const auto csv_path = std::make_shared<std::optional<std::string>>();
    CLI::App* parser = addSceneCommand(app, "readings", "Set meter readings against the predicted levels", options);
    parser->add_option("CSV", *csv_path, "Readings besides the scene's, with the columns storey, x, y and level_dba")
        ->type_name("");
    return {parser, [&options, csv_path] { return readings(options, *csv_path); }};
}

}  // namespace earshot
