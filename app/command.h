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

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailsRules = 1;
inline constexpr int kExitBadInput = 2;

/// What every command that reads a scene is given.
class SceneOptions {
public:
    std::string scene_path;
    CaseId case_id;
    bool json = false;

    /// The project in the file, which is read once. Throws InputError.
    const std::shared_ptr<const Project>& project() const;
    /// Its scene for the chosen design and scenario. Throws InputError.
    Scene scene() const;

private:
    mutable std::shared_ptr<const Project> project_;
};

/// A subcommand. `run` gives the exit status, or throws InputError.
struct Command {
    CLI::App* parser = nullptr;
    std::function<int()> run;
};

Command addCheckCommand(CLI::App& app, SceneOptions& options);
Command addSoundCommand(CLI::App& app, SceneOptions& options);
Command addRunCommand(CLI::App& app, SceneOptions& options);
Command addCoverageCommand(CLI::App& app, SceneOptions& options);
Command addPlaceCommand(CLI::App& app, SceneOptions& options);
Command addReadingsCommand(CLI::App& app, SceneOptions& options);
Command addLearnCommand(CLI::App& app, SceneOptions& options);
Command addExperimentsCommand(CLI::App& app, SceneOptions& options);
Command addImportCommand(CLI::App& app, SceneOptions& options);
Command addStudyCommand(CLI::App& app, SceneOptions& options);
Command addMergeCommand(CLI::App& app, SceneOptions& options);
Command addReportCommand(CLI::App& app, SceneOptions& options);
Command addChartsCommand(CLI::App& app, SceneOptions& options);
Command addPlanCommand(CLI::App& app, SceneOptions& options);
Command addDevicesCommand(CLI::App& app, SceneOptions& options);
Command addCatalogueCommand(CLI::App& app);
Command addReferenceCommand(CLI::App& app);

CLI::App* addSceneCommand(CLI::App& app, const std::string& name, const std::string& description,
                          SceneOptions& options);

/// Adds --design and --scenario.
void addCaseOptions(CLI::App& parser, CaseId& case_id);
void addJsonFlag(CLI::App& parser, SceneOptions& options);

/// To standard error. If that cannot be written, the work goes on.
void printAside(const std::string& text);

/// What `check` prints.
void printInventory(const Inventory& inventory, const Problems& problems);
void printProblems(const Problems& problems);

/// Prints the problems to standard error, and under --json to standard output too.
int refuse(const Problems& problems, const SceneOptions& options);

/// Prepares a scene's world, without its sound, and prints its warnings. With errors, it refuses and gives null.
std::shared_ptr<const World> prepareOrRefuse(Scene scene, const Library& library, const SceneOptions& options);

/// The guard for the outputs of a command that reads a scene and does not write one.
OutputGuard guardFor(const SceneOptions& options);

/// Saves a project with one of its scenes edited, keeps a backup of any file that it replaces, and says where that is.
void saveWithBackup(Project project, const Scene& edited, const std::filesystem::path& file,
                    const Catalogue& installed);

/// The scene of the options, with the rules that `rules` names if it is given.
Scene loadWithRules(const SceneOptions& options, const std::optional<std::string>& rules, const Library& library);
void addRulesOption(CLI::App& parser, std::optional<std::string>& rules);

/// To one decimal, or "silent".
std::string levelText(double level_db);

/// A line for a terminal, with any control characters from a user's text made harmless.
std::string printable(std::string text);

}  // namespace earshot
