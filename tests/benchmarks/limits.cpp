#include "core/acoustics/signals/sound_file.h"
#include "core/assessment/coverage/coverage.h"
#include "core/project/file/project_file.h"
#include "core/simulation/library.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/buildings.h"
#include "tests/benchmarks/meters.h"
#include "tests/support/oversized.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

/// Target: 1 s for each, from the start of the program to its exit.
void limitsRefuse(benchmark::State& state) {
    const std::vector<Oversized> inputs = writeOversizedInputs();
    while (state.KeepRunning()) {
        for (const Oversized& input : inputs) {
            state.counters[input.limit + "_s"] = secondsFor([&input] {
                if (runCommand(programPath(), input.arguments, headless(), kRefusalCapMiB).status != 2) {
                    throw std::runtime_error("It was not refused for its " + input.limit);
                }
            });
        }
    }
}

/// `make` prepares work of some times the usual size, which is not timed, and gives that work.
void compareSizes(benchmark::State& state, const std::function<std::function<void()>(int)>& make) {
    while (state.KeepRunning()) {
        for (const int times : {1, 10}) {
            const std::function<void()> work = make(times);
            const std::string name = times == 1 ? "usual" : "tenfold";
            state.counters[name + "_mb"] = peakMegabytesFor([&] { state.counters[name + "_s"] = secondsFor(work); });
        }
        state.counters["time_ratio"] = state.counters["tenfold_s"] / state.counters["usual_s"];
    }
}

/// From the file to the verdict and the end of a run.
std::function<void()> wholeJobOn(const Scene& scene) {
    saveScene(scene, scratchPath("job.json"));
    return [] {
        const Threads threads(2);
        const auto world =
            withSound(*prepareWorld(loadScene(scratchPath("job.json")), openLibrary()), {.threads = &threads});
        coverageOf(*world, rulesOf(*world), {.threads = &threads});
        for (Simulation simulation(world); !simulation.isFinished();) {
            simulation.step(threads);
        }
    };
}

void limitsOfRooms(benchmark::State& state) {
    compareSizes(state, [](int times) { return wholeJobOn(inARow(fullSizeBuilding(), times)); });
}

void limitsOfPeople(benchmark::State& state) {
    compareSizes(state, [](int times) {
        Scene scene = squareHall(1000 * times);
        scene.settings.duration_s = 120;
        return wholeJobOn(scene);
    });
}

void limitsOfExtent(benchmark::State& state) {
    compareSizes(state, [](int times) {
        Scene scene = hall(200.0 * times, 10, 2);
        scene.alarms = {sounderAt("a", {5, 5}, 100)};
        scene.groups = {crowd({"hall"}, 100, 1.3)};
        scene.settings.duration_s = 120;
        return wholeJobOn(scene);
    });
}

void limitsOfSound(benchmark::State& state) {
    compareSizes(state, [](int times) {
        const auto file = writeSound("long.wav", record(temporalThree(sine(520, 0.5)), 60.0 * times, 48000, 2));
        return [file] { makeSoundLoader()(SoundFile{file}); };
    });
}

BENCHMARK(limitsRefuse)->Apply(repeated);
BENCHMARK(limitsOfRooms)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(limitsOfPeople)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(limitsOfExtent)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(limitsOfSound)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace

}  // namespace earshot::test
