#include <fmt/core.h>

#include "core/cognition/combination.h"
#include "core/io/catalogue_files.h"
#include "core/perception/sights.h"
#include "core/scene/catalogue_use.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/meters.h"
#include "tests/benchmarks/three_way_tree.h"
#include "tests/support/scenes.h"

namespace earshot::test {
namespace {

/// At one person on each square metre, about 20 are in a half circle of this radius, as in Gaud's table.
constexpr double kGaudRangeM = 3.6;
constexpr std::array kGaudCrowds{50, 100, 500, 1000, 5000, 10000, 50000};
constexpr int kLooks = 200000;

/// Each person's share of making the index anew and one whole look, with bodies hiding each other. Target: flat.
void visionByCrowd(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const int people : kGaudCrowds) {
            const std::shared_ptr<const World> world = prepare(squareHall(people));
            const std::vector<Occupant>& all = world->placement->occupants;
            const Atmosphere air(*world->hazards, nullptr, 0);
            const Scenery scenery{world->building(), world->site->sight, air};
            const Traits traits{.senses = {.sight_range_m = kGaudRangeM}};
            Vision vision(kGaudRangeM);
            double seen = 0;
            const double seconds = cpuSecondsFor([&] {
                for (int round = 0; round < kLooks / people; ++round) {
                    vision.clear(all.size());
                    for (Index i = 0; i < all.size(); ++i) {
                        vision.add(personAt(scenery.building, i, all[i].place));
                    }
                    for (Index i = 0; i < all.size(); ++i) {
                        seen += static_cast<double>(
                            vision
                                .seen(scenery, eyeOf(scenery.building, traits, i, all[i].place, all[i].facing, true, 0))
                                .size());
                    }
                }
            });
            state.counters["us_a_person_of_" + std::to_string(people)] = 1e6 * seconds / kLooks;
            state.counters["seen_of_" + std::to_string(people)] = seen / kLooks;
        }
    }
}

/// The tree's time over the grid's, to be made and then searched once for each person, near at hand and far off.
void visionTreeAgainstGrid(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const auto& [people, reach_m] : {std::pair{500, kGaudRangeM}, {50000, kGaudRangeM}, {5000, 20.0}}) {
            std::vector<Vec2> points;
            const std::shared_ptr<const World> world = prepare(squareHall(people));
            std::ranges::transform(world->placement->occupants, std::back_inserter(points),
                                   [](const Occupant& one) { return one.place.at; });
            const auto around = [reach = reach_m](Vec2 at) { return Box{at, at}.grown(reach); };
            Index by_tree = 0;
            Index by_grid = 0;
            double tree_s = 0;
            double grid_s = 0;
            PointGrid grid(5);
            for (int round = 0; round < kLooks / 2 / people; ++round) {
                tree_s += cpuSecondsFor([&] {
                    const ThreeWayTree tree(points, 0.2);
                    std::ranges::for_each(points, [&](Vec2 at) { by_tree += tree.countIn(around(at)); });
                });
                grid_s += cpuSecondsFor([&] {
                    grid.clear(points.size());
                    std::ranges::for_each(points, [&](Vec2 at) { grid.add(0, raised(at, 0)); });
                    std::ranges::for_each(
                        points, [&](Vec2 at) { grid.forEachIn(around(at), {0, 0}, [&](Index, Vec3) { ++by_grid; }); });
                });
            }
            state.counters[fmt::format("times_for_{}_within_{}_m", people, reach_m)] =
                by_tree == by_grid ? tree_s / grid_s : -1;
        }
    }
}

/// The time for everyone to combine what they perceive once, each event being at a place of its own.
double combiningUs(int people, int events) {
    const std::vector<EventKind> lore =
        eventsKnownTo({.knows = {"bomb", "firework", "grill", "drums", "spotlight"}}, installedCatalogue());
    std::vector<Percept> percepts;
    for (int event = 0; event < events; ++event) {
        for (const EventCue& cue : lore[static_cast<Index>(event) % lore.size()].cues) {
            percepts.push_back({cue.sense, cue.type, cue.intensity.value_or(0), Vec3{10.0 * event, 0, 0}});
        }
    }
    const int rounds = std::max(1, kLooks / people / events);
    return 1e6 / rounds * cpuSecondsFor([&] {
               for (int i = 0; i < rounds * people; ++i) {
                   benchmark::DoNotOptimize(combine(percepts, lore, {}));
               }
           });
}

/// Kuiper and Wenkstern's two series.
void combinationByPeopleAndEvents(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const int people : {1, 10, 100, 1000, 10000}) {
            state.counters[fmt::format("us_for_{}_people_4_events", people)] = combiningUs(people, 4);
        }
        for (const int events : {1, 10, 100}) {
            for (const int people : {1, 100}) {
                state.counters[fmt::format("us_for_{}_people_{}_events", people, events)] = combiningUs(people, events);
            }
        }
    }
}

BENCHMARK(visionByCrowd)->Apply(repeated);
BENCHMARK(visionTreeAgainstGrid)->Apply(repeated);
BENCHMARK(combinationByPeopleAndEvents)->Apply(repeated);

}  // namespace
}  // namespace earshot::test
