#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include "core/base/files.h"
#include "core/project/editing/storeys.h"
#include "core/project/file/project_file.h"
#include "tests/support/fds_cases.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/document/alarm_edits.h"
#include "ui/features/occupants/tree_view.h"
#include "ui/widgets/data_table.h"

namespace earshot::test {

class FireWindowTest : public QObject {
    Q_OBJECT

    /// A hall with one person who is unaware, and nothing to warn them.
    static std::filesystem::path quietHall(const std::function<void(Scene&)>& change = {}) {
        Scene scene = hall(16, 8, 1);
        scene.groups = {bystanders("people", {{12, 2}})};
        scene.groups[0].pre_movement_s = Distribution{.first = 20};
        scene.settings.duration_s = 240;
        if (change) {
            change(scene);
        }
        saveScene(scene, scratchPath("quiet.json"));
        return scratchPath("quiet.json");
    }

    static void advance(User& user, Tick seconds) {
        for (Tick i = 0; i < seconds; ++i) {
            const Tick before = user.snapshot().state.tick;
            user.window().run().step();
            User::waitFor("a step",
                          [&] { return user.snapshot().state.tick > before + 19 || user.snapshot().is_finished; });
        }
    }

    static bool says(User& user, const QString& label, const QString& part) {
        return user.find<QLabel>(label).text().contains(part);
    }

private slots:
    static void aFireIsPlacedDraggedRunAndDeleted() {
        User user(quietHall());
        user.clickAction("plan");
        user.clickAction("fire");
        User::click(user.pointAt("ground", {3, 3, 0}));
        WAIT_COMPARE(user.scene().fires.size(), 1U);
        user.clickAction("select");
        user.settle();
        User::drag(user.pointAt("ground", {3, 3, 0}), user.pointAt("ground", {5, 6, 0}));
        WAIT_VERIFY(distance(user.scene().fires[0].at, {5, 6}) < 0.1);
        user.choose("/growth", "Fast");
        user.settle();
        const QPoint floor = user.pointAt("ground", {9, 6.5, 0});
        const int clear = User::colourAt(floor).lightness();
        user.choose("speed", "Fastest");
        user.clickAction("play");
        User::waitFor("the end", [&] { return user.snapshot().is_finished; });
        QCOMPARE(user.snapshot().state.out, 1U);
        // Over the map, smoke is hatched in lines that are seven pixels apart.
        const auto is_darker = [&](int across_px) {
            return User::colourAt(floor + QPoint(across_px, 0)).lightness() < clear - 20;
        };
        WAIT_VERIFY(std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6}, is_darker));
        QCOMPARE(user.find<QComboBox>("map-kind").currentText(), "None");
        auto& table = user.find<DataTable>("room-times");
        User::reveal(table);
        WAIT_VERIFY(table.model()->index(0, 2).data().toDouble() > 30 &&
                    table.model()->index(0, 4).data().toDouble() > 20);
        QVERIFY(says(user, "smoke-summary", "two-layer zone model"));
        user.clickAction("delete");
        WAIT_VERIFY(user.scene().fires.empty());
        WAIT_COMPARE(user.find<QComboBox>("map-kind").currentText(), "Level (dBA)");
        user.window().document().undoStack().undo();
        QCOMPARE(user.scene().fires.at(0).growth, Growth::Fast);
    }

    static void theForecastFollowsADraggedFireWithoutARun() {
        Scene scene = rowOfRooms(2, 0.2);
        scene.fires = {{.id = "bin", .at = {2, 2}, .growth = Growth::Fast}};
        scene.probes = {{.id = "west", .at = {1, 3}}};
        scene.sprinklers = {{.id = "head", .at = {7.5, 0.7}}};
        scene.settings.duration_s = 120;
        User user(savedScene(scene));
        user.clickAction("plan");
        user.choose("map-kind", "Temperature");
        user.find<QSlider>("forecast-time").setValue(110);
        // These are the colours of over 100 °C. The gas that leaks past the shut door is cooler.
        const auto is_hot = [&user](Vec3 at) {
            const QColor colour = User::colourAt(user.pointAt("ground", at));
            return colour.red() > colour.blue() + 120;
        };
        WAIT_VERIFY(is_hot({0.6, 0.6, 0}) && !is_hot({5, 3.4, 0}));
        user.choose("smoke-page", "Detectors and failures");
        const QAbstractItemModel& events = *user.find<DataTable>("fire-events").model();
        const auto event_of_head = [&events] {
            const QModelIndexList found = events.match(events.index(0, 0), Qt::DisplayRole, "head");
            return found.isEmpty() ? QString() : found[0].siblingAtColumn(3).data().toString();
        };
        WAIT_COMPARE(event_of_head(), "does not operate");

        // The plan, and a sheet that is exported, have the same map.
        user.clickAction("draw");
        WAIT_VERIFY(User::colourAt(user.inPlan({0.6, 0.6})).red() >
                    User::colourAt(user.inPlan({0.6, 0.6})).blue() + 60);
        user.willFillIn({});
        user.willChooseFile(scratchPath("plan.svg"));
        user.find<QAction>("export-plan").trigger();
        WAIT_VERIFY(std::filesystem::exists(scratchPath("plan.svg")));
        VERIFY_HOLDS(readTextFile(scratchPath("plan.svg")), "Temperature");
        user.clickAction("simulate");

        user.choose("smoke-page", "Temperature");
        user.willChooseFile(scratchPath("probes.csv"));
        User::clickWidget(user.find<QPushButton>("export-fire-chart"));
        WAIT_VERIFY(std::filesystem::exists(scratchPath("probes.csv")));
        QVERIFY(readTextFile(scratchPath("probes.csv")).starts_with("time_s,west,limit\n0.00,20,60\n"));

        user.choose("smoke-page", "Detectors and failures");
        User::moveTo(user.pointAt("ground", {2, 2, 0}));
        User::press();
        User::moveTo(user.pointAt("ground", {6.5, 2, 0}));
        WAIT_VERIFY(!is_hot({0.6, 0.6, 0}) && is_hot({5, 3.4, 0}));
        User::release();
        WAIT_COMPARE(event_of_head(), "operates");
        QCOMPARE(user.snapshot().state.tick, Tick{0});
    }

    static void aFireTakesCatalogueEntriesAndACurve() {
        User user(quietHall([](Scene& scene) { scene.fires = {{.id = "bin", .at = {3, 3}}}; }));
        user.select({ItemKind::Fire, 0});
        user.choose("/design_fire", "shop");
        user.choose("/fuel", "wood");
        QCOMPARE(user.scene().fires[0].growth, Growth::Fast);
        QCOMPARE(user.scene().fires[0].soot_yield, 0.015);
        writeFile(scratchPath("hrr.csv"), "0,0\n60,250\n");
        user.willChooseFile(scratchPath("hrr.csv"));
        User::clickWidget(user.find<QPushButton>("load-hrr"));
        WAIT_VERIFY((user.scene().fires[0].hrr_kw == Curve{{0, 0}, {60, 250}}));
        QVERIFY(user.findEditor("/growth") == nullptr);
        user.settle();
        User::clickWidget(user.find<QPushButton>("clear-hrr"));
        WAIT_VERIFY(user.scene().fires[0].hrr_kw.empty());
    }

    static void aBeamAndAWindowAreEditedInBothViews() {
        User user(quietHall([](Scene& scene) {
            scene.detectors = {{.id = "d", .at = {3, 3}, .kind = DetectorKind::Heat, .rti = 50}};
        }));
        user.clickAction("plan");
        user.select({ItemKind::Detector, 0});
        user.choose("/kind", "Optical beam");
        QVERIFY((user.scene().detectors[0] ==
                 Detector{.id = "d", .at = {3, 3}, .kind = DetectorKind::Beam, .to = Vec2{8, 3}, .tag = "D1"}));
        QCOMPARE(user.find<QLineEdit>("/to/X").text(), "8 m");
        QVERIFY(user.window().findChild<QWidget*>("/activation_c") == nullptr);
        const auto is_end_at = [&user](Vec2 at) {
            return distance(user.scene().detectors[0].to.value_or(Vec2{}), at) < 0.2;
        };
        user.settle();
        User::drag(user.pointAt("ground", {8, 3, 0}), user.pointAt("ground", {10, 6, 0}));
        WAIT_VERIFY(is_end_at({10, 6}));

        user.key(Qt::Key_1, Qt::ControlModifier);
        User::drag(user.inPlan(user.scene().detectors[0].to.value_or(Vec2{})), user.inPlan({7, 6}));
        WAIT_VERIFY(is_end_at({7, 6}));
        QVERIFY((user.scene().detectors[0].at == Vec2{3, 3}));
        User::click(user.inLibrary("Window"));
        user.clickPlan({{0.1, 5}});
        WAIT_COMPARE(user.scene().windows.size(), 1U);
        QVERIFY(user.scene().windows[0].from.x == 0 && user.scene().windows[0].to.x == 0);

        user.key(Qt::Key_Escape);
        user.key(Qt::Key_2, Qt::ControlModifier);
        user.settle();
        User::drag(
            user.pointAt("ground", raised(lerp(user.scene().windows[0].from, user.scene().windows[0].to, 0.5), 0)),
            user.pointAt("ground", {5, 7.5, 0}));
        WAIT_VERIFY(user.scene().windows[0].from.y == 8 && user.scene().windows[0].to.y == 8);
        VERIFY_NEAR(distance(user.scene().windows[0].from, user.scene().windows[0].to), 1.2, 0.002);
    }

    static void aRoomWithoutDataIsMarkedInTheSmokePanel() {
        User user(savedScene(sceneWithFds({.slices = {extinctionSlice(), monoxideSlice()}})));
        user.settle();
        auto& table = user.find<DataTable>("room-times");
        User::reveal(table);
        WAIT_COMPARE(table.model()->index(0, 7).data().toString(), "No data. The results for temperature are missing.");
        QVERIFY(says(user, "smoke-summary", "Rooms with no data, which cannot be called tenable: 1."));
    }

    static void aSmokeZoneIsDrawnByItsCorners() {
        User user(quietHall());
        user.clickAction("plan");
        user.clickAction("smoke");
        for (const Vec3 corner : {Vec3{1, 1, 0}, {6, 1, 0}, {6, 7, 0}, {1, 1, 0}}) {
            User::click(user.pointAt("ground", corner));
        }
        WAIT_COMPARE(user.scene().smoke_zones.size(), 1U);
        VERIFY_NEAR(signedArea(user.scene().smoke_zones[0].outline), 15, 0.5);
        user.settle();
        advance(user, 3);
        QCOMPARE(user.snapshot().state.people.minds[0].first_cue, Sense::Sight);
    }

    static void theInspectorExplainsAPersonWhoseSensesAndKnowledgeAreEditedLive() {
        User user(quietHall([](Scene& scene) {
            scene.events = {{.id = "light", .at = {2, 2}, .kind = "spotlight"}};
            scene.groups[0].senses.sight_range_m = 3;
        }));
        user.clickAction("plan");
        advance(user, 3);
        const std::uint64_t run = user.snapshot().run;
        User::click(user.pointAt("ground", {12, 2, 1}));
        WAIT_VERIFY(says(user, "why-inside", "They are unaware: there is no alarm"));
        User::clickWidget(user.find<QPushButton>("edit-group"));
        user.type("/sight_range_m", "30\r");
        user.window().run().selectPerson(0);
        user.settle();
        advance(user, 3);
        WAIT_VERIFY(says(user, "inspector-cues", "saw flash"));
        User::clickWidget(user.find<QPushButton>("edit-group"));
        User::clickWidget(user.find<QPushButton>("add-kind"));
        auto& cues = user.find<DataTable>("cues");
        WAIT_COMPARE(cues.model()->rowCount(), 1);
        cues.model()->setData(cues.model()->index(0, 0), "Sight");
        WAIT_COMPARE(user.scene().groups[0].beliefs.at(0).cues.at(0).sense, SenseChannel::Sight);
        cues.model()->setData(cues.model()->index(0, 1), "flash");
        user.find<QAbstractButton>("dangerous").click();
        user.window().run().selectPerson(0);
        user.settle();
        advance(user, 1);
        WAIT_VERIFY(says(user, "inspector-beliefs", "95.0  event-4  ← chosen"));
        WAIT_VERIFY(says(user, "inspector-path", "sight: yes → escape") && says(user, "why-inside", "getting ready"));
        QCOMPARE(user.snapshot().run, run);

        user.window().run().rewindTo(kTicksPerSecond);
        WAIT_VERIFY(says(user, "inspector-timeline", "Nothing yet"));
    }

    static void theCameraFollowsAPersonOrLooksThroughTheirEyes() {
        User user(quietHall([](Scene& scene) { scene.groups = {walkers({{2, 4}}, 1)}; }));
        user.window().run().selectPerson(0);
        user.choose("camera-mode", "Follow them");
        advance(user, 4);
        BuildingView& view = user.window().view();
        const auto off_centre_px = [&](Vec3 at) {
            return QLineF(view.pixelOf(0, at).value_or(QPointF()), QRectF(view.rect()).center()).length();
        };
        const Vec2 at = user.snapshot().state.people.bodies[0].place.at + user.snapshot().world->building().origin;
        QVERIFY(at.x > 5);
        QVERIFY(off_centre_px(raised(at, 0)) < 2);
        user.choose("camera-mode", "Through their eyes");
        QVERIFY(off_centre_px({16, 4, 1.5}) < 60);
        QVERIFY(!view.pixelOf(0, {0, 4, 1.5}));
        user.window().run().selectPerson(kNone);
        QVERIFY(off_centre_px(raised(at, 0)) < 2);
    }

    static void aTreeIsLearnedDrawnAndEdited() {
        User user(quietHall());
        writeFile(scratchPath("survey.csv"),
                  "smell,action\nyes,escape\nyes,escape\nyes,escape\nno,carry on\nno,carry on\nno,carry on\n");
        user.willChooseFile(scratchPath("survey.csv"));
        User::clickWidget(user.find<QPushButton>("learn-tree"));
        WAIT_VERIFY(user.scene().tree().ask == Question::Smell);
        QVERIFY(says(user, "tree-note", "6-fold accuracy: 100.0%"));
        auto& tree = user.find<TreeView>("tree");
        User::click(tree.mapToGlobal(tree.centreOf({1})));
        WAIT_VERIFY(QApplication::activePopupWidget() != nullptr);
        QWidget* menu = QApplication::activePopupWidget();
        menu->actions().at(1)->trigger();
        menu->close();
        QCOMPARE(user.scene().tree().branches.at(1).action, Action::Investigate);
        User::clickWidget(user.find<QPushButton>("default-tree"));
        WAIT_VERIFY(!user.scene().decision);
    }

    static void aSceneWithNoFileHasAllOfItsPanels() {
        User user;
        QVERIFY(!user.find<QWidget>("add-object").isEnabled());
        user.window().document().create({hall(16, 8, 1)});
        for (const char* name : {"/settings/seed", "learn-tree", "/fds-given", "add-object"}) {
            QVERIFY2(user.find<QWidget>(name).isEnabled(), name);
        }
    }

    static void nothingIsAddedToAStoreyThatHasGone() {
        Document document;
        document.create({hall(16, 8, 1)});
        const Scene original = document.scene();
        const ProbePoint upstairs{1, {3, 3, 1.5}};
        document.edit("Add storey", [](Scene& scene) { addStorey(scene); });
        document.setProbe(upstairs);
        QVERIFY(document.probe() == upstairs);
        document.undoStack().undo();
        QVERIFY(!document.probe());
        document.setProbe(upstairs);
        QVERIFY(!document.probe());
        addAlarm(document, 1, {3, 3});
        QVERIFY(document.scene() == original);
    }
};

EARSHOT_TEST(FireWindowTest);

}  // namespace earshot::test

#include "fire_window_test.moc"
