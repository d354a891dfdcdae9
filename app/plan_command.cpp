#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/findings_options.h"
#include "app/progress_line.h"
#include "app/sheet_options.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/base/unicode.h"
#include "core/project/editing/items.h"
#include "core/project/products.h"
#include "core/simulation/library.h"
#include "ui/report/sheets/plan_sheet.h"
#include "ui/shell/application.h"

namespace earshot {

namespace {

struct PlanOptions {
    std::string file;
    std::optional<std::string> storey;
    std::optional<std::string> rules;
    std::string map = "level";
    SheetOptions sheet;
    std::string age = "25";
};

/// The values of --map, in the order of MapKind and then of SystemMapKind.
const std::vector<std::string>& mapNames() {
    static const std::vector<std::string> names{"none",
                                                "level",
                                                "rules",
                                                "margin",
                                                "share",
                                                "waking",
                                                "waking-share",
                                                "strobes",
                                                "sti",
                                                "listener-sti",
                                                "understanding-share",
                                                "detectors",
                                                "call-points",
                                                "zones",
                                                "travel",
                                                "common-path",
                                                "dead-ends"};
    return names;
}

std::vector<Index> storeysWanted(const Scene& scene, const std::optional<std::string>& id) {
    if (!id) {
        return storeysUpward(scene);
    }
    if (scene.findStorey(*id) == kNone) {
        throw InputError({"storey", *id}, "The scene has no such storey." + suggestedId(*id, scene.storeys));
    }
    return {scene.findStorey(*id)};
}

/// Returns an output path for each storey. If there are several, they are numbered from the lowest storey.
std::vector<std::filesystem::path> planFiles(const std::filesystem::path& file, Index storeys) {
    std::vector<std::filesystem::path> files(storeys, file);
    for (Index i = 0; i < storeys && storeys > 1; ++i) {
        files[i].replace_filename(fmt::format("{}-{}{}", file.stem().string(), i + 1, file.extension().string()));
    }
    return files;
}

SheetMaker soundSheets(const World& untraced, const MapChoice& choice, const SheetLayout& layout,
                       const Threads& threads) {
    const std::shared_ptr<const World> world = withSound(untraced, ProgressLine().tracing(threads));
    const std::optional<Coverage> coverage =
        choice.kind == MapKind::Rules
            ? std::optional(coverageOf(*world, rulesOf(*world), ProgressLine().tracing(threads)))
            : std::nullopt;
    return [=, grids = SoundMapper().map(*world, choice, threads, {}, coverage ? &*coverage : nullptr)](Index storey) {
        return soundMapSheet(world, storey, layout, choice, grids, coverage);
    };
}

SheetMaker systemSheets(const std::shared_ptr<const World>& world, SystemMapKind kind, const SheetLayout& layout,
                        const Threads& threads) {
    if (const std::optional<EscapeDistance> distance = escapeDistanceOf(kind)) {
        const EscapeCheck check = checkEscape(escapeInputOf(*world), threads);
        return [=, shown = *distance, grids = SystemMapper().mapEscape(check, *distance, threads)](Index storey) {
            return escapeMapSheet(world, storey, layout, check, shown, grids);
        };
    }
    const std::optional<DetectionCheck> detection =
        kind == SystemMapKind::Zones ? std::nullopt : std::optional(checkDetection(*world, threads));
    SystemMapper mapper;
    return [=, grids = detection ? mapper.map(*detection, kind, threads)
                                 : mapper.mapZones(world->site, world->scene.zones)](Index storey) {
        return systemMapSheet(world, storey, layout, kind, grids, detection);
    };
}

int plans(const SceneOptions& options, const PlanOptions& own) {
    const auto entry = std::ranges::find(mapNames(), own.map) - mapNames().begin();
    const auto system_entry = entry - kSoundMapCount;
    const MapChoice choice{.kind = system_entry < 0 ? static_cast<MapKind>(entry) : MapKind::None,
                           .listener = {.age_years = numberOption<double>("--age", own.age, kAgeRangeYears)}};
    const Library library = openLibrary();
    const std::shared_ptr<const World> world =
        prepareValidWorld(loadWithRules(options, {own.rules}, library), library, options);
    if (!world) {
        return kExitBadInput;
    }
    if (needsRoomsModel(choice.kind) && !world->enclosure) {
        throw InputError({"option", "--map"}, "The direct model does not give that map.");
    }
    if (isOfSpeech(choice.kind) && !hasLoudspeakers(world->scene)) {
        throw InputError({"option", "--map"}, "That map needs a loudspeaker, and the scene has none.");
    }
    const std::vector<Index> storeys = storeysWanted(world->scene, own.storey);
    const SheetLayout layout = layOutPlan(*world, own.sheet.paperSize(), own.sheet.scaleDenominator());
    const std::vector<std::filesystem::path> files = planFiles(own.file, storeys.size());
    const OutputGuard guard = guardFor(options);
    for (const std::filesystem::path& file : files) {
        guard.requireFile(file, FileKind::Figure);
    }
    const Threads threads(options.threadCount());
    const SheetMaker sheet_of = system_entry < 0
                                    ? soundSheets(*world, choice, layout, threads)
                                    : systemSheets(world, static_cast<SystemMapKind>(system_entry), layout, threads);
    drawWithoutDisplay([&] {
        for (Index i = 0; i < storeys.size(); ++i) {
            exportSheet(sheet_of(storeys[i]), files[i]);
        }
    });
    printWritten(*world, files, options);
    return kExitDone;
}

}  // namespace

Command addPlanCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<PlanOptions>();
    CLI::App* parser =
        addSceneCommand(app, "plan", "Write a scaled plan of each storey, with its devices and a map", options);
    parser->add_option("--out", own->file, "A .pdf, .svg or .png; several storeys are numbered from the lowest")
        ->required()
        ->type_name("FILE");
    parser->add_option("--storey", own->storey, "Only this storey")->type_name("ID")->transform(normalisedText);
    parser->add_option("--map", own->map, "What the floor shows (level)")
        ->check(CLI::IsMember(mapNames()))
        ->type_name("");
    parser->add_option("--age", own->age, "The listener's, for the maps of margin and waking (25)")->type_name("N");
    addRulesOption(*parser, own->rules);
    addSheetOptions(*parser, own->sheet);
    return {parser, [&options, own] { return plans(options, *own); }};
}

}  // namespace earshot
