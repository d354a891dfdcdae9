#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "core/base/spelling.h"
#include "core/base/version.h"
#include "ui/shell/application.h"

namespace earshot {
namespace {

int reportError(const Subject& subject, const std::string& cause, const SceneOptions& options) {
    Problems problems;
    problems.error(subject, cause);
    return reportBadInput(problems, options);
}

/// A first word that is neither a command nor a file is most likely a mistyped command.
void requireCommandOrFile(std::span<char*> arguments, std::span<const Command> commands) {
    if (arguments.size() < 2 || *arguments[1] == '-') {
        return;
    }
    const std::string word = arguments[1];
    std::vector<std::string_view> names(commands.size());
    std::ranges::transform(commands, names.begin(),
                           [](const Command& command) { return std::string_view(command.parser->get_name()); });
    std::error_code ignored;
    if (std::ranges::count(names, word) == 0 && !std::filesystem::exists(word, ignored)) {
        throw InputError({"argument", word}, "It is neither a command nor a file." + suggestion(word, names));
    }
}

int dispatch(std::span<char*> arguments, SceneOptions& options) {
    CLI::App app(
        "Earshot: will everyone in this building notice the alarm, and get out in time?\nWith no command, it opens the "
        "window.",
        "earshot");
    std::string window_scene;
    app.add_option("SCENE", window_scene, "A scene to open in the window")->type_name("");
    app.set_version_flag("--version", "earshot " + std::string(programVersion()));
    app.require_subcommand(0, 1);
    app.footer(
        "Exit status: 0 done, even with people left inside; 1 the design fails its rules; 2 bad input or usage.");
    const std::array commands{addCheckCommand(app, options),     addSoundCommand(app, options),
                              addCoverageCommand(app, options),  addDetectionCommand(app, options),
                              addCircuitsCommand(app, options),  addEscapeCommand(app, options),
                              addPlaceCommand(app, options),     addReadingsCommand(app, options),
                              addRunCommand(app, options),       addStudyCommand(app, options),
                              addStaffingCommand(app, options),  addMergeCommand(app, options),
                              addReportCommand(app, options),    addDrawingsCommand(app, options),
                              addSchedulesCommand(app, options), addRevisionCommand(app, options),
                              addChartsCommand(app, options),    addPlanCommand(app, options),
                              addDevicesCommand(app, options),   addExportCommand(app, options),
                              addLearnCommand(app, options),     addExperimentsCommand(app, options),
                              addImportCommand(app, options),    addCatalogueCommand(app),
                              addReferenceCommand(app)};

    // Known before parsing, so that a mistake in the arguments is still reported as JSON.
    options.json = std::ranges::count(arguments, std::string_view("--json")) > 0;
    requireCommandOrFile(arguments, commands);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return reportError({"usage"}, fmt::format("{}. See --help.", error.what()), options);
    }
    for (const Command& command : commands) {
        if (command.parser->parsed()) {
            return command.run();
        }
    }
    return runApplication(arguments[0], window_scene, kExitBadInput);
}

int runProgram(std::span<char*> arguments) {
    SceneOptions options;
    try {
        const int status = dispatch(arguments, options);
        return std::fflush(stdout) == 0 ? status : reportError({"standard output"}, "It cannot be written.", {});
    } catch (const InputError& error) {
        return reportError(error.problem().subject, error.problem().message, options);
    } catch (const std::bad_alloc&) {
        return reportError({"file", options.scene_path}, "There is not enough memory for it.", options);
    } catch (const std::exception& error) {
        return reportError({"file", options.scene_path}, fmt::format("Earshot failed on it: {}", error.what()),
                           options);
    }
}

}  // namespace
}  // namespace earshot

int main(int argc, char** argv) {
    return earshot::runProgram({argv, static_cast<std::size_t>(argc)});
}
