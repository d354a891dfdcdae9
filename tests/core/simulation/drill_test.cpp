#include <fmt/format.h>

#include "core/assessment/egress/debrief.h"
#include "core/assessment/egress/occupant_history.h"
#include "core/project/file/project_file.h"
#include "core/simulation/systems/drill_system.h"
#include "core/simulation/systems/earthquake_system.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class DrillTest : public QObject {
    Q_OBJECT

    /// The first person of a scene, steered by hand.
    class Game {
    public:
        explicit Game(const Scene& scene) : simulation_(worldForDrill(*bake(scene))) { simulation_.startDrill(0); }

        const DrillLog& log() const { return state().drill ? *state().drill : throw std::logic_error("No drill."); }
        const State& state() const { return simulation_.state(); }
        const World& world() const { return simulation_.world(); }
        Vec2 at() const { return state().people.bodies[0].place.at + world().building().origin; }
        void act() { simulation_.actAsPlayer(); }

        void hold(const Controls& controls, double time_s) {
            simulation_.steerPlayer(controls);
            for (Tick tick = 0; tick < toTicks(time_s) && !log().isOver(); ++tick) {
                simulation_.step(threads_);
            }
        }
        void walk(const Ring& way) {
            for (const Vec2 point : way) {
                while (distance(at(), point) > 0.3 && !log().isOver()) {
                    hold({unit(point - at()), unit(point - at())}, kStepS);
                }
            }
            hold({}, 0.5);
        }

        std::string debrief() const {
            const Debrief said = debriefOf(world(), state(), log());
            return fmt::format("{}\n+{}\n-{}", said.verdict, fmt::join(said.well, "\n+"), fmt::join(said.badly, "\n-"));
        }

    private:
        Threads threads_{1};
        Simulation simulation_;
    };

    static Scene hospital() { return loadScene(sourcePath("scenes/hospital.json")); }

    static Scene room() {
        Scene scene = hall(20, 10, 1.2);
        scene.groups = {bystanders("you", {{10, 5}})};
        scene.groups[0].speed_mps = Distribution{.first = 1};
        return scene;
    }

private slots:
    static void thePlayerGoesOnlyWhereSteeredAndThroughNoWall() {
        Scene scene = room();
        scene.groups[0].aware = true;
        Game game(scene);
        game.hold({}, 10);
        QCOMPARE(game.at(), Vec2(10, 5));
        game.hold({{1, 0}, {0, 1}}, 3);
        VERIFY_NEAR(game.at().y, 5 + 3 - 0.3, 0.15);
        game.hold({{1, 0}, {0, 1}, true}, 10);
        VERIFY_NEAR(game.at().y, 10 - kBodyRadiusM, 0.05);
        QCOMPARE(game.state().people.bodies[0].facing, Vec2(1, 0));
        game.walk({{19, 5}, {22, 5}});
        QCOMPARE(game.log().end, DrillEnd::Safe);
        VERIFY_HOLDS(game.debrief(), "+You took a direct way out");
    }

    static void theClockStartsWithTheEmergencyAndRunsOut() {
        Scene scene = room();
        scene.earthquakes = {{.id = "q", .start_s = 40}};
        scene.settings = {.duration_s = 10, .drill_s = 20};
        scene.safe_zones = {{.id = "z", .outline = rectangle(60, 0, 70, 10)}};
        Game game(scene);
        game.hold({}, 51);
        game.hold({{1, 0}, {1, 0}, true}, 100);
        QCOMPARE(game.log().end, DrillEnd::Late);
        QCOMPARE(toSeconds(game.log().ended), 60.0);
        VERIFY_HOLDS(game.debrief(), "You ran out of time after 20 s, short of the safe zone.");
        VERIFY_HOLDS(game.debrief(), "-You set off 11 s after the first warning.");
    }

    static void aHurtPlayerIsAsSlowOutdoorsAsIn() {
        Scene scene = room();
        scene.earthquakes = {{.id = "q", .duration_s = 0}};
        scene.debris = {{.id = "d", .outline = rectangle(9, 4, 11, 6), .harm = 0.6, .blocks = false}};
        scene.safe_zones = {{.id = "z", .outline = rectangle(30, 4, 32, 6)}};
        Game game(scene);
        game.hold({{1, 0}, {1, 0}}, 60);
        QCOMPARE(game.log().end, DrillEnd::Safe);
        VERIFY_NEAR(toSeconds(game.log().ended - game.state().people.minds[0].out), 10 / (1 - 0.6 / 2), 0.4);
    }

    static void anExtinguisherPutsOutOnlyASmallFire() {
        for (const double wait_s : {10.0, 60.0}) {
            Scene scene = room();
            scene.fires = {{.id = "f", .at = {5, 5}, .growth = Growth::Ultrafast}};
            scene.extinguishers = {{.id = "x", .at = {11, 5}}};
            Game game(scene);
            game.hold({}, wait_s);
            QCOMPARE(game.log().interaction, Interaction::TakeExtinguisher);
            game.act();
            QCOMPARE(game.log().interaction, Interaction::None);
            game.walk({{8.6, 5}});
            QCOMPARE(game.log().interaction, Interaction::FightFire);
            game.act();
            game.walk({{11, 5}});
            QCOMPARE(game.log().interaction, Interaction::None);
            game.walk({{22, 5}});
            QCOMPARE(hrrKw(game.state().fire.hazards->fires[0].fire, 100) == 0, wait_s < 40);
            VERIFY_HOLDS(game.debrief(),
                         wait_s < 40 ? "+You found an extinguisher" : "-You fought a fire that was too big");
        }
    }

    static void staffSayWhichWayToTurn() {
        Scene scene = room();
        scene.groups.push_back({.id = "guide", .at = {{8, 5}}, .aware = true, .role = Role::Guide});
        for (const auto& [facing, side] : {std::pair{Vec2{1, 0}, "ahead of you"},
                                           {Vec2{0, 1}, "on your right"},
                                           {Vec2{0, -1}, "on your left"},
                                           {Vec2{-1, 0}, "behind you"}}) {
            Game game(scene);
            game.hold({facing}, 1);
            QCOMPARE(game.log().events.at(0).notice, fmt::format("Staff: Leave by 'out', {}.", side));
        }
    }

    static void aNurseAdvisesWithOrWithoutEmotion() {
        Scene scene = room();
        scene.groups.push_back({.id = "nurse",
                                .at = {{8, 5}},
                                .aware = true,
                                .pre_movement_s = Distribution{.first = 100},
                                .personality = personalityOf({0.6, 0.9, 0.4, 0.4, 0.6}, Identity::Nurse)});
        scene.groups[1].personality.compliance = 1;
        for (const bool has_emotion : {false, true}) {
            scene.settings.emotion = has_emotion;
            Game game(scene);
            game.hold({}, 1);
            QVERIFY(game.log().did(DrillEventKind::WasAdvised));
        }
    }

    static void smokeIsCounted() {
        Scene scene = room();
        scene.smoke_zones = {{.id = "z", .outline = rectangle(12, 0, 18, 10), .extinction_per_m = 0.2}};
        Game game(scene);
        game.walk({{22, 5}});
        VERIFY_HOLDS(game.debrief(), "-You spent 6 s in smoke.");
    }

    static void aLiftFallsOnlyOnceItIsDamaged() {
        Game game(hospital());
        game.walk({{17.1, 12.8}});
        game.act();
        QVERIFY(game.log().did(DrillEventKind::WaitedForLift));
        QVERIFY(game.log().end == DrillEnd::None);
        game.hold({}, 8);
        QVERIFY(std::ranges::any_of(game.log().events, [](const DrillEvent& drill_event) {
            return drill_event.notice.starts_with("Staff: Do not use the lift.");
        }));
        game.walk({{17.1, 12.8}});
        game.act();
        QCOMPARE(game.log().end, DrillEnd::Down);
        VERIFY_HOLDS(game.debrief(), "incapacitated by a fall in a lift");
        VERIFY_HOLDS(game.debrief(), "-You used a damaged lift.");
    }

    static void aRailingHoldsUntilItIsJumped() {
        Game game(hospital());
        game.hold({{0, -1}, {0, -1}}, 5);
        QVERIFY(game.at().y > 4.2);
        QVERIFY(game.log().interaction == Interaction::ClimbRailing);
        QCOMPARE(game.world().scene.triggers[game.state().activations.back().trigger].id, "gallery");
        game.act();
        QCOMPARE(game.log().events.back().notice, "You fall 3.6 m.");
        VERIFY_HOLDS(game.debrief(), "-You jumped a railing.");
    }

    static void aLaterBlowHidesNoEarlierOne() {
        const Game game(room());
        State state = game.state();
        for (const InjuryCause injury_cause : {InjuryCause::Debris, InjuryCause::Jump, InjuryCause::Lift}) {
            injure(game.world(), state, 0, 0.2, injury_cause);
        }
        const std::vector<HistoryEntry> story = occupantHistoryOf(game.world(), state, 0, 1);
        for (const std::string text : {"was struck by debris", "jumped a railing", "fell in a lift"}) {
            QCOMPARE(std::ranges::count(story, text, &HistoryEntry::text), 1);
        }
        const Debrief said = debriefOf(game.world(), state, game.log());
        QCOMPARE(std::ranges::count(said.badly, "You were under debris when it fell."), 1);
    }

    static void theHospitalCanBeWon() {
        Game game(hospital());
        game.hold({}, 7);
        game.walk({{10, 7.6},
                   {6.5, 7.6},
                   {5.1, 6.9},
                   {3.6, 7.5},
                   {3.6, 12.8},
                   {1.2, 12.8},
                   {1.2, 7.2},
                   {-2, 6.9},
                   {-2, -2},
                   {17, -14}});
        QCOMPARE(game.log().end, DrillEnd::Safe);
        VERIFY_HOLDS(game.debrief(), "+You left the lift alone.");
        VERIFY_HOLDS(game.debrief(), "+You set off 2 s after the first warning.");
    }
};

EARSHOT_TEST(DrillTest);

}  // namespace earshot::test

#include "drill_test.moc"
