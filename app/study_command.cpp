#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/study_printing.h"
#include "core/assessment/study/slurm.h"
#include "core/base/numbers.h"
#include "core/simulation/library.h"

namespace earshot {

namespace {

struct StudyOptions {
    std::string runs;
    std::string folder;
    std::string shard = "1/1";
    std::optional<std::string> seed;
    std::optional<std::string> converge;
    std::vector<std::string> designs;
    std::vector<std::string> sweeps;
    bool all = false;
    bool saved_options = false;
    bool slurm = false;
    std::string shards = "10";
    std::vector<std::string> sbatch;
};

StudyRequest requestOf(const StudyOptions& own) {
    StudyRequest request{.runs = numberOption<Index>("--runs", own.runs, kRunsRange), .shard = parseShard(own.shard)};
    if (own.seed) {
        request.first_seed = numberOption<std::uint64_t>("--seed", *own.seed, {.least = 0});
    }
    if (own.converge) {
        const std::string_view percent = std::string_view(*own.converge).substr(0, own.converge->find('%'));
        request.converge_percent = numberOption<double>("--converge", percent, kConvergeRangePercent);
    }
    std::ranges::transform(own.designs, std::back_inserter(request.options), parseOption);
    for (const std::string& sweep : own.sweeps) {
        std::ranges::move(parseSweep(sweep), std::back_inserter(request.options));
    }
    return request;
}

void submitToSlurm(const StudyPlan& plan, const SceneOptions& options, const StudyOptions& own) {
    const SlurmRequest request{std::filesystem::read_symlink("/proc/self/exe"),
                               options.scene_path,
                               own.folder,
                               std::min(numberOption<Index>("--shards", own.shards, kShardsRange), plan.runs),
                               own.sbatch,
                               options.case_id};
    const SlurmJobs jobs = submitStudy(plan, request);
    fmt::print("{}", options.json ? slurmJson(jobs, plan, request)
                                  : fmt::format("Job {} runs {} shards, and job {} then merges them in {}.\n",
                                                jobs.array, request.shards, jobs.merge, printable(own.folder)));
}

int study(const SceneOptions& options, const StudyOptions& own) {
    const int threads = options.threadCount();
    StudyRequest request = requestOf(own);
    const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
    if (!world) {
        return kExitBadInput;
    }
    request.project = options.project();
    if (own.saved_options) {
        request.options.insert(request.options.begin(), request.project->options.begin(),
                               request.project->options.end());
    }
    if (own.all) {
        const std::vector<DesignOption> cases = optionsForAllCases(*request.project, options.case_id, options.case_id);
        request.options.insert(request.options.begin(), cases.begin(), cases.end());
    }
    guardFor(options).requireFolder(own.folder, ResultSet::Study,
                                    own.slurm ? std::optional(FileKind::SlurmScript) : std::nullopt);
    const Study planned = planStudy(world, options.scene_path, request);
    for (const Problem& warning : std::span(planned.plan.warnings).subspan(world->problems.all().size())) {
        printToStderr(printable(toText(warning)) + '\n');
    }
    if (own.slurm) {
        submitToSlurm(planned.plan, options, own);
    } else if (const std::optional<StudyResult> result =
                   runStudy(planned, own.folder, studyOptionsWithProgress(threads))) {
        printStudy(*result, options);
    }
    return kExitDone;
}

}  // namespace

Command addStudyCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<StudyOptions>();
    CLI::App* parser = addSceneCommand(app, "study", "Simulate many seeds, and compare design options", options);
    parser->add_option("--runs", own->runs, "How many seeds to run")->required()->type_name("N");
    parser->add_option("--out", own->folder, "The study's folder. One that was interrupted goes on.")
        ->required()
        ->type_name("DIR");
    parser->add_option("--seed", own->seed, "The first seed (the scene's)")->type_name("N");
    parser->add_option("--converge", own->converge, "Stop once each mean time is known to within this much")
        ->type_name("PERCENT");
    parser->add_flag("--all", own->all, "Run each design of the file with each scenario");
    parser->add_flag("--saved-options", own->saved_options, "Also run the options that the file holds");
    parser->add_option("--option", own->designs, "A design to compare, such as \"night: groups.*.asleep=true\"")
        ->allow_extra_args(false)
        ->type_name("\"NAME: CHANGES\"");
    parser->add_option("--vary", own->sweeps, "An option for each value, such as settings.alarm_delay_s=30,60")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUES");
    CLI::Option* shard =
        parser->add_option("--shard", own->shard, "Run only this part, for merge to gather")->type_name("I/N");
    CLI::Option* slurm =
        parser->add_flag("--slurm", own->slurm, "Submit the shards and their merge to Slurm")->excludes(shard);
    parser->add_option("--shards", own->shards, "How many tasks the job array has (10)")->needs(slurm)->type_name("N");
    parser->add_option("--sbatch", own->sbatch, "An option for sbatch, as in --sbatch=--time=60")
        ->needs(slurm)
        ->allow_extra_args(false)
        ->type_name("OPTION");
    return {parser, [&options, own] { return study(options, *own); }};
}

}  // namespace earshot
