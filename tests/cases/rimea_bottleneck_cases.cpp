#include <fmt/core.h>

#include "tests/cases/gauges.h"
#include "tests/support/scenes.h"

// In each of these scenes the first room ends at x = 10 m.

namespace earshot::test {
namespace {

std::vector<double> timesOutOfFirstRoomS(const Scene& scene) {
    CountingLine line(10);
    completeRun(scene, std::ref(line));
    return line.timesS();
}

/// Ends the second room of rimea-12a.json at a distance from the bottleneck. At none, the bottleneck is the exit.
Scene withGoalAt(Scene scene, double distance_m) {
    Storey& storey = scene.storeys[0];
    if (distance_m == 0) {
        storey.rooms.pop_back();
        storey.doors.pop_back();
        storey.doors.back().exit = true;
    } else {
        storey.rooms.back().outline = rectangle(10.2, 0, 10.2 + distance_m, 10);
        storey.doors.back().from.x = storey.doors.back().to.x = 10.2 + distance_m;
    }
    return scene;
}

/// The goal is a line across the second room, and a nearer one must not lengthen the evacuation. People walk on past
/// it, so it should make no difference to the first room. A final exit must never be quicker than the same opening
/// indoors.
Measures distanceOfGoal(const Scene& scene) {
    struct Times {
        double first_room_s = 0;
        double egress_s = 0;
    };
    // Single runs differ by some 2%, so each time is the sum of three.
    const auto times_with = [&scene](double goal_m) {
        Scene varied = withGoalAt(scene, goal_m);
        Times total;
        for (int run = 0; run < 3; ++run) {
            CountingLine line(10);
            total.egress_s += egressS(completeRun(varied, std::ref(line)));
            total.first_room_s += line.timesS().back();
            varied.settings.seed += 1000;
        }
        return total;
    };
    const Times near_goal = times_with(0.2);
    const Times far_goal = times_with(10);
    return {
        {"Evacuation with the goal at 0.2 m, over that at 10 m", near_goal.egress_s / far_goal.egress_s, {.most = 1}},
        {"Time to clear the first room, likewise", near_goal.first_room_s / far_goal.first_room_s, near(1, 0.05)},
        {"The same with the goal at 5 m", times_with(5).first_room_s / far_goal.first_room_s, near(1, 0.05)},
        {"The same with the bottleneck as the exit", times_with(0).first_room_s / far_goal.first_room_s, {.least = 1}}};
}

Measures lengthOfBottleneck(const Scene& scene) {
    const double short_s = timesOutOfFirstRoomS(verificationScene("rimea-12a", scene.settings.seed)).back();
    return {{"Time to clear through 5 m, over that through 0.2 m",
             timesOutOfFirstRoomS(scene).back() / short_s,
             {.least = 1}}};
}

Measures bottlenecksInARow(const Scene& scene) {
    CountingLine first(10.1);
    CountingLine second(20.3);
    double most_between = 0;
    completeRun(scene, [&](const World& world, const State& state) {
        first(world, state);
        second(world, state);
        most_between = std::max(most_between, number(first.count() - second.count()));
    });
    const double first_per_s = steadyFlowPerS(first.timesS());
    return {{"Flow at the first, persons/s", first_per_s, {.most = 2.28}},
            {"Flow at the second, over that at the first", steadyFlowPerS(second.timesS()) / first_per_s, {0.8, 1.05}},
            {"Most people in the second room", most_between, {.most = 50}}};
}

Measures widthOfBottleneck(Scene scene) {
    Measures measures;
    std::vector<double> flows_per_s;
    for (const double width_m : {0.8, 1.0, 1.2}) {
        scene.storeys[0].rooms[2].outline = rectangle(10, 5 - width_m / 2, 15, 5 + width_m / 2);
        setWidth(doorOf(scene, "way-in"), width_m);
        setWidth(doorOf(scene, "way-on"), width_m);
        flows_per_s.push_back(steadyFlowPerS(timesOutOfFirstRoomS(scene)));
        measures.push_back(
            {fmt::format("Flow at {} m, persons/s", width_m), flows_per_s.back(), {.most = 1.9 * width_m}});
    }
    measures.push_back({"Least rise from one to the next, persons/s", leastRise(flows_per_s), {.least = 0}});
    return measures;
}

Measures twoBottlenecks(const Scene& scene) {
    double first = 0;
    double second = 0;
    completeRun(scene, [&](const World& world, const State& state) {
        if (toSeconds(state.tick) > 20) {
            first = std::max(first, queueIn(world, state, {{0, 0}, {10, 10}}));
            second = std::max(second, queueIn(world, state, {{15, 0}, {25, 10}}));
        }
    });
    return {{"Longest queue at the first", first, {.least = 75}},
            {"Longest queue at the second", second, {.most = 10}}};
}

}  // namespace

std::vector<Case> rimeaBottleneckCases() {
    return {{"RiMEA 12a, the goal beyond a bottleneck", "rimea-12a", distanceOfGoal},
            {"RiMEA 12b, the length of a bottleneck", "rimea-12b", lengthOfBottleneck},
            {"RiMEA 12c, two bottlenecks in a row", "rimea-12c", bottlenecksInARow},
            {"RiMEA 12d, the width of a bottleneck", "rimea-12b", widthOfBottleneck},
            {"RiMEA 12 of version 3.0, two bottlenecks", "rimea-12", twoBottlenecks}};
}

}  // namespace earshot::test
