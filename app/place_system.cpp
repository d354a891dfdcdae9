#include "app/place_system.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/named_options.h"
#include "app/system_text.h"
#include "core/assessment/control/automatic_wiring.h"
#include "core/assessment/control/zoning.h"
#include "core/assessment/detection/detection_suggestion.h"
#include "core/assessment/provenance.h"
#include "core/base/numbers.h"
#include "core/export/system_json.h"
#include "core/project/catalogue_use.h"

namespace earshot {
namespace {

std::shared_ptr<const World> withSystemParts(std::shared_ptr<const World> world, const SystemParts& parts,
                                             const Threads& threads) {
    const auto edit = [&world](const std::function<void(Scene&)>& change) {
        Scene scene = world->scene;
        change(scene);
        world = prepareWorld(std::move(scene), world->library, world.get());
    };
    if (parts.detectors) {
        edit([&](Scene& scene) {
            suggestDetection(checkDetection(*world, threads), scene,
                             mergedCatalogues(scene.catalogue, *world->library.catalogue), threads)
                .applyTo(scene);
        });
    }
    if (parts.zones) {
        edit([&](Scene& scene) { std::ranges::move(suggestZones(*world), std::back_inserter(scene.zones)); });
    }
    if (parts.strategy) {
        const auto delay_s = numberOption<double>("--stage-delay", parts.delay_s, kTimeRangeS);
        edit([&, strategy = valueNamed<EvacuationStrategy>(*parts.strategy)](Scene& scene) {
            scene.cause_and_effect = matrixFor(scene, strategy, delay_s);
        });
    }
    if (parts.circuit_class) {
        edit([&, wiring_class = valueNamed<CircuitClass>(*parts.circuit_class)](Scene& scene) {
            suggestWiring(*world, wiring_class).applyTo(scene);
        });
    }
    return world;
}

}  // namespace

void addSystemPartOptions(CLI::App& parser, SystemParts& parts) {
    parts.delay_s = fmt::to_string(kDefaultStageDelayS);
    parser.add_flag("--detectors", parts.detectors, "Add detectors and call points, and no alarms");
    parser.add_flag("--zones", parts.zones, "Add zones for the rooms that are in none, and no alarms");
    parser
        .add_option("--strategy", parts.strategy,
                    "Replace the cause and effect: simultaneous, two-stage, phased or horizontal")
        ->check(CLI::IsMember(optionValuesOf<EvacuationStrategy>()).description(""))
        ->type_name("S");
    parser.add_option("--stage-delay", parts.delay_s, "The time between that strategy's stages (180)")
        ->type_name("SECONDS");
    parser
        .add_option("--circuits", parts.circuit_class,
                    "Wire the alarms that are on no circuit, as class A or B, and add no alarms")
        ->check(CLI::IsMember(optionValuesOf<CircuitClass>()).description(""))
        ->type_name("CLASS");
}

int placeSystemParts(std::shared_ptr<const World> world, const SystemParts& parts, const SceneOptions& options,
                     const std::string& out_path) {
    const Threads threads(options.threadCount());
    const Scene before = world->scene;
    world = withSystemParts(std::move(world), parts, threads);
    const Scene& scene = world->scene;
    printProblems(saveWithBackup(*options.project(), scene, out_path, *world->library.catalogue));
    Json result{{"added", 0}, {"added_ids", Json::array()}};
    for (const char* key : {"detectors", "call_points", "zones", "circuits"}) {
        const ConstValue list = ConstValue(scene)[key];
        const std::vector<std::string> ids = idsIn(list);
        const std::span added = std::span(ids).subspan(ConstValue(before)[key].size());
        std::ranges::copy(added, std::back_inserter(result["added_ids"]));
        if (!added.empty() && !options.json) {
            fmt::print("Added {} {}{}.\n", added.size(), kindOf(*list.type().listedKind()),
                       added.size() > 1 ? "s" : "");
        }
    }
    result["added"] = result["added_ids"].size();
    bool has_passed = true;
    if (parts.detectors || parts.zones || parts.strategy) {
        const DetectionCheck check = checkDetection(*world, threads);
        const ZoneCheck zones = checkZones(*world);
        has_passed = zones.passed() && (check.passed() || !parts.detectors);
        options.json ? result.update(detectionKeys(*world, check, zones)) : printDetectionVerdict(*world, check, zones);
        for (Index room = 0; room < check.rooms.size() && parts.detectors && !options.json; ++room) {
            if (!check.passes(room)) {
                fmt::print("Room '{}' still fails: {}\n", printable(world->building().rooms[room].id),
                           printable(detectionNote(check, room)));
            }
        }
    }
    if (parts.circuit_class) {
        const CircuitCheck check = checkCircuits(*world);
        has_passed = has_passed && check.passed();
        options.json ? static_cast<void>(result["wiring"] = circuitKeys(*world, check)) : printCircuits(*world, check);
    }
    result["passed"] = has_passed;
    if (options.json) {
        fmt::print("{}", withProvenance(std::move(result), *world));
    }
    return has_passed ? kExitDone : kExitFailsRules;
}

}  // namespace earshot
