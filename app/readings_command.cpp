#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/progress_line.h"
#include "core/assessment/coverage/short_readings.h"
#include "core/export/sound_json.h"
#include "core/import/meter_readings.h"
#include "core/simulation/library.h"

namespace earshot {
namespace {

struct ReadingsOptions {
    std::optional<std::string> csv_path;
    bool fits = false;
    std::optional<std::string> out_path;
};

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

int readings(const SceneOptions& options, const ReadingsOptions& own) {
    Scene scene = options.scene();
    if (own.csv_path) {
        addReadings(scene, loadReadings(*own.csv_path, scene));
    }
    std::shared_ptr<const World> world = prepareValidWorld(std::move(scene), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    if (world->scene.readings.empty()) {
        throw InputError(subjectOf(world->scene), "It has no readings. Give a CSV file of them after the scene.");
    }
    if (own.out_path) {
        OutputGuard(*options.project()).requireFile(*own.out_path, FileKind::Scene);
    }
    const Threads threads(options.threadCount());
    const std::optional<LossFit> fit = own.fits ? fitLosses(*world, ProgressLine().tracing(threads)) : std::nullopt;
    if (fit && own.out_path) {
        Scene fitted = world->scene;
        fit->applyTo(fitted);
        printProblems(saveWithBackup(*options.project(), fitted, *own.out_path, *world->library.catalogue));
    }
    world = withSound(*world, ProgressLine().tracing(threads));
    ReadingsComparison comparison = compareReadings(*world);
    if (world->enclosure) {
        comparison.warnings.append(shortReadingsOf(*world, requirementsOf(*world, rulesOf(*world))));
    }
    printProblems(comparison.warnings);
    if (options.json) {
        fmt::print("{}", readingsJson(*world, comparison, fit));
    } else {
        printComparison(*world, comparison);
        fmt::print("{}", fit ? summaryText(*fit) + '\n' : "");
    }
    return kExitDone;
}

}  // namespace

Command addReadingsCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<ReadingsOptions>();
    CLI::App* parser = addSceneCommand(app, "readings", "Set meter readings against the predicted levels", options);
    parser
        ->add_option("CSV", own->csv_path,
                     "Readings besides the scene's: a commissioning sheet, or the columns storey, x, y and level_dba")
        ->type_name("");
    CLI::Option* fit = parser->add_flag("--fit", own->fits, "Also fit the losses of doors, walls and slabs to them");
    parser->add_option("--out", own->out_path, "Write the scene with the fitted losses to this file")
        ->needs(fit)
        ->type_name("SCENE");
    return {parser, [&options, own] { return readings(options, *own); }};
}

}  // namespace earshot
