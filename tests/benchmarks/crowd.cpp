#include "core/simulation/simulation.h"
#include "tests/benchmarks/detour_hall.h"
#include "tests/benchmarks/meters.h"
#include "tests/cases/case.h"
#include "tests/support/scenes.h"

namespace earshot::test {
namespace {

constexpr double kSpanS = 10;

/// Gives the mean distance walked.
double runHall(const std::shared_ptr<const World>& world, const Threads& threads, Kernel kernel = Kernel::Wide) {
    Simulation simulation(world, kernel);
    while (simulation.state().tick < toTicks(kSpanS)) {
        simulation.step(threads);
    }
    double total_m = 0;
    for (const Body& body : simulation.state().people.bodies) {
        total_m += body.walked_m;
    }
    return total_m / static_cast<double>(world->traits.size());
}

/// In simulated seconds for each of the processor's. Earshot is timed before and after the baseline. Target: 6 times.
void crowdAgainstDetour(benchmark::State& state) {
    const Threads one(1);
    const std::shared_ptr<const World> world = bake(squareHall(10000));
    // Here people start unaware, and learn from an alarm or from each other.
    Scene alarmed = squareHall(10000);
    alarmed.groups[0].aware = false;
    alarmed.groups[0].hearing = HearingShares{70, 15, 10, 5};
    alarmed.alarms = {sounderAt("alarm", {50, 50}, 110, lowSquare())};
    const std::shared_ptr<const World> alarmed_world = bake(alarmed);
    // And here also from a fire and an event, with smoke that covers a tenth of the hall from the start.
    alarmed.fires = {{.id = "fire", .at = {30, 30}, .growth = Growth::Ultrafast}};
    alarmed.smoke_zones = {
        {.id = "smoke", .outline = rectangle(15, 15, 45, 45), .extinction_per_m = 0.3, .co_ppm = 50}};
    alarmed.events = {{.id = "toast", .at = {70, 70}, .kind = "burnt-toast"}};
    const std::shared_ptr<const World> burning_world = bake(alarmed);
    while (state.KeepRunning()) {
        DetourHall detour(*world);
        double walked_m = 0;
        const double before_s = cpuSecondsFor([&] { walked_m = runHall(world, one); });
        const double detour_s = cpuSecondsFor([&detour] { detour.run(kSpanS); });
        const double earshot_s = (before_s + cpuSecondsFor([&] { runHall(world, one); })) / 2;
        state.counters = {{"earshot_rate", kSpanS / earshot_s},
                          {"detour_rate", kSpanS / detour_s},
                          {"times", detour_s / earshot_s},
                          {"times_without_avx2", detour_s / cpuSecondsFor([&] { runHall(world, one, Kernel::Plain); })},
                          {"times_with_an_alarm", detour_s / cpuSecondsFor([&] { runHall(alarmed_world, one); })},
                          {"times_with_every_sense", detour_s / cpuSecondsFor([&] { runHall(burning_world, one); })},
                          {"earshot_walked_m", walked_m},
                          {"detour_walked_m", detour.meanHeadwayM()}};
    }
}

/// The best of five of each, taken in turn, in an earthquake. Target: at most twice the time.
void crowdWithEmotion(benchmark::State& state) {
    Scene scene = squareHall(10000);
    scene.earthquakes = {{.id = "shock"}};
    const std::shared_ptr<const World> calm = bake(scene);
    scene.settings.emotion = true;
    const std::shared_ptr<const World> afraid = bake(scene);
    const Threads one(1);
    while (state.KeepRunning()) {
        double off_s = kInfinity;
        double on_s = kInfinity;
        for (int turn = 0; turn < 5; ++turn) {
            off_s = std::min(off_s, cpuSecondsFor([&] { runHall(calm, one); }));
            on_s = std::min(on_s, cpuSecondsFor([&] { runHall(afraid, one); }));
        }
        state.counters["times"] = on_s / off_s;
    }
}

/// The best of five of each, taken in turn. Target: 1.6 times.
void crowdOnTwoThreads(benchmark::State& state) {
    const std::shared_ptr<const World> world = bake(squareHall(10000));
    const Threads one(1);
    const Threads two(2);
    while (state.KeepRunning()) {
        double one_s = kInfinity;
        double two_s = kInfinity;
        for (int turn = 0; turn < 5; ++turn) {
            one_s = std::min(one_s, secondsFor([&] { runHall(world, one); }));
            two_s = std::min(two_s, secondsFor([&] { runHall(world, two); }));
        }
        state.counters["times"] = one_s / two_s;
    }
}

/// Targets: at most 1.5 times the cost a person, and 1,000 MB.
void crowdOfAHundredThousand(benchmark::State& state) {
    constexpr int kSmallRuns = 10;
    const Threads one(1);
    const std::shared_ptr<const World> small = bake(squareHall(1000));
    const auto small_ns = [&] {
        return 1e9 / (kSmallRuns * 1000 * kSpanS / kStepS) * cpuSecondsFor([&] {
                   for (int run = 0; run < kSmallRuns; ++run) {
                       runHall(small, one);
                   }
               });
    };
    while (state.KeepRunning()) {
        const double before_ns = small_ns();
        double large_ns = 0;
        const double peak_mb = peakMegabytesFor([&] {
            const std::shared_ptr<const World> large = bake(squareHall(100000));
            large_ns = 1e9 / (100000 * kSpanS / kStepS) * cpuSecondsFor([&] { runHall(large, one); });
        });
        const double mean_ns = (before_ns + small_ns()) / 2;
        state.counters = {{"ns_a_step_of_1000", mean_ns},
                          {"ns_a_step_of_100000", large_ns},
                          {"growth", large_ns / mean_ns},
                          {"megabytes", peak_mb}};
    }
}

/// Turned by an eighth, the same building has a far smaller bounding box. Target: about the same memory.
void crowdAlongADiagonal(benchmark::State& state) {
    const Scene diagonal = verificationScene("long-diagonal");
    const Threads threads(2);
    const auto megabytes = [&threads](const Scene& scene) {
        return peakMegabytesFor([&] { runHall(bake(scene), threads); });
    };
    while (state.KeepRunning()) {
        const double straight_mb = megabytes(Placing{.angle_rad = toRadians(-45)}(diagonal));
        const double diagonal_mb = megabytes(diagonal);
        state.counters = {{"megabytes", diagonal_mb}, {"over_straight", diagonal_mb / straight_mb}};
    }
}

/// Target: 1 s.
void crowdThatDoesNotFit(benchmark::State& state) {
    Scene scene = verificationScene("full-room");
    scene.groups[0].count = 300;
    while (state.KeepRunning()) {
        state.counters["refusal_s"] = secondsFor([&scene] { prepare(scene); });
    }
}

BENCHMARK(crowdAgainstDetour)->Apply(repeated);
BENCHMARK(crowdWithEmotion)->Apply(repeated);
BENCHMARK(crowdOnTwoThreads)->Apply(repeated);
BENCHMARK(crowdOfAHundredThousand)->Apply(repeated);
BENCHMARK(crowdAlongADiagonal)->Apply(repeated);
BENCHMARK(crowdThatDoesNotFit)->Apply(repeated);

}  // namespace

}  // namespace earshot::test
