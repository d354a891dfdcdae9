#include "core/assessment/study/study_runner.h"
#include "core/project/file/project_file.h"
#include "core/simulation/library.h"
#include "tests/benchmarks/meters.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

/// Targets: 500 runs in under 300 s on two cores, in no more than 1.1 times the memory of 50.
void studyTheInstitute(benchmark::State& state) {
    if (!haveSamples()) {
        state.SkipWithError("EARSHOT_SAMPLES names no folder");
    }
    while (state.KeepRunning()) {
        const auto cost = [](Index runs) {
            double seconds = 0;
            const double megabytes = peakMegabytesFor([&] {
                seconds = secondsFor([runs] {
                    const std::filesystem::path file = samplePath("institute.json");
                    runStudy(planStudy(prepareWorld(loadScene(file), openLibrary()), file, {.runs = runs}),
                             scratchPath("study-" + std::to_string(runs)), {.threads = 2});
                });
            });
            return std::pair(seconds, megabytes);
        };
        const auto [few_s, few_mb] = cost(50);
        const auto [many_s, many_mb] = cost(500);
        state.counters["runs_500_s"] = many_s;
        state.counters["runs_500_mb"] = many_mb;
        state.counters["time_ratio"] = many_s / few_s;
        state.counters["memory_ratio"] = many_mb / few_mb;
    }
}
BENCHMARK(studyTheInstitute)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace

}  // namespace earshot::test
