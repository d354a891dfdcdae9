#include <fmt/core.h>

#include "app/command.h"
#include "core/export/result_json.h"
#include "core/project/file/scene_file.h"
#include "core/simulation/library.h"

namespace earshot {
namespace {

int check(const SceneOptions& options) {
    Problems problems;
    Inventory inventory;
    try {
        const std::shared_ptr<const World> world = prepareWorld(loadScene(options.scene_path), openLibrary());
        problems = world->problems;
        inventory = inventoryOf(*world);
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
