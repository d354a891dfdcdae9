#include <utility>

#include <fmt/core.h>

#include "app/command.h"
#include "core/assessment/study/study_plan.h"
#include "core/export/result_json.h"
#include "core/simulation/library.h"

namespace earshot {
namespace {

/// Warns of each other design and scenario that has an error which the chosen case lacks.
void warnOfOtherCases(const Project& project, const World& chosen, Problems& problems) {
    for (const VariantKind& kind : kVariantKinds) {
        for (const std::string& id : variantIds(project, kind)) {
            CaseId other = chosen.scene.case_id;
            if (std::exchange(other.*kind.selected, id) == id || id.empty()) {
                continue;
            }
            const std::shared_ptr<const World> world = prepareWorld(resolve(project, other), chosen.library, &chosen);
            const auto error = std::ranges::find_if(world->problems.all(), [&chosen](const Problem& problem) {
                return problem.severity == Severity::Error && std::ranges::count(chosen.problems.all(), problem) == 0;
            });
            if (error != world->problems.all().end()) {
                problems.warn({std::string(kind.name), id},
                              fmt::format("It cannot run. See --{} {}, where the first error is: {}: {}", kind.name, id,
                                          toText(error->subject), error->message));
            }
        }
    }
}

/// Warns of each saved option, and each design with a scenario, that would stop a study.
void warnOfOptions(const SceneOptions& options, Problems& problems) {
    const Project& project = *options.project();
    std::vector<DesignOption> all = optionsForAllCases(project, options.case_id, options.case_id);
    // With only designs or only scenarios, warnOfOtherCases() has seen every case. A study refuses too many.
    if (project.designs.empty() || project.scenarios.empty() || all.size() > kMostOptions) {
        all.clear();
    }
    all.insert(all.end(), project.options.begin(), project.options.end());
    for (const DesignOption& option : all) {
        try {
            for (const Problem& problem :
                 sceneOfOption(project, options.case_id, options.scene_path, option).case_problems) {
                if (problem.severity == Severity::Error) {
                    throw InputError(problem.subject, problem.message);
                }
            }
        } catch (const InputError& error) {
            problems.warn({"option", option.name}, fmt::format("A study cannot run it. {}", error.what()));
        }
    }
}

int check(const SceneOptions& options) {
    Problems problems;
    Inventory inventory;
    try {
        const std::shared_ptr<const World> world = prepareWorld(options.scene(), openLibrary());
        problems = world->problems;
        inventory = inventoryOf(*world);
        warnOfOtherCases(*options.project(), *world, problems);
        warnOfOptions(options, problems);
    } catch (const InputError& error) {
        problems.error(error.problem().subject, error.problem().message);
    }
    printProblems(problems);
    if (options.json) {
        fmt::print("{}", checkJson(inventory, problems));
    } else {
        printInventory(inventory, problems);
    }
    return problems.hasErrors() ? kExitBadInput : kExitDone;
}

}  // namespace

void printInventory(const Inventory& inventory, const Problems& problems) {
    fmt::print(
        "Storeys  {}\nRooms    {}, of {:.1f} m²; {} with no route\nDoors    {}, of which exits {}\nStairs   "
        "{}\nAlarms   {}\nPeople   {}\n{}\n",
        inventory.storeys, inventory.rooms, inventory.area_m2, inventory.rooms_without_route.size(), inventory.doors,
        inventory.exits, inventory.stairs, inventory.alarms, inventory.people,
        problems.hasErrors() ? "The scene has errors, and cannot run." : "The scene can run.");
}

Command addCheckCommand(CLI::App& app, SceneOptions& options) {
    return {
        addSceneCommand(app, "check", "List everything that is wrong with a scene, and count what it holds", options),
        [&options] { return check(options); }};
}

}  // namespace earshot
