#include <set>

#include "core/assessment/egress/outcome.h"
#include "core/assessment/egress/timeline.h"
#include "core/project/file/project_file.h"
#include "core/simulation/worker.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class SimulationTest : public QObject {
    Q_OBJECT

    static Scene hotel() {
        Scene scene = loadScene(sourcePath("scenes/hotel.json"));
        scene.settings.duration_s = 70;
        scene.groups[1].count = 200;
        return scene;
    }

    static Simulation finished(const Scene& scene, int thread_count) {
        const Threads threads(thread_count);
        Simulation simulation(withSound(*prepare(scene), {.threads = &threads}));
        while (!simulation.isFinished()) {
            simulation.step(threads);
        }
        return simulation;
    }

    /// People too old to hear this alarm.
    static Scene deafHall() {
        Scene scene = hall(10, 10, 1);
        scene.alarms = {toneAlarm({5, 5}, 7000, 70)};
        scene.groups = {{.id = "people", .rooms = {"hall"}, .count = 10, .ages = {{85, 1}}}};
        return underDirectModel(scene);
    }

    struct Watcher {
        Worker worker{2};
        std::shared_ptr<const Snapshot> snapshot;
        std::vector<Event> events;

        bool waitUntil(const std::function<bool(const Snapshot&)>& is_so) {
            return QTest::qWaitFor(
                [&] {
                    const WorkerUpdate news = worker.takeUpdate();
                    if (news.snapshot && snapshot && news.snapshot->run != snapshot->run) {
                        events.clear();
                    }
                    snapshot = news.snapshot ? news.snapshot : snapshot;
                    events.insert(events.end(), news.events.begin(), news.events.end());
                    return snapshot && is_so(*snapshot);
                },
                60000);
        }
    };

private slots:
    static void oneHashOnAnyNumberOfThreads() {
        std::set<std::uint64_t> hashes;
        for (const int threads : {1, 2, 3, 8}) {
            hashes.insert(hashOf(finished(hotel(), threads).state()));
        }
        QCOMPARE(hashes.size(), 1U);
        Scene other = hotel();
        other.settings.seed = 2;
        QVERIFY(!hashes.contains(hashOf(finished(other, 2).state())));
    }

    static void oneHashWithOrWithoutAvx2() {
        const Threads threads(1);
        const auto hash_with = [&threads](Kernel kernel) {
            Simulation simulation(bake(loadScene(sourcePath("scenes/museum.json"))), kernel);
            while (!simulation.isFinished()) {
                simulation.step(threads);
            }
            return hashOf(simulation.state());
        };
        QCOMPARE(hash_with(Kernel::Plain), hash_with(Kernel::Wide));
    }

    /// A scene cannot ask for this, so the world is altered after it is checked.
    static void twoBodiesOnOnePointPart() {
        Scene scene = hall(10, 4, 1);
        scene.groups = {walkers({{2, 2}, {3, 2}}, 1)};
        auto world = std::make_shared<World>(*bake(scene));
        auto placement = std::make_shared<Placement>(*world->placement);
        placement->occupants[1].place = placement->occupants[0].place;
        world->placement = placement;
        const WatchedRun run = watchRun(world);
        QCOMPARE(run.fault, "");
        QVERIFY(run.outTimesS().at(1) - run.outTimesS().at(0) > 0.4);
    }

    static void aLongHistoryIsThinnedEvenly() {
        constexpr Index kRoomFor = 20;
        Simulation simulation(bake(deafHall()));
        History history(kRoomFor * 10 * sizeof(Pose));
        const Threads threads(1);
        for (history.record(simulation.world(), simulation.state()); simulation.state().tick < 1000;
             history.record(simulation.world(), simulation.state())) {
            simulation.step(threads);
        }
        QCOMPARE(history.period(), 80);
        QCOMPARE(history.frames().size(), 13U);
        QCOMPARE(history.upTo(479).back()->tick, 400);
        QCOMPARE(history.upTo(480).back()->tick, 480);
    }

    static void theWorkerGivesTheSameRunThroughPausesAndLosesNoEvent() {
        Watcher watcher;
        Worker& worker = watcher.worker;
        worker.setWorld(bake(hotel()));
        worker.advance(30);
        QVERIFY(watcher.waitUntil([](const Snapshot& now) { return now.state.tick == 30; }));
        worker.reset();
        QVERIFY(watcher.waitUntil([](const Snapshot& now) { return now.state.tick == 0; }));
        worker.setSpeed(10);
        worker.play();
        QVERIFY(watcher.waitUntil([](const Snapshot& now) { return now.state.tick > 20; }));
        worker.pause();
        QVERIFY(watcher.waitUntil([](const Snapshot& now) { return !now.is_playing; }));
        worker.setSpeed(kInfinity);
        worker.play();
        QVERIFY(watcher.waitUntil([](const Snapshot& now) { return now.is_finished; }));

        const Simulation direct = finished(hotel(), 1);
        const RunSummary summary = summarise(direct.world(), direct.state());
        QVERIFY(summarise(*watcher.snapshot->world, watcher.snapshot->state) == summary);
        QVERIFY(summary.count(Outcome::Out) > 0);
        QCOMPARE(timelineOf(watcher.events).back().out, summary.count(Outcome::Out));
        QCOMPARE(timelineOf(watcher.events).back().aware, summary.people - summary.count(Sense::None));
    }

    static void anEditTakesEffectOnTheNextTickForTheSamePeople() {
        const Threads threads(1);
        Scene scene = deafHall();
        Simulation simulation(bake(scene));
        for (int i = 0; i < 33; ++i) {
            QVERIFY(simulation.step(threads).empty());
        }
        scene.groups[0].ages = {{25, 1}};
        const auto younger = bake(scene, &simulation.world());
        QVERIFY(simulation.canContinueIn(*younger));
        simulation.continueIn(younger);
        QCOMPARE(simulation.step(threads).size(), 10U);
        QCOMPARE(simulation.state().people.minds[0].aware, 33);
        QVERIFY(simulation.state().exploratory);

        // Nobody forgets what they have heard.
        simulation.continueIn(bake(deafHall(), &simulation.world()));
        simulation.step(threads);
        QCOMPARE(summarise(simulation.world(), simulation.state()).count(Outcome::Waiting), 10U);
        scene.groups[0].count = 11;
        QVERIFY(!simulation.canContinueIn(*bake(scene, &simulation.world())));
    }

    static void aRebakeEqualsAFreshBake() {
        const auto first = prepare(hotel());
        for (const auto edit : std::initializer_list<void (*)(Scene&)>{
                 [](Scene& s) { s.settings.seed = 9; }, [](Scene& s) { s.groups[0].ages = {{90, 1}}; },
                 [](Scene& s) { s.groups[1].exits = {"east-exit"}; }, [](Scene& s) { s.alarms[0].at.x += 3; },
                 [](Scene& s) { s.groups[2].count = 9000; }}) {
            Scene scene = hotel();
            edit(scene);
            const auto again = prepare(scene, first.get());
            const auto fresh = prepare(scene);
            QVERIFY(again->site == first->site);
            QVERIFY(again->traits == fresh->traits);
            QVERIFY(again->placement->occupants == fresh->placement->occupants);
            QVERIFY(again->group_routings[1].exits->access() == fresh->group_routings[1].exits->access());
            QVERIFY(again->sounders[0].at == fresh->sounders[0].at);
            QCOMPARE(problemText(again->problems), problemText(fresh->problems));
        }
    }

    static void everyoneInsideHasAReasonAndThereIsNoEgressTime() {
        Scene scene = deafHall();
        scene.groups.push_back({.id = "sleepers", .rooms = {"hall"}, .count = 3, .ages = {{85, 1}}, .asleep = true});
        scene.groups.push_back({.id = "waiting", .rooms = {"hall"}, .count = 2, .aware = true});
        scene.groups.push_back(walkers({{1, 1}, {9.5, 5}}, 1));
        scene.settings = {.duration_s = 3, .acoustics = Acoustics::Direct, .word_of_mouth = false};
        const Simulation run = finished(scene, 1);
        const RunSummary summary = summarise(run.world(), run.state());
        QCOMPARE(reasonsText(summary.outcomes), "10 unaware, 3 asleep, 2 yet to set off, 1 still moving");
        QVERIFY(!summary.egressS());
        QVERIFY(summary.last_out_s);
        QCOMPARE(summary.simulated_s, 3.0);
    }
};

EARSHOT_TEST(SimulationTest);

}  // namespace earshot::test

#include "simulation_test.moc"
