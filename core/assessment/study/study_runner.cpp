#include "core/assessment/study/study_runner.h"

#include <atomic>
#include <mutex>
#include <thread>

#include <fmt/format.h>

#include "core/assessment/study/option_accumulator.h"
#include "core/assessment/study/study_output.h"

namespace earshot {

namespace {

/// Convergence is judged on the first 20, 30, 40, ... runs, so it depends on neither threads, shards nor interruptions.
constexpr Index kLeastRunsToConverge = 20;
constexpr Index kRunsPerConvergenceCheck = 10;

class Convergence {
public:
    explicit Convergence(const StudyPlan& plan)
        : share_(plan.shard.count == 1 ? plan.converge_percent / 100 : 0), times_(plan.options.size()) {}

    bool isWanted() const { return share_ > 0; }

    /// Takes each option's record of the next run. True if the study may stop with it.
    bool add(const std::function<RunRecord(Index option)>& record) {
        ++runs_;
        for (Index option = 0; option < times_.size(); ++option) {
            if (const Tick last_out = record(option).last_out; last_out != kNever) {
                times_[option].push_back(toSeconds(last_out));
            }
        }
        return runs_ >= kLeastRunsToConverge && runs_ % kRunsPerConvergenceCheck == 0 &&
               std::ranges::all_of(times_, [this](const std::vector<double>& times_s) {
                   const Estimate mean = meanOf(times_s).value_or(Estimate{});
                   return mean.high.value_or(kInfinity) - mean.value <= share_ * mean.value;
               });
    }

private:
    double share_;
    Index runs_ = 0;
    std::vector<std::vector<double>> times_;
};

RunRecord requiredRun(const StudyFolder& folder, Index option, Index run) {
    std::optional<RunRecord> record = folder.read(option, run);
    if (!record) {
        const StudyPlan& plan = folder.plan();
        throw InputError({"study", folder.path().string()},
                         fmt::format("{} is unfinished: run {} of {} is missing or damaged. Start it again with the "
                                     "same command, and it goes on.",
                                     plan.shard.count > 1 ? "Shard " + plan.shard.text() : "It", run + 1, plan.runs));
    }
    return std::move(*record);
}

/// `source` gives the folder that holds a run.
StudyResult aggregateRuns(const StudyPlan& plan, const std::function<const StudyFolder&(Index run)>& source) {
    StudyResult result{plan};
    const std::string superseded = hasCurrentModels(plan)
                                       ? ""
                                       : fmt::format(
                                             "These runs were made by Earshot {}, whose models differ from this "
                                             "program's. Run the study again before relying on it.",
                                             plan.version);
    Index end = plan.runs;
    Convergence convergence(plan);
    for (Index run = 0; run < end && convergence.isWanted(); ++run) {
        result.has_converged = convergence.add([&](Index option) { return requiredRun(source(run), option, run); });
        end = result.has_converged ? run + 1 : end;
    }
    for (Index option = 0; option < plan.options.size(); ++option) {
        OptionAccumulator accumulator;
        for (Index run = plan.shard.number - 1; run < end; run += plan.shard.count) {
            accumulator.add(requiredRun(source(run), option, run));
        }
        OptionResult& own = result.options.emplace_back(accumulator.result(superseded));
        own.option = plan.options[option];
        if (option > 0) {
            own.difference = differenceOf(own.runs, result.baseline().runs);
        }
    }
    return result;
}

class Runner {
public:
    Runner(const Study& study, const StudyFolder& folder, const StudyRunOptions& effort)
        : worlds_(study.worlds),
          is_traced_(worlds_.size()),
          folder_(folder),
          effort_(effort),
          threads_(effort.threads) {
        const Shard& shard = folder.plan().shard;
        all_ = (folder.plan().runs + shard.count - shard.number) / shard.count * worlds_.size();
    }

    /// Makes the missing runs in a range, and returns false if cancelled.
    bool runBatch(Index first_run, Index end_run) {
        std::vector<std::pair<Index, Index>> wanted;
        for (Index run = first_run; run < end_run && !effort_.cancelled.stop_requested(); ++run) {
            for (Index option = 0; option < worlds_.size() && folder_.plan().shard.takes(run); ++option) {
                if (folder_.read(option, run)) {
                    ++done_;
                } else {
                    wanted.emplace_back(option, run);
                }
            }
        }
        report(0);
        if (!std::ranges::all_of(wanted, [this](const auto& task) { return traceSound(task.first); })) {
            return false;
        }
        // Runs are taken in their order, whichever thread is free.
        std::atomic<Index> next = 0;
        threads_.forEachTask(wanted.size(), [&](Index /*any*/) {
            const auto [option, run] = wanted[next++];
            if (effort_.cancelled.stop_requested()) {
                return;
            }
            if (const auto record = recordRun(*worlds_[option], folder_.plan().first_seed + run, effort_.cancelled)) {
                folder_.write(option, run, *record);
                report(1);
            }
        });
        return !effort_.cancelled.stop_requested();
    }

private:
    bool traceSound(Index option) {
        if (!is_traced_[option]) {
            worlds_[option] = withSound(*worlds_[option], effort_.tracingOn(threads_));
            is_traced_[option] = true;
        }
        return worlds_[option] != nullptr;
    }

    void report(Index more) {
        const std::scoped_lock lock(mutex_);
        done_ += more;
        if (effort_.progress) {
            effort_.progress(done_, all_);
        }
    }

    std::vector<std::shared_ptr<const World>> worlds_;
    std::vector<bool> is_traced_;
    const StudyFolder& folder_;
    const StudyRunOptions& effort_;
    Threads threads_;
    std::mutex mutex_;
    Index done_ = 0;
    Index all_ = 0;
};

std::string mismatchOf(const StudyPlan& found, const StudyPlan& wanted) {
    if (std::string difference = differenceBetween(found, wanted); !difference.empty()) {
        return difference;
    }
    if (found.shard.count != wanted.shard.count) {
        return fmt::format("it is one of {} shards, not of {}", found.shard.count, wanted.shard.count);
    }
    if (found.runs != wanted.runs) {
        return fmt::format("it is part of {} runs, not of {}", found.runs, wanted.runs);
    }
    return found.converge_percent == wanted.converge_percent ? "" : "it stops at another precision";
}

/// Each shard of the study that most of the folders belong to, by its number.
std::map<Index, StudyFolder> shardsAmong(const std::vector<StudyFolder>& folders, Problems& problems) {
    const StudyPlan& plan = std::ranges::max_element(folders, {}, [&folders](const StudyFolder& one) {
                                return std::ranges::count_if(folders, [&one](const StudyFolder& other) {
                                    return mismatchOf(other.plan(), one.plan()).empty();
                                });
                            })->plan();
    std::map<Index, StudyFolder> shards;
    for (const StudyFolder& folder : folders) {
        const Subject subject{"folder", folder.path().string()};
        const Shard& shard = folder.plan().shard;
        if (const std::string mismatch = mismatchOf(folder.plan(), plan); !mismatch.empty()) {
            problems.error(subject, fmt::format("Its shard {} is foreign to this study: {}.", shard.text(), mismatch));
        } else if (const auto [first, is_new] = shards.emplace(shard.number, folder); !is_new) {
            problems.error(subject, fmt::format("Shard {} is repeated: it is also in '{}'.", shard.text(),
                                                first->second.path().string()));
        }
    }
    for (Index number = 1; number <= plan.shard.count; ++number) {
        if (!shards.contains(number)) {
            const std::string name = Shard{number, plan.shard.count}.text();
            problems.error({"shard", name}, fmt::format("Shard {} is missing from the folders given.", name));
        }
    }
    return shards;
}

void noteFailure(Problems& problems, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        problems.add(error.problem());
    }
}

}  // namespace

std::optional<StudyResult> runStudy(const Study& study, const std::filesystem::path& folder,
                                    const StudyRunOptions& effort) {
    const StudyFolder store = StudyFolder::start(folder, study.plan);
    Runner runner(study, store, effort);
    Convergence convergence(study.plan);
    const Index threads = effort.threads > 0 ? static_cast<Index>(effort.threads) : std::thread::hardware_concurrency();
    const Index batch =
        convergence.isWanted() ? kRunsPerConvergenceCheck * (1 + threads / kRunsPerConvergenceCheck) : study.plan.runs;
    bool may_stop = false;
    for (Index first = 0; first < study.plan.runs && !may_stop; first += batch) {
        const Index end = std::min(first + batch, study.plan.runs);
        if (!runner.runBatch(first, end)) {
            return std::nullopt;
        }
        for (Index run = first; run < end && convergence.isWanted() && !may_stop; ++run) {
            may_stop = convergence.add([&](Index option) { return requiredRun(store, option, run); });
        }
    }
    StudyResult result = summariseStudy(store);
    writeStudyResults(result, folder);
    return result;
}

StudyResult summariseStudy(const StudyFolder& folder) {
    return aggregateRuns(folder.plan(), [&folder](Index /*run*/) { return std::cref(folder); });
}

StudyResult loadStudy(const std::filesystem::path& folder) {
    const StudyFolder store = StudyFolder::open(folder);
    if (const Shard& shard = store.plan().shard; shard.count > 1) {
        throw InputError({"study", folder.string()},
                         fmt::format("It is only shard {}. Merge the shards first.", shard.text()));
    }
    return summariseStudy(store);
}

std::optional<StudyResult> mergeStudy(std::span<const std::filesystem::path> shards,
                                      const std::filesystem::path& folder, Problems& problems) {
    std::vector<StudyFolder> folders;
    for (const std::filesystem::path& path : shards) {
        noteFailure(problems, [&] { folders.push_back(StudyFolder::open(path)); });
    }
    const std::map<Index, StudyFolder> by_number =
        folders.empty() ? std::map<Index, StudyFolder>() : shardsAmong(folders, problems);
    for (const auto& [number, shard] : by_number) {
        noteFailure(problems, [&own = shard] { summariseStudy(own); });
    }
    if (problems.hasErrors() || by_number.empty()) {
        return std::nullopt;
    }
    StudyPlan plan = by_number.at(1).plan();
    plan.shard = {};
    const auto source = [&by_number](Index run) -> const StudyFolder& {
        return by_number.at(run % by_number.size() + 1);
    };
    StudyResult result = aggregateRuns(plan, source);
    const StudyFolder merged = StudyFolder::start(folder, plan);
    for (Index run = 0; run < result.runs(); ++run) {
        for (Index option = 0; option < plan.options.size(); ++option) {
            merged.write(option, run, requiredRun(source(run), option, run));
        }
    }
    writeStudyResults(result, folder);
    return result;
}

}  // namespace earshot
