#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/assessment/inventory.h"
#include "core/export/output_guard.h"
#include "core/project/project.h"
#include "core/simulation/world.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace earshot {

/// Exit status: the command finished, even if occupants were left inside.
inline constexpr int kExitDone = 0;
/// Exit status: the design does not meet its rules.
inline constexpr int kExitFailsRules = 1;
/// Exit status: an input or the command line is invalid.
inline constexpr int kExitBadInput = 2;

/// The options shared by every command that reads a scene: its file, the design and scenario, and --json.
class SceneOptions {
public:
    std::string scene_path;
    CaseId case_id;
    bool json = false;
    std::string threads = "0";

    /// The number that --threads gives, which is 0 for one a core. Throws InputError.
    int threadCount() const;

    /// Returns the project in the scene file, which is read on the first call. Throws InputError.
    const std::shared_ptr<const Project>& project() const;
    /// Returns the project's scene for the chosen design and scenario. Throws InputError.
    Scene scene() const;

private:
    mutable std::shared_ptr<const Project> project_;
};

/// A subcommand and its action. `run` returns the exit status, or throws InputError.
struct Command {
    CLI::App* parser = nullptr;
    std::function<int()> run;
};

/// Adds `check`, which lists a scene's problems and counts its contents.
Command addCheckCommand(CLI::App& app, SceneOptions& options);
/// Adds `sound`, which gives the sound pressure level and hearing margin at points.
Command addSoundCommand(CLI::App& app, SceneOptions& options);
/// Adds `run`, which simulates one evacuation.
Command addRunCommand(CLI::App& app, SceneOptions& options);
/// Adds `coverage`, which checks each room against the alarm coverage rules.
Command addCoverageCommand(CLI::App& app, SceneOptions& options);
/// Adds `detection`, which checks the detectors, the call points and the zones.
Command addDetectionCommand(CLI::App& app, SceneOptions& options);
/// Adds `circuits`, which checks the circuits and sizes the battery.
Command addCircuitsCommand(CLI::App& app, SceneOptions& options);
/// Adds `escape`, which checks the means of escape against a building code.
Command addEscapeCommand(CLI::App& app, SceneOptions& options);
/// Adds `place`, which adds devices, zones or circuits to a scene so that it meets the rules.
Command addPlaceCommand(CLI::App& app, SceneOptions& options);
/// Adds `readings`, which compares sound level meter readings with the predicted levels.
Command addReadingsCommand(CLI::App& app, SceneOptions& options);
/// Adds `learn`, which builds a decision tree from a survey.
Command addLearnCommand(CLI::App& app, SceneOptions& options);
/// Adds `experiments`, which reproduces figures 7 to 11 of Cony et al.
Command addExperimentsCommand(CLI::App& app, SceneOptions& options);
/// Adds `import`, which makes a scene from an IFC, DXF, mesh, FDS or WKT file.
Command addImportCommand(CLI::App& app, SceneOptions& options);
/// Adds `study`, which simulates many seeds and compares design options.
Command addStudyCommand(CLI::App& app, SceneOptions& options);
/// Adds `staffing`, which finds how many staff clear the compartment of the fire.
Command addStaffingCommand(CLI::App& app, SceneOptions& options);
/// Adds `merge`, which combines the shards of a study.
Command addMergeCommand(CLI::App& app, SceneOptions& options);
/// Adds `report`, which writes the report.
Command addReportCommand(CLI::App& app, SceneOptions& options);
/// Adds `drawings`, which writes the contractor's drawings.
Command addDrawingsCommand(CLI::App& app, SceneOptions& options);
/// Adds `schedules`, which writes the contractor's tables.
Command addSchedulesCommand(CLI::App& app, SceneOptions& options);
/// Adds `revision`, which compares the design with its last revision, or records a new one.
Command addRevisionCommand(CLI::App& app, SceneOptions& options);
/// Adds `charts`, which writes each chart as an image and as CSV.
Command addChartsCommand(CLI::App& app, SceneOptions& options);
/// Adds `plan`, which writes a scaled plan of each storey.
Command addPlanCommand(CLI::App& app, SceneOptions& options);
/// Adds `devices`, which exports the devices as DXF or CSV.
Command addDevicesCommand(CLI::App& app, SceneOptions& options);
/// Adds `export`, which writes an input for FDS or CFAST, or the devices as IFC.
Command addExportCommand(CLI::App& app, SceneOptions& options);
/// Adds `catalogue`, which lists the catalogue or copies its data files.
Command addCatalogueCommand(CLI::App& app);
/// Adds `reference`, which prints the scene file reference or the manual page.
Command addReferenceCommand(CLI::App& app);

/// Adds a subcommand that takes a scene file, --design, --scenario and --json, and returns its parser.
CLI::App* addSceneCommand(CLI::App& app, const std::string& name, const std::string& description,
                          SceneOptions& options);

/// Adds --design and --scenario.
void addCaseOptions(CLI::App& parser, CaseId& case_id);
/// Adds --json.
void addJsonFlag(CLI::App& parser, SceneOptions& options);

/// Prints to standard error, ignoring any failure to write.
void printToStderr(const std::string& text);

/// Prints the counts of a scene's contents, and whether it can run.
void printInventory(const Inventory& inventory, const Problems& problems);
/// Prints each problem on a line of standard error.
void printProblems(const Problems& problems);

/// Prints the problems to standard error, and under --json to standard output too. Returns kExitBadInput.
int reportBadInput(const Problems& problems, const SceneOptions& options);

/// Prepares a scene's world, without tracing its sound, and prints its problems. Returns null if it has errors.
std::shared_ptr<const World> prepareValidWorld(Scene scene, const Library& library, const SceneOptions& options);

/// Returns a guard that protects the scene file and the files it refers to, for a command that writes no scene.
OutputGuard guardFor(const SceneOptions& options);

/// Saves a project with one of its scenes edited. Any file that it replaces is backed up, and the backup's path is
/// printed. It gives a warning for each change that a design or a scenario has lost, since its object is gone.
Problems saveWithBackup(Project project, const Scene& edited, const std::filesystem::path& file,
                        const Catalogue& installed);

/// What --rules and --category give.
struct RulesOptions {
    std::optional<std::string> name{};
    std::optional<std::string> category{};
};

/// Returns the chosen scene, with its rules and its category replaced by any that are given.
Scene loadWithRules(const SceneOptions& options, const RulesOptions& rules, const Library& library);
/// Adds --category.
void addCategoryOption(CLI::App& parser, std::optional<std::string>& category);
/// Adds --rules.
void addRulesOption(CLI::App& parser, std::optional<std::string>& rules);

/// Formats a level to one decimal place, or as "silent" if it is not finite.
std::string levelText(double level_db);

/// Replaces control characters with spaces, so that a user's text is safe to print on one line of a terminal.
std::string printable(std::string text);

}  // namespace earshot
