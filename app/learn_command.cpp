#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "core/assessment/survey_file.h"
#include "core/base/numbers.h"
#include "core/simulation/library.h"

namespace earshot {
namespace {

struct LearnOptions {
    std::string survey_path;
    SurveyOptions columns;
    std::string seed = "1";
    std::string out_path;
};

void printLearned(const Survey& survey, const LearnedNode& tree, const Validation& validation) {
    std::istringstream lines(treeText(survey, tree));
    for (std::string line; std::getline(lines, line);) {
        fmt::print("{}\n", printable(line));
    }
    fmt::print("\n{}-fold accuracy: {:.1f}%, {} of {} responses\n", validation.folds,
               100 * static_cast<double>(validation.right) / static_cast<double>(survey.responses.size()),
               validation.right, survey.responses.size());
    for (Index given = 0; given < validation.confusion.size(); ++given) {
        for (const Index count : validation.confusion[given]) {
            fmt::print("{:>6}", count);
        }
        fmt::print("  said {}\n", printable(survey.answer.values[given]));
    }
    fmt::print("The columns are what was predicted, in the same order.\n");
}

int learn(const SceneOptions& options, const LearnOptions& own) {
    const auto seed = numberOption<std::uint64_t>("--seed", own.seed, {.least = 0});
    std::optional<Scene> scene;
    if (!own.out_path.empty()) {
        scene = options.scene();
        OutputGuard guard(*options.project());
        guard.protect(own.survey_path, "the survey");
        guard.requireFile(own.out_path, FileKind::Scene);
    }
    Problems warnings;
    SurveyOptions columns = own.columns;
    columns.is_for_scene = !own.out_path.empty();
    const Survey survey = loadSurvey(own.survey_path, columns, warnings);
    printProblems(warnings);
    const LearnedNode tree = learnTree(survey);
    const Validation validation = crossValidate(survey, seed);
    if (scene) {
        assign(*scene, &Scene::decision, std::optional(decisionTreeOf(survey, tree, {"file", own.survey_path})));
        const Library library = openLibrary();
        printProblems(prepareWorld(*scene, library)->problems);
        saveWithBackup(*options.project(), *scene, own.out_path, *library.catalogue);
    }
    if (options.json) {
        fmt::print("{}", learnedJson(survey, tree, validation, warnings));
    } else {
        printLearned(survey, tree, validation);
    }
    return kExitDone;
}

}  // namespace

Command addLearnCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<LearnOptions>();
    CLI::App* parser = app.add_subcommand("learn", "Learn a decision tree from a survey, with C4.5");
    parser->add_option("SURVEY", own->survey_path, "A CSV file with a header, and a row for each response")
        ->required()
        ->type_name("");
    addJsonFlag(*parser, options);
    parser->add_option("--answer", own->columns.answer, "The column to predict (action, or else the last)")
        ->type_name("COLUMN");
    parser->add_option("--ignore", own->columns.ignored, "A column to leave out; may be repeated")
        ->type_name("COLUMN")
        ->allow_extra_args(false);
    parser->add_option("--seed", own->seed, "Deals the responses into folds (1)")->type_name("N");
    CLI::Option* scene =
        parser->add_option("--scene", options.scene_path, "A scene to give the tree to")->type_name("SCENE");
    addCaseOptions(*parser, options.case_id);
    scene->needs(
        parser->add_option("--out", own->out_path, "Where to save that scene")->type_name("SCENE")->needs(scene));
    return {parser, [&options, own] { return learn(options, *own); }};
}

}  // namespace earshot
