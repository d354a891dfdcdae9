#include "core/assessment/study/slurm.h"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>
#include <sys/wait.h>

#include "core/assessment/study/study_folder.h"
#include "core/base/files.h"
#include "core/base/json_text.h"

namespace earshot {

namespace {

std::string quotedPath(const std::filesystem::path& path) {
    return shellQuoted(std::filesystem::absolute(path).string());
}

// The user's text is only ever in quotes, and after the first command, where Slurm reads no directives.
std::string shardScript(const StudyPlan& plan, const SlurmRequest& request) {
    std::string script = fmt::format(
        "#!/bin/sh\nexec {} study {} \\\n    --runs {} --seed {} --threads \"${{SLURM_CPUS_PER_TASK:-1}}\" \\\n",
        quotedPath(request.program), quotedPath(request.scene_file), plan.runs, plan.first_seed);
    if (!request.case_id.isBase()) {
        script += fmt::format("    {} {} \\\n", shellQuoted("--design=" + request.case_id.design),
                              shellQuoted("--scenario=" + request.case_id.scenario));
    }
    if (plan.converge_percent > 0) {
        script += fmt::format("    --converge {} \\\n", plan.converge_percent);
    }
    for (const PlannedOption& option : std::span(plan.options).subspan(1)) {
        script += fmt::format("    {} \\\n", shellQuoted(fmt::format("--option={}: {}", option.name, option.changes)));
    }
    return script + fmt::format("    --shard \"$SLURM_ARRAY_TASK_ID/{}\" --out {}/\"$SLURM_ARRAY_TASK_ID\"\n",
                                request.shards, quotedPath(request.folder / "shards"));
}

std::string mergeScript(const SlurmRequest& request) {
    std::string script = fmt::format("#!/bin/sh\ncd {} || exit 2\nexec {} merge", quotedPath(request.folder),
                                     quotedPath(request.program));
    for (Index shard = 1; shard <= request.shards; ++shard) {
        script += fmt::format(" shards/{}", shard);
    }
    return script + " --out .\n";
}

/// Slurm reads a percent sign in the name of a log as the start of a pattern.
std::string logOption(const std::filesystem::path& folder, std::string_view pattern) {
    std::string option = "--output=";
    for (const char letter : std::filesystem::absolute(folder).string()) {
        option.append(letter == '%' ? 2 : 1, letter);
    }
    return fmt::format("{}/{}", option, pattern);
}

/// Submits a script with sbatch, and returns its job id.
std::string submit(std::vector<std::string> words, const SlurmRequest& request, const std::filesystem::path& script) {
    constexpr int kNotFound = 127;
    words.insert(words.end(), request.sbatch_options.begin(), request.sbatch_options.end());
    std::ranges::transform(words, words.begin(), shellQuoted);
    const std::string command = fmt::format("sbatch --parsable --requeue --open-mode=append {} {} 2>&1",
                                            fmt::join(words, " "), quotedPath(script));
    // NOLINTNEXTLINE(bugprone-command-processor): shellQuoted() has quoted every word.
    std::FILE* pipe = ::popen(command.c_str(), "re");
    std::string output;
    for (int letter = 0; pipe != nullptr && (letter = std::fgetc(pipe)) != EOF;) {
        output += static_cast<char>(letter);
    }
    const int status = pipe != nullptr ? ::pclose(pipe) : -1;
    if (WIFEXITED(status) && WEXITSTATUS(status) == kNotFound) {
        throw InputError({"program", "sbatch"}, "It was not found. Submit from a machine that has Slurm.");
    }
    // After any warnings, it prints NUMBER or NUMBER;CLUSTER.
    output.erase(output.find_last_not_of(" \n") + 1);
    const std::string line = output.substr(output.rfind('\n') + 1);
    std::string job = line.substr(0, line.find(';'));
    if (status != 0 || job.empty() || job.find_first_not_of("0123456789") != std::string::npos) {
        throw InputError({"program", "sbatch"}, fmt::format("It refused {}: {}", script.filename().string(), output));
    }
    return job;
}

}  // namespace

std::string shellQuoted(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return word + '\'';
}

SlurmJobs submitStudy(const StudyPlan& plan, const SlurmRequest& request) {
    StudyFolder::start(request.folder, plan);
    for (Index number = 1; number <= request.shards; ++number) {
        StudyPlan own = plan;
        own.shard = {number, request.shards};
        StudyFolder::start(request.folder / "shards" / std::to_string(number), own);
    }
    const std::filesystem::path scripts = request.folder / "slurm";
    makeFolder(scripts);
    writeFile(scripts / "shard.sh", shardScript(plan, request));
    writeFile(scripts / "merge.sh", mergeScript(request));

    SlurmJobs jobs{submit(
        {"--job-name=earshot-study", fmt::format("--array=1-{}", request.shards), logOption(scripts, "shard-%a.log")},
        request, scripts / "shard.sh")};
    try {
        // It runs however the shards end, so that its log names any that is unfinished.
        jobs.merge =
            submit({"--job-name=earshot-merge", "--dependency=afterany:" + jobs.array, logOption(scripts, "merge.log")},
                   request, scripts / "merge.sh");
    } catch (const InputError& error) {
        throw InputError(error.problem().subject,
                         fmt::format("{}\nThe shards are job {}. When it ends, run: sh {}", error.problem().message,
                                     jobs.array, quotedPath(scripts / "merge.sh")));
    }
    return jobs;
}

std::string slurmJson(const SlurmJobs& jobs, const StudyPlan& plan, const SlurmRequest& request) {
    return prettyJson(
        {{"array_job", jobs.array}, {"merge_job", jobs.merge}, {"shards", request.shards}, {"runs", plan.runs}});
}

}  // namespace earshot
