#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "core/assessment/provenance.h"
#include "core/base/unicode.h"
#include "core/simulation/library.h"
#include "ui/report/issue_details.h"

namespace earshot {
namespace {

struct RevisionOptions {
    std::optional<std::string> purpose;
    std::optional<std::string> name;
    std::string file;
};

void printRevision(const World& world, const SceneOptions& options) {
    const RevisionState state = revisionStateOf(world);
    if (!options.json) {
        fmt::print("{}. {}\n", printable(state.title()), printable(state.summary()));
        for (const DeviceChange& change : state.changes) {
            fmt::print("  {:<6} {}\n", printable(change.device.tag), printable(change.text));
        }
        return;
    }
    Json changes = Json::array();
    for (const DeviceChange& change : state.changes) {
        changes.push_back(Json{{"tag", change.device.tag}, {"storey", change.device.storey}, {"change", change.text}});
    }
    const auto name_of = [](const Revision* revision) { return revision != nullptr ? Json(revision->name) : Json(); };
    fmt::print("{}", withProvenance(Json{{"revision", name_of(state.current)},
                                         {"changes_since", name_of(state.earlier)},
                                         {"changes", changes}},
                                    world, {}));
}

int runRevision(const SceneOptions& options, const RevisionOptions& own) {
    const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    World issued = *world;
    if (own.purpose) {
        OutputGuard(*options.project()).requireFile(own.file, FileKind::Scene);
        issued.scene.documents.revisions.push_back(
            revisionOf(*world, own.name.value_or(nextRevisionName(world->scene.documents)), todayText(), *own.purpose));
        Scene saved = options.scene();
        saved.documents = issued.scene.documents;
        printProblems(saveWithBackup(*options.project(), saved, own.file, *world->library.catalogue));
    }
    printRevision(issued, options);
    return kExitDone;
}

}  // namespace

Command addRevisionCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<RevisionOptions>();
    CLI::App* parser =
        addSceneCommand(app, "revision", "List what has changed since the last revision, or issue a new one", options);
    CLI::Option* out = parser->add_option("--out", own->file, "The project to write, which may be the same file")
                           ->type_name("FILE.json");
    CLI::Option* issue = parser->add_option("--issue", own->purpose, "Record a revision that has this purpose")
                             ->needs(out)
                             ->type_name("TEXT")
                             ->transform(normalisedText);
    out->needs(issue);
    parser->add_option("--name", own->name, "Its name (the next after the last)")
        ->needs(issue)
        ->type_name("TEXT")
        ->transform(normalisedText);
    return {parser, [&options, own] { return runRevision(options, *own); }};
}

}  // namespace earshot
