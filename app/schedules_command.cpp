#include <CLI/CLI.hpp>

#include "app/command.h"
#include "app/findings_options.h"
#include "app/progress_line.h"
#include "core/simulation/library.h"
#include "ui/report/schedule_files.h"

namespace earshot {

Command addSchedulesCommand(CLI::App& app, SceneOptions& options) {
    const auto file = std::make_shared<std::string>();
    CLI::App* parser = addSceneCommand(
        app, "schedules", "Write the schedules, the circuit calculations and the commissioning sheet", options);
    parser->add_option("--out", *file, "A workbook ending in .xlsx, or NAME.csv for NAME-devices.csv and the others")
        ->required()
        ->type_name("FILE");
    return {parser, [&options, file] {
                const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
                if (!world) {
                    return kExitBadInput;
                }
                requireSchedulesPath(guardFor(options), *file);
                const Threads threads(options.threadCount());
                std::vector<Schedule> schedules = traceSchedules(*world, ProgressLine().tracing(threads));
                printWritten(*world, writeSchedules(std::move(schedules), world->scene, *file), options);
                return kExitDone;
            }};
}

}  // namespace earshot
