#include "app/findings_options.h"

#include <CLI/CLI.hpp>

#include "app/study_printing.h"
#include "core/base/numbers.h"
#include "core/export/result_json.h"
#include "core/project/file/catalogue_files.h"
#include "core/simulation/library.h"

namespace earshot {

void addFindingsOptions(CLI::App& parser, FindingsOptions& own) {
    addRulesOption(parser, own.rules);
    CLI::Option* study =
        parser.add_option("--study", own.study, "The folder of a study of this scene")->type_name("DIR");
    parser
        .add_option("--runs", own.runs,
                    fmt::format("Without a study, how many runs to make ({}); 0 for none", kDefaultReportRuns))
        ->excludes(study)
        ->type_name("N");
}

std::optional<ReportFindings> computeFindings(const SceneOptions& options, const FindingsOptions& own,
                                              const std::function<void(const OutputGuard&)>& check_output) {
    FindingsRequest request{.runs = numberOption<Index>("--runs", own.runs, {0, kRunsRange.most}),
                            .project = options.project(),
                            .file = options.scene_path,
                            .is_for_report = own.is_for_report};
    const Library library = openLibrary();
    Scene scene = options.scene();
    scene.documents.client = own.client.value_or(scene.documents.client);
    scene.documents.author = own.author.value_or(scene.documents.author);
    scene.documents.reference = own.reference.value_or(scene.documents.reference);
    const std::shared_ptr<const World> world = prepareValidWorld(std::move(scene), library, options);
    if (!world) {
        return std::nullopt;
    }
    check_output(guardFor(options));
    if (own.rules) {
        request.rules = rulesNamed(*own.rules, world->scene, *library.catalogue);
    }
    if (own.staffing) {
        request.staffing.emplace();
    }
    if (own.study) {
        request.study = loadStudy(*own.study);
        const StudyPlan& plan = request.study->plan;
        if (const std::string name = firstOutdatedOption(plan, *world, *options.project(), options.scene_path);
            !name.empty()) {
            throw InputError({"option", name},
                             "The study is of this design or scenario before an edit. Run the study again.");
        }
    }
    return findingsOf(*world, std::move(request), studyOptionsWithProgress(options.threadCount()));
}

void printWritten(const World& world, std::span<const std::filesystem::path> files, const SceneOptions& options) {
    if (options.json) {
        fmt::print("{}", filesJson(world, files));
        return;
    }
    for (const std::filesystem::path& file : files) {
        fmt::print("{}\n", printable(file.string()));
    }
}

}  // namespace earshot
