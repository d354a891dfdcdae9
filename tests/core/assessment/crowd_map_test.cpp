#include "core/assessment/egress/crowd_map.h"

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class CrowdMapTest : public QObject {
    Q_OBJECT

    /// The sum of a map over a rectangle of the building, times the area.
    static double integral(const FloorGrid& grid, const Box& box) {
        constexpr int kSteps = 200;
        double sum = 0;
        for (int i = 0; i < kSteps * kSteps; ++i) {
            const int row = i / kSteps;
            sum += grid.valueAt(box.low + Vec2{(i % kSteps + 0.5) * box.size().x, (row + 0.5) * box.size().y} / kSteps);
        }
        return sum * box.size().x * box.size().y / (kSteps * kSteps);
    }

    static History historyOf(const std::shared_ptr<const World>& world, State& last) {
        History history;
        history.record(*world, Simulation(world).state());
        last = watchRun(world, [&](const State& state) { history.record(*world, state); }).state;
        return history;
    }

private slots:
    static void densitySumsToThePeopleAndStaysInTheirRoom() {
        Scene scene = rowOfRooms(2, 0.2);
        scene.groups = {crowd({"r0"}, 32, 1)};
        const auto world = bake(scene);
        State last;
        const History history = historyOf(world, last);
        const FloorGrid grid =
            CrowdMapper(world->building()).map(CrowdMapKind::Density, history, *history.frames().front()).at(0);
        VERIFY_NEAR(integral(grid, world->building().rooms[0].bounds), 32, 1);
        QCOMPARE(integral(grid, world->building().rooms[1].bounds.grown(-0.15)), 0.0);
    }

    static void queueTimeSumsToWhatThePeopleSpent() {
        Scene scene = hall(8, 5, 1);
        scene.groups = {crowd({"hall"}, 60, 1.2)};
        const auto world = bake(scene);
        State last;
        const History history = historyOf(world, last);
        double queued_s = 0;
        for (const Body& body : last.people.bodies) {
            queued_s += body.queued_s;
        }
        const FloorGrid grid =
            CrowdMapper(world->building()).map(CrowdMapKind::QueueTime, history, *frameOf(*world, last)).at(0);
        VERIFY_NEAR(integral(grid, world->building().rooms[0].bounds) / queued_s, 1, 0.04);
    }

    static void thePeakIsTheGreatestDensitySoFarWhicheverWayTimeIsMoved() {
        Scene scene = hall(8, 5, 1);
        scene.groups = {crowd({"hall"}, 40, 1.2)};
        const auto world = bake(scene);
        State last;
        const History history = historyOf(world, last);
        const Vec2 at = Vec2{7, 2.5} - world->building().origin;
        CrowdMapper peaks(world->building());
        CrowdMapper densities(world->building());
        for (const Tick tick : {5, 400, 20, 600}) {
            float greatest = 0;
            for (const auto& frame : history.upTo(tick)) {
                greatest = std::max(greatest, densities.map(CrowdMapKind::Density, history, *frame)[0].valueAt(at));
            }
            QCOMPARE(peaks.map(CrowdMapKind::PeakDensity, history, *history.upTo(tick).back())[0].valueAt(at),
                     greatest);
        }
    }
};

EARSHOT_TEST(CrowdMapTest);

}  // namespace earshot::test

#include "crowd_map_test.moc"
