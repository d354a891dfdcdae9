#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

#include "core/acoustics/hearing/auralisation.h"
#include "core/acoustics/signals/sound_file.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/features/drill/drill_overlay.h"
#include "ui/features/occupants/face_view.h"
#include "ui/features/run/run_sounds.h"

namespace earshot::test {

class DrillWindowTest : public QObject {
    Q_OBJECT

    /// A room whose earthquake breaks its lift, with a nurse, a chime by the exit, and a safe zone beyond it.
    static std::filesystem::path clinic(const std::function<void(Scene&)>& change = {}) {
        Scene scene = hall(9, 6, 2);
        scene.groups = {{.id = "you", .at = {{4, 3}}, .speed_mps = Distribution{.first = 1.4}},
                        {.id = "nurse",
                         .at = {{2, 5}},
                         .pre_movement_s = Distribution{.first = 300},
                         .personality = {.identity = Identity::Nurse}}};
        // With emotion off, it is a duty that makes someone staff.
        scene.groups[1].assists = true;
        scene.alarms = {sounderAt("alarm", {4, 5}, 75, {.tone_hz = 3100})};
        scene.earthquakes = {{.id = "q", .duration_s = 2, .breaks = {"lift"}}};
        scene.lifts = {{.id = "lift", .at = {0.4, 3}}};
        scene.safe_zones = {{.id = "green", .outline = rectangle(12, -2, 18, 8)}};
        writeFile(scratchPath("chime.wav"), wavBytes(recordingOf({.tone_hz = 700})));
        scene.triggers = {{.id = "chime",
                           .outline = rectangle(7, 0, 9, 6),
                           .message = "Nearly <there>",
                           .sound = SoundFile{scratchPath("chime.wav")}}};
        if (change) {
            change(scene);
        }
        saveScene(scene, scratchPath("clinic.json"));
        return scratchPath("clinic.json");
    }

    static const DrillLog& logOf(User& user) { return *user.window().run().drill(); }
    static RunMoment momentOf(User& user) {
        return {*user.snapshot().world, user.snapshot().state, *user.snapshot().frame};
    }

    static void start(User& user) {
        user.key(Qt::Key_4, Qt::ControlModifier);
        User::clickWidget(user.find<QPushButton>("start-drill"));
        User::waitFor("the drill",
                      [&] { return user.window().run().drill() != nullptr && user.snapshot().state.tick > 2; });
    }

    /// Holds the keys that take the player to a point, as someone who watches the view would.
    static void walkUntil(User& user, Vec2 goal, const std::function<bool()>& is_done) {
        std::map<Qt::Key, bool> held;
        const auto hold = [&](Qt::Key key, bool is_down) {
            if (std::exchange(held[key], is_down) != is_down) {
                QTest::keyEvent(is_down ? QTest::Press : QTest::Release, &user.window(), key);
            }
        };
        User::waitFor("the end of a walk", [&] {
            const Body& body = user.snapshot().state.people.bodies[0];
            const Vec2 way = unit(goal - body.place.at);
            const bool goes_on = !is_done();
            hold(Qt::Key_Left, goes_on && (cross(body.facing, way) > 0.4 ||
                                           (dot(body.facing, way) < 0 && cross(body.facing, way) > -0.4)));
            hold(Qt::Key_Right, goes_on && cross(body.facing, way) < -0.4);
            hold(Qt::Key_W, goes_on && dot(body.facing, way) > 0.7);
            return !goes_on;
        });
    }

private slots:
    static void theDrillIsPlayedToAWin() {
        User user(clinic());
        std::vector<Index> played;
        connect(user.window().findChild<RunSounds*>(), &RunSounds::aboutToPlay,
                [&played](const Recording& sound) { played.push_back(sound.samples.size()); });
        start(user);
        QVERIFY(drillStatusOf(momentOf(user), logOf(user)).contains("You hear an alarm"));
        User::waitFor("advice", [&] { return logOf(user).did(DrillEventKind::WasAdvised); });
        VERIFY_HOLDS(noticeAt(momentOf(user), &logOf(user)).toStdString(),
                     "Staff: Do not use the lift. Leave by 'out', ");
        WAIT_VERIFY(!played.empty());
        // From behind, the player is in the view; from their eyes, they are not.
        user.key(Qt::Key_Space);
        User::waitFor("a pause", [&] { return !user.snapshot().is_playing; });
        const auto is_player_seen = [&] {
            return user.window()
                .view()
                .camera()
                .project(user.snapshot().frame->poses[0].feet() + Vec3{0, 0, 1})
                .has_value();
        };
        QVERIFY(is_player_seen());
        user.key(Qt::Key_V);
        QVERIFY(!is_player_seen());
        user.key(Qt::Key_Space);

        walkUntil(user, {9.5, 3}, [&] { return !user.snapshot().state.activations.empty(); });
        QCOMPARE(noticeAt(momentOf(user), &logOf(user)), "Nearly <there>");
        QVERIFY(std::ranges::count(played, readRecording(scratchPath("chime.wav")).samples.size()) > 0);
        walkUntil(user, {10, 3}, [&] { return !user.snapshot().state.people.bodies[0].isInside(); });
        QCOMPARE(logOf(user).end, DrillEnd::None);
        walkUntil(user, {15, 3}, [&] { return logOf(user).end != DrillEnd::None; });
        QVERIFY(user.find<QLabel>("drill-verdict").text().startsWith("You reached safety in"));
        QVERIFY(user.find<QLabel>("drill-well").isVisible());
        VERIFY_HOLDS(user.find<QLabel>("drill-well").text().toStdString(), "You left by the exit that staff advised.");
        QVERIFY(!user.window().document().isModified());
    }

    static void theDrillIsLostToTheLiftAndToTheClock() {
        User user(clinic([](Scene& scene) {
            scene.groups[0].hearing = HearingShares{0, 0, 0, 1};
            scene.groups[0].ages = {{85, 1}};
        }));
        start(user);
        QVERIFY(drillStatusOf(momentOf(user), logOf(user)).contains("You hear no alarm"));
        walkUntil(user, {0.4, 3},
                  [&] { return logOf(user).interaction == Interaction::CallLift && user.snapshot().state.tick > 30; });
        user.key(Qt::Key_E);
        WAIT_COMPARE(logOf(user).end, DrillEnd::Down);
        VERIFY_HOLDS(user.find<QLabel>("drill-badly").text().toStdString(), "You used a damaged lift.");

        user.type("/drill_s", "2");
        user.key(Qt::Key_Return);
        user.settle();
        start(user);
        User::waitFor("the limit", [&] { return logOf(user).end == DrillEnd::Late; });
        QCOMPARE(user.find<QLabel>("drill-verdict").text(), "You ran out of time after 2 s, still inside.");
    }

    static void givingUpLeavesAnOrdinaryRun() {
        User user(sourcePath("scenes/office.json"));
        const QMatrix4x4 before = user.window().view().camera().viewProjection();
        start(user);
        user.key(Qt::Key_Escape);
        WAIT_VERIFY(user.window().run().drill() == nullptr);
        QVERIFY(user.snapshot().state.tick == 0);
        QVERIFY(user.snapshot().state.player() == kNone);
        QVERIFY(!user.snapshot().state.exploratory);
        user.clickAction("simulate");
        WAIT_VERIFY(qFuzzyCompare(user.window().view().camera().viewProjection(), before));
    }

    static void anEarthquakeAndEmotionAreSetUpAndShown() {
        Scene scene = hall(12, 8, 1.2);
        scene.groups = {{.id = "people", .rooms = {"hall"}, .count = 20, .pre_movement_s = Distribution{.first = 100}}};
        saveScene(scene, scratchPath("calm.json"));
        User user(scratchPath("calm.json"));
        user.find<QAction>("add-earthquake").trigger();
        user.type("/earthquakes/1/magnitude", "9");
        user.key(Qt::Key_Return);
        WAIT_COMPARE(user.scene().earthquakes.at(0).magnitude, 9.0);
        user.select({ItemKind::Group, 0});
        auto& tick = user.find<QCheckBox>("/emotion");
        User::reveal(tick);
        User::click(tick.mapToGlobal(QPoint(8, tick.height() / 2)));
        WAIT_VERIFY(user.scene().settings.emotion);
        user.choose("colouring", "Emotion");
        user.choose("map-kind", "Fear");
        user.settle();
        QVERIFY(user.find<QLabel>("dispositions").text().startsWith("As drawn"));
        const QRgb terror = legendOf(Colouring::Emotion)[2].colour;
        const int calm_px = user.pixelsLike(terror);
        user.window().run().selectPerson(0);
        user.window().run().step();
        WAIT_COMPARE(user.snapshot().state.tick, kTicksPerSecond);
        WAIT_VERIFY(user.pixelsLike(terror) > calm_px + 2000);
        WAIT_VERIFY(!user.window().crowdMap().grids().empty() &&
                    user.window().crowdMap().grids()[0].valueAt(plan(user.snapshot().frame->poses[0].feet())) > 0.9);
        const auto& face = static_cast<FaceView&>(user.find<QWidget>("face"));
        QVERIFY(face.isVisible());
        VERIFY_NEAR(face.face().points[FaceShape::LowerLip].y(), blendedFace(1, 0).points[FaceShape::LowerLip].y(),
                    0.03);
        QVERIFY(user.find<QLabel>("verdict").text().contains("Uncalibrated"));
    }
};

EARSHOT_TEST(DrillWindowTest);

}  // namespace earshot::test

#include "drill_window_test.moc"
