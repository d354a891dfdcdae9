#include <fmt/core.h>

#include "core/occupants/decision/combination.h"
#include "core/occupants/perception/visible_objects.h"
#include "core/project/catalogue_use.h"
#include "core/project/file/catalogue_files.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/meters.h"
#include "tests/support/scenes.h"

namespace earshot::test {
namespace {

/// At one person on each square metre, about 20 are in a half circle of this radius, as in Gaud's table. Bodies hide
/// half of them.
constexpr double kGaudRangeM = 3.6;
constexpr std::array kGaudCrowds{50, 100, 500, 1000, 5000, 10000, 50000};
constexpr int kLooks = 200000;

/// Gives how many things were seen in all.
double lookOnce(const SightContext& sight_context, const Traits& traits, std::span<const Occupant> crowd) {
    std::vector<Visible> things;
    things.reserve(crowd.size());
    for (Index i = 0; i < crowd.size(); ++i) {
        things.push_back(personAt(sight_context.building, i, crowd[i].place));
    }
    const Vision vision(std::move(things));
    Index seen = 0;
    for (Index i = 0; i < crowd.size(); ++i) {
        seen +=
            vision
                .seen(sight_context, eyeOf(sight_context.building, traits, i, crowd[i].place, crowd[i].facing, true, 0))
                .size();
    }
    return static_cast<double>(seen);
}

/// Each person's share of making the index anew and one whole look, with bodies hiding each other. Target: flat.
void visionByCrowd(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const int people : kGaudCrowds) {
            const std::shared_ptr<const World> world = prepare(squareHall(people));
            const std::vector<Occupant>& all = world->placement->occupants;
            const Atmosphere air(*world->hazards, nullptr, 0);
            const SightContext sight_context{world->building(), world->site->sight, world->doors->open_in_alarm, air};
            const Traits traits{.senses = {.sight_range_m = kGaudRangeM}};
            // Every round has a new crowd. The processor would learn a small one by heart.
            std::mt19937 random(1);
            std::vector<Occupant> looks;
            looks.reserve(kLooks);
            for (Index i = 0; i < kLooks; ++i) {
                Occupant& one = looks.emplace_back(all[i % all.size()]);
                const Box floor = sight_context.building.cells[one.place.cell].bounds.grown(-0.5);
                one.place.at = {uniform(random, floor.low.x, floor.high.x), uniform(random, floor.low.y, floor.high.y)};
                one.facing = directionAt(toRadians(uniform(random, 0, 360)));
            }
            double seen = 0;
            const double seconds = cpuSecondsFor([&] {
                for (Index first = 0; first < looks.size(); first += all.size()) {
                    seen += lookOnce(sight_context, traits, std::span(looks).subspan(first, all.size()));
                }
            });
            state.counters["us_a_person_of_" + std::to_string(people)] = 1e6 * seconds / kLooks;
            state.counters["seen_of_" + std::to_string(people)] = seen / kLooks;
        }
    }
}

/// The tree's time over the grid's, to be made and then searched by one person in `stride`.
double treeOverGrid(int people, double reach_m, Index stride) {
    std::vector<ThreeWayTree::Sphere> balls;
    const std::shared_ptr<const World> world = prepare(squareHall(people));
    for (const Occupant& one : world->placement->occupants) {
        balls.push_back({raised(one.place.at, 0), 0.2, balls.size()});
    }
    const auto around = [&](Index i) { return Box{plan(balls[i].centre), plan(balls[i].centre)}.grown(reach_m); };
    Index by_tree = 0;
    Index by_grid = 0;
    double tree_s = 0;
    double grid_s = 0;
    PointGrid grid(std::min(5.0, reach_m));
    for (int round = 0; round < kLooks / 2 / people; ++round) {
        tree_s += cpuSecondsFor([&] {
            const ThreeWayTree tree(balls);
            for (Index i = 0; i < balls.size(); i += stride) {
                tree.search(around(i), {}, plan(balls[i].centre),
                            [&](const ThreeWayTree::Sphere&) { return ++by_tree > 0; });
            }
        });
        grid_s += cpuSecondsFor([&] {
            grid.clear(balls.size());
            std::ranges::for_each(balls, [&](const ThreeWayTree::Sphere& ball) { grid.add(ball.item, ball.centre); });
            for (Index i = 0; i < balls.size(); i += stride) {
                grid.forEachIn(around(i), {}, [&](Index, Vec3) { ++by_grid; });
            }
        });
    }
    return by_tree == by_grid ? tree_s / grid_s : throw std::logic_error("The tree and the grid disagree.");
}

void visionTreeAgainstGrid(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters = {{"sight_of_500", treeOverGrid(500, kGaudRangeM, 1)},
                          {"sight_of_50000", treeOverGrid(50000, kGaudRangeM, 1)},
                          {"far_sight_of_5000", treeOverGrid(5000, 20, 1)},
                          {"talk_of_500", treeOverGrid(500, 3, 10)},
                          {"talk_of_5000", treeOverGrid(5000, 3, 10)}};
    }
}

/// The time for everyone to combine what they perceive once, each event being at a place of its own.
double combiningUs(int people, int events) {
    const std::vector<EventKind> knowledge_base =
        eventsKnownTo({.knows = {"bomb", "firework", "grill", "drums", "spotlight"}}, installedCatalogue());
    std::vector<Percept> percepts;
    for (int event = 0; event < events; ++event) {
        for (const EventCue& cue : knowledge_base[static_cast<Index>(event) % knowledge_base.size()].cues) {
            percepts.push_back({cue.sense, cue.type, cue.intensity.value_or(0), Vec3{10.0 * event, 0, 0}});
        }
    }
    const int rounds = std::max(1, kLooks / people / events);
    return 1e6 / rounds * cpuSecondsFor([&] {
               for (int i = 0; i < rounds * people; ++i) {
                   benchmark::DoNotOptimize(combine(percepts, knowledge_base, {}));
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
