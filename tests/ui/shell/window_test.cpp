#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

#include "core/assessment/egress/outcome.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/document/alarm_edits.h"
#include "ui/features/occupants/share_histogram.h"

namespace earshot::test {

class WindowTest : public QObject {
    Q_OBJECT

    /// Two storeys at survey coordinates, with people too old to hear the alarm.
    static Scene quietTower() {
        Scene scene = tower(2);
        scene.alarms = {toneAlarm({6, 4}, 7000, 70, "s0")};
        scene.groups = {{.id = "people",
                         .rooms = {"floor0", "floor1"},
                         .count = 30,
                         .ages = {{85, 1}},
                         .hearing = HearingShares{1, 0, 0, 0},
                         .pre_movement_s = Distribution{.first = 500}}};
        scene = underDirectModel(kSurvey(scene));
        scene.catalogue = prepare(scene)->catalogue;
        return scene;
    }
    static constexpr Placing kSurvey{.shift = {432100, 5432100}};

private slots:
    static void alarmsAreAddedMovedDeletedAndUndone() {
        User user(savedScene(quietTower()));
        const Scene original = user.scene();
        user.clickAction("alarm");
        User::click(user.pointAt("s1", raised(kSurvey({7, 3}), 0)));
        WAIT_COMPARE(user.scene().alarms.size(), 2U);
        QCOMPARE(user.scene().alarms[1].storey, "s1");
        QVERIFY(distance(user.scene().alarms[1].at, kSurvey({7, 3})) < 0.1);
        QVERIFY(user.scene().alarms[1].sound == original.alarms[0].sound);
        user.settle();
        user.clickAction("select");
        User::drag(user.pointAt("s1", raised(kSurvey({7, 3}), 1)), user.pointAt("s1", raised(kSurvey({4, 2}), 1)));
        WAIT_VERIFY(distance(user.scene().alarms[1].at, kSurvey({4, 2})) < 0.2);
        user.settle();

        // A drag stays inside the building, and Escape takes it back.
        const Scene moved = user.scene();
        User::moveTo(user.pointAt("s1", raised(kSurvey({4, 2}), 1)));
        User::press();
        User::moveTo(user.pointAt("s1", raised(kSurvey({9, 2}), 1)));
        User::moveTo(user.pointAt("s1", raised(kSurvey({13, 2}), 1)));
        WAIT_VERIFY(distance(user.scene().alarms[1].at, kSurvey({9, 2})) < 0.2);
        user.key(Qt::Key_Escape);
        User::release();
        QVERIFY(user.scene() == moved);

        user.key(Qt::Key_Delete);
        // Only the record of the tag that was used is left.
        Scene expected = original;
        ++expected.documents.last_tags.alarm;
        QVERIFY(user.scene() == expected);
        QCOMPARE(user.window().document().undoStack().count(), 3);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == moved);
        QVERIFY(user.window().isWindowModified());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == original);
        QVERIFY(!user.window().isWindowModified());
    }

    static void aGestureDoesNotOutliveItsSceneOrStorey() {
        User user(savedScene(quietTower()));
        const Scene original = user.scene();
        Document& document = user.window().document();
        User::moveTo(user.pointAt("s0", raised(kSurvey({6, 4}), 1)));
        User::press();
        User::moveTo(user.pointAt("s0", raised(kSurvey({4, 2}), 1)));
        WAIT_VERIFY(user.scene() != original);
        document.create({original});
        user.settle();
        User::moveTo(user.pointAt("s0", raised(kSurvey({8, 2}), 1)));
        User::release();
        QVERIFY(user.scene() == original);

        // Until the next bake arrives, the picture still has the storey.
        user.clickAction("fire");
        const QPointF pixel = user.window().view().mapFromGlobal(user.pointAt("s1", raised(kSurvey({7, 3}), 0)));
        document.edit("", [](Scene& scene) { scene.storeys.pop_back(); });
        for (const PointerEvent::Action action : {PointerEvent::Action::Press, PointerEvent::Action::Release}) {
            user.window().view().tool().handle({action, pixel, Qt::LeftButton});
        }
        QVERIFY(user.scene().fires.empty());
    }

    static void theViewOrbitsPansZoomsAndRecolours() {
        User user(savedScene(quietTower()));
        user.clickAction("one");
        const auto corner = [&user] { return user.pointAt("s0", raised(kSurvey({10, 0}), 0)); };
        const QPoint empty = user.window().view().mapToGlobal(QPoint(30, 30));
        const QPoint fitted = corner();
        User::drag(empty, empty + QPoint(40, 20), 3);
        WAIT_VERIFY((corner() - fitted - QPoint(40, 20)).manhattanLength() < 10);
        const QPoint panned = corner();
        User::drag(empty, empty + QPoint(100, 0));
        WAIT_VERIFY((corner() - panned).manhattanLength() > 30);
        user.clickAction("plan");
        const auto width_px = [&] { return corner().x() - user.pointAt("s0", raised(kSurvey({0, 0}), 0)).x(); };
        const int fitted_px = width_px();
        const QPoint under_pointer = corner();
        User::click(under_pointer, 5);
        WAIT_VERIFY(std::abs(width_px() * 1.2 - fitted_px) < 3);
        QVERIFY((corner() - under_pointer).manhattanLength() <= 2);
        QVERIFY(!user.window().document().isModified());

        WAIT_VERIFY(user.pixelsLike(kAlarmRed) > 100);
        QCOMPARE(user.pixelsLike(colourOf(HearingClass::Medium)), 0);
        user.window().document().edit("", [](Scene& scene) { scene.groups[0].hearing = HearingShares{0, 0, 1, 0}; });
        user.choose("colouring", "Hearing");
        WAIT_VERIFY(user.pixelsLike(colourOf(HearingClass::Medium)) > 300);
        user.choose("map-kind", "Share who hear");
        user.settle();
        WAIT_VERIFY(user.pixelsLike(scaleOf({MapKind::Share}).bands.front()) > 20000);
    }

    static void aBarDraggedDuringARunChangesTheSamePeople() {
        User user(savedScene(quietTower()));
        user.clickAction("step");
        WAIT_COMPARE(user.snapshot().state.tick, kTicksPerSecond);
        user.choose("speed", "1×");
        user.clickAction("play");
        WAIT_VERIFY(user.snapshot().state.tick > kTicksPerSecond);
        const Snapshot before = user.snapshot();
        QCOMPARE(summarise(*before.world, before.state).count(Outcome::Unaware), 30U);

        user.select({ItemKind::Group, 0});
        const auto& ages = user.find<ShareHistogram>("ages");
        User::moveTo(ages.mapToGlobal(ages.pointFor(0, 0)));
        User::press();
        User::moveTo(ages.mapToGlobal(ages.pointFor(0, 50)));
        WAIT_VERIFY(summarise(*user.snapshot().world, user.snapshot().state).count(Sense::Alarm) > 5);
        User::release();
        QVERIFY(user.snapshot().run == before.run);
        QVERIFY(user.snapshot().is_playing);
        QVERIFY(user.snapshot().state.exploratory);
        QVERIFY(std::ranges::equal(user.snapshot().state.people.bodies, before.state.people.bodies, {}, &Body::place,
                                   &Body::place));
        VERIFY_NEAR(user.scene().groups[0].ages.at(25), 50, 2);
        QVERIFY(user.find<QLabel>("verdict").text().contains("Exploratory"));
        WAIT_VERIFY(user.pixelsLike(colourOf(Status::Aware)) > 100);

        user.clickAction("play");
        WAIT_VERIFY(!user.snapshot().is_playing);
        for (const std::string ending : {"png", "svg", "pdf", "csv"}) {
            user.willChooseFile(scratchPath("chart"));
            user.find<QAction>(QString::fromStdString("export-" + ending)).trigger();
            QVERIFY(std::filesystem::exists(scratchPath("chart." + ending)));
        }
        user.willChooseFile(scratchPath("results/").parent_path());
        user.find<QAction>("export-results").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("results/summary.json")), "\"exploratory\": true");

        user.clickAction("reset");
        WAIT_COMPARE(user.snapshot().state.tick, 0);
        QVERIFY(user.window().run().events().empty());
        QVERIFY(!user.snapshot().state.exploratory);
        user.choose("/preset", "Old, mostly severe loss");
        QCOMPARE(user.scene().groups[0].ages.at(85), 56.0);
        QCOMPARE(user.scene().groups[0].hearing, (HearingShares{10, 10, 10, 70}));
    }

    static void aSceneWithAMissingSoundOpensAndIsMended() {
        Scene scene = quietTower();
        scene.alarms[0].sound = SoundFile{scratchPath("gone.wav")};
        User user(savedScene(scene));
        const auto* problems = user.window().findChild<QListWidget*>("problems");
        QVERIFY(problems->item(0)->text().contains("gone.wav"));
        QVERIFY(!user.find<QAction>("play").isEnabled());

        user.willChooseFile(writeSound("found.wav", record(sine(520, 0.5), 0.5)));
        User::clickWidget(user.find<QPushButton>("/sound/File"));
        WAIT_COMPARE(problems->count(), 0);
        user.settle();
        QVERIFY(user.find<QAction>("play").isEnabled());
        QCOMPARE(std::ranges::count(user.window().map().audibility()->alerted, true, &AlarmResponse::hears), 30);
    }

    static void nothingIsLostOnSavingOrClosing() {
        const std::filesystem::path path = savedScene(quietTower());
        User user(path);
        // Still being typed when the scene is saved.
        user.type("/level", "88.5");
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(path).alarms[0].level_db == 88.5);

        user.type("/sound/tone_hz", "520");
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        writeFile(scratchPath("broken.json"), "{<b>");
        user.willAnswer(QMessageBox::Ok);
        user.window().openScene(scratchPath("broken.json"));
        QVERIFY(user.lastMessage().contains("line 1, column 2"));
        QVERIFY(user.window().document().isModified());
        user.willAnswer(QMessageBox::Save);
        QVERIFY(user.window().close());
        QVERIFY(loadScene(path).alarms[0].sound == Sound(Tone{.tone_hz = 520}));
    }

    static void whatIsTypedTakesEffectBeforeTheNextClick() {
        User user(savedScene(quietTower()));
        user.type("/level", "120");
        user.clickAction("play");
        WAIT_VERIFY(user.snapshot().is_playing);
        QVERIFY(user.snapshot().world->scene.alarms[0].level_db == 120);
        QVERIFY(!user.snapshot().state.exploratory);

        // After Enter, Space and undo are the window's again.
        user.type("/level", "61");
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Space);
        WAIT_VERIFY(!user.snapshot().is_playing);
        QVERIFY(user.scene().alarms[0].level_db == 61);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene().alarms[0].level_db == 120);

        user.type("/id", "renamed");
        User::click(user.window().view().mapToGlobal(QPoint(20, 20)));
        WAIT_COMPARE(user.window().document().selectedAlarm(), kNone);
        QCOMPARE(user.scene().alarms[0].id, "renamed");

        addAlarm(user.window().document(), 0, kSurvey({2, 2}));
        user.type("/id", "renamed");
        user.clickAction("fit");
        QCOMPARE(user.find<QLineEdit>("/id").text(), "alarm-2");
        QCOMPARE(user.scene().alarms[1].id, "alarm-2");
    }

    static void anEditByAnotherProgramIsNotOverwritten() {
        const std::filesystem::path path = savedScene(quietTower());
        User user(path);
        const auto opened = std::filesystem::last_write_time(path);
        saveScene(underDirectModel(tower(3)), path);
        std::filesystem::last_write_time(path, opened + std::chrono::seconds(1));
        user.willAnswer(QMessageBox::No);
        user.willChooseFile(scratchPath("rev1.2"));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(path) == underDirectModel(tower(3)));
        QVERIFY(loadScene(scratchPath("rev1.2.json")) == tagged(quietTower()));
        saveScene(underDirectModel(tower(4)), scratchPath("rev1.2.json"));
        user.key(Qt::Key_F5);
        QVERIFY(user.scene() == underDirectModel(tower(4)));
    }

    static void theWindowOpensWithinTheScreen() {
        MainWindow window;
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window, kPatienceMs));
        QVERIFY(window.width() < window.screen()->availableSize().width());
    }

    static void anotherSceneReplacesARunningOne() {
        User user(sourcePath("scenes/hotel.json"));
        user.key(Qt::Key_Space);
        WAIT_VERIFY(user.snapshot().state.tick > 0);
        writeFile(scratchPath("empty.json"), R"({"earshot": 1})");
        for (const std::filesystem::path& path :
             {scratchPath("empty.json"), sourcePath("scenes/verification/hearing-paper.json"),
              savedScene(quietTower())}) {
            user.willChooseFile(path);
            user.key(Qt::Key_O, Qt::ControlModifier);
            WAIT_VERIFY(user.scene() == tagged(loadScene(path)));
            user.settle();
            QCOMPARE(user.snapshot().state.tick, 0);
            QVERIFY(user.window().run().events().empty());
        }
        // The empty scene opened in Draw, and the window stays there until it is told otherwise.
        QVERIFY(user.window().workspaces().current() == Workspace::Plan);
        user.key(Qt::Key_2, Qt::ControlModifier);
        WAIT_VERIFY(user.pixelsLike(colourOf(Status::Unaware)) > 300);
        QVERIFY(user.window().minimumSizeHint().width() <= 1366);
        QVERIFY(user.window().minimumSizeHint().height() <= 700);
    }
};

EARSHOT_TEST(WindowTest);

}  // namespace earshot::test

#include "window_test.moc"
