#include "app/command.h"

#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "core/base/numbers.h"
#include "core/base/unicode.h"
#include "core/export/backup.h"
#include "core/export/result_json.h"
#include "core/project/file/catalogue_files.h"
#include "core/project/file/project_file.h"
#include "core/project/tags.h"

namespace earshot {

const std::shared_ptr<const Project>& SceneOptions::project() const {
    if (!project_) {
        Project loaded = loadProject(scene_path);
        tagDevices(loaded);
        project_ = std::make_shared<const Project>(std::move(loaded));
    }
    return project_;
}

Scene SceneOptions::scene() const {
    return resolve(*project(), case_id);
}

int SceneOptions::threadCount() const {
    return numberOption<int>("--threads", threads, {0, 256});
}

void addCaseOptions(CLI::App& parser, CaseId& case_id) {
    for (const VariantKind& kind : kVariantKinds) {
        parser
            .add_option(fmt::format("--{}", kind.name), case_id.*kind.selected,
                        fmt::format("One of the file's {} (base)", kind.key))
            ->transform([](const std::string& id) { return normalisedText(id); })
            ->type_name("ID");
    }
}

void printToStderr(const std::string& text) {
    static_cast<void>(std::fputs(text.c_str(), stderr));
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems.all()) {
        printToStderr(printable(toText(problem)) + '\n');
    }
}

void addJsonFlag(CLI::App& parser, SceneOptions& options) {
    parser.add_flag("--json", options.json, "Print one JSON object, and nothing else, to standard output");
}

CLI::App* addSceneCommand(CLI::App& app, const std::string& name, const std::string& description,
                          SceneOptions& options) {
    CLI::App* parser = app.add_subcommand(name, description);
    parser->add_option("SCENE", options.scene_path, "The scene file")->required()->type_name("");
    addCaseOptions(*parser, options.case_id);
    parser->add_option("--threads", options.threads, "How many threads to use (one a core); the result is the same")
        ->type_name("N");
    addJsonFlag(*parser, options);
    return parser;
}

int reportBadInput(const Problems& problems, const SceneOptions& options) {
    printProblems(problems);
    if (options.json) {
        fmt::print("{}", problemsJson(problems));
    }
    return kExitBadInput;
}

std::shared_ptr<const World> prepareValidWorld(Scene scene, const Library& library, const SceneOptions& options) {
    std::shared_ptr<const World> world = prepareWorld(std::move(scene), library);
    if (world->problems.hasErrors()) {
        reportBadInput(world->problems, options);
        return nullptr;
    }
    printProblems(world->problems);
    return world;
}

OutputGuard guardFor(const SceneOptions& options) {
    OutputGuard guard(*options.project());
    guard.protect(options.scene_path, "the scene");
    return guard;
}

Problems saveWithBackup(Project project, const Scene& edited, const std::filesystem::path& file,
                        const Catalogue& installed) {
    const Project before = project;
    storeScene(project, edited);
    Problems dropped;
    for (const VariantKind& kind : kVariantKinds) {
        for (Index i = 0; i < (project.*kind.list).size(); ++i) {
            const Variant& variant = (project.*kind.list)[i];
            for (const Unread& entry : std::span(variant.unread).subspan((before.*kind.list)[i].unread.size())) {
                dropped.warn({std::string(kind.name), variant.id}, entry.message);
            }
        }
    }
    if (const auto backup = replaceWithBackup(file, [&] { saveProject(project, file, installed); })) {
        printToStderr(
            printable(fmt::format("The scene that was in {} is kept as {}.", file.string(), backup->string())) + '\n');
    }
    return dropped;
}

Scene loadWithRules(const SceneOptions& options, const RulesOptions& rules, const Library& library) {
    Scene scene = options.scene();
    if (rules.name) {
        useRules(scene, rulesNamed(*rules.name, scene, *library.catalogue));
    }
    if (rules.category) {
        assign(scene.settings, &Settings::category, normalisedText(*rules.category));
    }
    return scene;
}

void addCategoryOption(CLI::App& parser, std::optional<std::string>& category) {
    parser
        .add_option("--category", category,
                    "One of the rules' categories, such as L1, P2 or M (the scene's, or the strictest)")
        ->type_name("C");
}

void addRulesOption(CLI::App& parser, std::optional<std::string>& rules) {
    parser.add_option("--rules", rules, "bs5839-1, nfpa72, nfpa72-private, NAME@EDITION or a rules file (the scene's)")
        ->type_name("R");
}

std::string levelText(double level_db) {
    return std::isfinite(level_db) ? fmt::format("{:.1f}", level_db) : "silent";
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return static_cast<unsigned char>(letter) < 0x20; }, ' ');
    return text;
}

}  // namespace earshot
