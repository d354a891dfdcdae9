#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/study_printing.h"

namespace earshot {

namespace {

struct MergeOptions {
    std::vector<std::string> shards;
    std::string folder;
};

int merge(const SceneOptions& options, const MergeOptions& own) {
    OutputGuard().requireFolder(own.folder, ResultSet::Study);
    Problems problems;
    const std::vector<std::filesystem::path> shards(own.shards.begin(), own.shards.end());
    const std::optional<StudyResult> result = mergeStudy(shards, own.folder, problems);
    if (!result) {
        return reportBadInput(problems, options);
    }
    printStudy(*result, options);
    return kExitDone;
}

}  // namespace

Command addMergeCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<MergeOptions>();
    CLI::App* parser = app.add_subcommand("merge", "Gather the shards of a study");
    parser->add_option("DIR", own->shards, "The folder of each shard")->required()->type_name("");
    parser->add_option("--out", own->folder, "The folder for the whole study")->required()->type_name("DIR");
    addJsonFlag(*parser, options);
    return {parser, [&options, own] { return merge(options, *own); }};
}

}  // namespace earshot
