#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/shell/inspector_panel.h"
#include "ui/shell/results_panel.h"
#include "ui/widgets/verdict_button.h"

namespace earshot::test {

/// The project tree, the inspector, the results, the verdict strip and the ways to reach a command.
class LayoutWindowTest : public QObject {
    Q_OBJECT

    /// A hall with a loud alarm, two people who hear it, and a sleeper who is too deaf to wake.
    static Scene hallWithASleeper() {
        Scene scene = hall(12, 8, 1.2);
        scene.alarms = {toneAlarm({6, 4}, 3100, 80)};
        scene.groups = {bystanders("staff", {{9, 2}, {9, 6}}), bystanders("guests", {{1, 1}})};
        scene.groups[0].hearing = HearingShares{1, 0, 0, 0};
        scene.groups[0].pre_movement_s = Distribution{.first = 1};
        scene.groups[1].asleep = true;
        scene.groups[1].ages = {{85, 1}};
        scene.groups[1].hearing = HearingShares{0, 0, 0, 1};
        scene.settings.word_of_mouth = false;
        scene.settings.duration_s = 40;
        return scene;
    }

    /// The rows of the tree that are in view, from the top.
    static QStringList rowsOf(const QTreeWidget& tree) {
        QStringList rows;
        for (QModelIndex row = tree.indexAt({5, 2}); row.isValid(); row = tree.indexBelow(row)) {
            rows << row.data().toString();
        }
        return rows;
    }

    static void clickRow(User& user, const QString& text) { User::click(user.inTree(text)); }

private slots:
    static void theTreeSelectsSearchesAndSwitchesCase() {
        User user(sourcePath("scenes/hotel.json"));
        const auto& tree = user.find<QTreeWidget>("project-tree");
        for (const char* section : {"Building", "Alarm system", "Occupants", "Hazards", "Designs", "Scenarios"}) {
            QVERIFY2(rowsOf(tree).contains(section), section);
        }
        clickRow(user, "diners");
        WAIT_COMPARE(user.window().document().selection(), (Items{{ItemKind::Group, 1}}));
        QVERIFY(user.find<QWidget>("ages").isVisible());
        QVERIFY(user.findEditor("/level") == nullptr);
        clickRow(user, "night");
        WAIT_COMPARE(user.scene().case_id.scenario, "night");
        QCOMPARE(user.find<QComboBox>("scenario").currentText(), "night");

        user.type("project-search", "KITCHEN-FIRE");
        WAIT_COMPARE(rowsOf(tree), (QStringList{"Hazards", "Fires", "kitchen-fire"}));
        clickRow(user, "kitchen-fire");
        WAIT_VERIFY(user.findEditor("/design_fire") != nullptr);
        QCOMPARE(user.find<QLineEdit>("/id").text(), "kitchen-fire");
    }

    static void aRareKeyIsFoldedAwayOnlyWhileItHasItsDefault() {
        Scene scene = hallWithASleeper();
        scene.detectors = {{.id = "usual", .at = {2, 2}}, {.id = "low", .at = {4, 2}, .below_ceiling_m = 0.5}};
        User user(savedScene(scene));
        const auto has_depth = [&user] { return user.window().findChild<QWidget*>("/below_ceiling_m") != nullptr; };
        user.select({ItemKind::Detector, 1});
        QVERIFY(has_depth());
        user.select({ItemKind::Detector, 0});
        QVERIFY(!has_depth());
        User::clickWidget(*user.find<QWidget>("properties").findChild<QAbstractButton*>("more-properties"));
        user.type("/below_ceiling_m", "0.1\r");
        QCOMPARE(user.scene().detectors[0].below_ceiling_m, 0.1);
    }

    static void theStripGivesEachAnswerAndOpensItsDetail() {
        User user(savedScene(hallWithASleeper()));
        auto& awake = user.find<VerdictButton>("verdict-awake");
        auto& asleep = user.find<VerdictButton>("verdict-asleep");
        auto& egress = user.find<VerdictButton>("verdict-egress");
        QCOMPARE(awake.text(), "2 of 2 would be alerted");
        QCOMPARE(awake.grade(), Grade::Pass);
        QCOMPARE(asleep.text(), "0 of 1 would wake");
        QCOMPARE(asleep.grade(), Grade::Fail);
        QCOMPARE(egress.grade(), Grade::Unproven);
        User::clickWidget(asleep);
        WAIT_COMPARE(user.window().document().selection(), (Items{{ItemKind::Group, 1}}));

        User::clickWidget(egress);
        WAIT_VERIFY(user.find<QWidget>("speed").isVisible());
        user.choose("speed", "Fastest");
        user.clickAction("play");
        WAIT_COMPARE(egress.grade(), Grade::Fail);
        user.clickAction("explain-inside");
        WAIT_VERIFY(user.find<QLabel>("why-inside").isVisible());
        VERIFY_HOLDS(user.find<QLabel>("why-inside").text().toStdString(), "asleep");
        VERIFY_HOLDS(user.find<QLabel>("who-and-where").text().toStdString(), "of 85, in hall");
    }

    static void aPassIsWithdrawnAsSoonAsTheSceneChanges() {
        Scene scene = hallWithASleeper();
        scene.groups.pop_back();
        scene.alarms = {toneAlarm({6, 4}, 800, 90)};
        // The smoke comes long after everyone has left, which gives a margin to pass by.
        scene.smoke_zones = {{.id = "late", .outline = rectangle(0, 0, 12, 8), .start_s = 300}};
        scene.settings.detection_s = 0;
        scene.settings.duration_s = 400;
        User user(savedScene(scene));
        user.window().run().setSpeed(kInfinity);
        user.window().run().play();
        const auto passes = [&user] {
            return std::ranges::count_if(
                std::array{"verdict-rules", "verdict-awake", "verdict-egress"},
                [&user](const char* name) { return user.find<VerdictButton>(name).grade() == Grade::Pass; });
        };
        WAIT_COMPARE(passes(), 3);
        user.window().document().edit("", [](Scene& edited) { edited = underDirectModel(edited); });
        user.settle();
        QCOMPARE(passes(), 0);
        user.window().document().undoStack().undo();
        user.settle();
        user.window().document().edit("", [](Scene& edited) { edited.settings.detection_s.reset(); });
        user.settle();
        QCOMPARE(user.find<VerdictButton>("verdict-awake").text(), "The alarm will not sound");
        user.window().document().undoStack().undo();
        user.settle();
        user.window().run().play();
        WAIT_COMPARE(passes(), 3);
        user.window().document().edit("", [](Scene& edited) { edited.alarms[0].level_db = 20; });
        QCOMPARE(passes(), 0);
        user.settle();
        QCOMPARE(passes(), 0);

        user.window().document().edit("", [](Scene& edited) { edited.alarms[0].storey = "gone"; });
        user.settle();
        QCOMPARE(user.find<VerdictButton>("verdict-rules").text(), "The scene has errors");
    }

    static void aFireThatNoDetectorFindsIsNoPass() {
        Scene scene = rowOfRooms(3, 0.2);
        scene.alarms = {toneAlarm({2, 2}, 800, 100)};
        scene.groups = {bystanders("staff", {{1, 1}})};
        scene.groups[0].hearing = HearingShares{1, 0, 0, 0};
        scene.fires = {{.id = "bin", .at = {3, 3}}};
        scene.settings.detection_s = 30;
        scene.settings.duration_s = 120;
        User user(savedScene(scene));
        const auto& awake = user.find<VerdictButton>("verdict-awake");
        WAIT_COMPARE(awake.grade(), Grade::Pass);
        user.window().document().edit(
            "", [](Scene& edited) { edited.detectors = {{.id = "far", .at = {10, 2}, .kind = DetectorKind::Heat}}; });
        WAIT_COMPARE(awake.text(), "No detector operates");
        QCOMPARE(awake.grade(), Grade::Fail);
        user.window().document().edit("", [](Scene& edited) { edited.call_points = {{.id = "near", .at = {1, 2}}}; });
        WAIT_COMPARE(awake.grade(), Grade::Unproven);
    }

    static void thingsAreAddedInTheViewBySearchOrByARightClick() {
        User user(savedScene(hallWithASleeper()));
        user.clickAction("plan");
        user.search("heat det");
        User::click(user.pointAt("ground", {3, 6, 0}));
        WAIT_COMPARE(user.scene().detectors.size(), 1U);
        QCOMPARE(user.scene().detectors[0].kind, DetectorKind::Heat);
        QCOMPARE_LT(distance(user.scene().detectors[0].at, {3, 6}), 0.1);
        QCOMPARE(user.window().workspaces().current(), Workspace::View3d);
        user.settle();

        User::click(user.pointAt("ground", {5, 0.6, 0}), 3);
        WAIT_VERIFY(QApplication::activePopupWidget() != nullptr);
        QApplication::activePopupWidget()->findChild<QAction*>("add-Window")->trigger();
        QApplication::activePopupWidget()->close();
        QCOMPARE(user.scene().windows.at(0).from.y, 0.0);
        QCOMPARE(user.scene().windows.at(0).to.y, 0.0);
        user.settle();

        User::click(user.pointAt("ground", {12, 4, 0.5}), 3);
        WAIT_COMPARE(user.window().document().selection(), (Items{{ItemKind::Door, 0, 0}}));
        QApplication::activePopupWidget()->close();
        user.search("guests");
        QCOMPARE(user.window().document().selection(), (Items{{ItemKind::Group, 1}}));
    }

    static void aPageAppearsWhenItIsUsedAndTheResultsEnlarge() {
        User user(savedScene(hallWithASleeper()));
        auto& results = user.find<ResultsPanel>("results");
        const auto has_tab = [&results](const QString& title) {
            bool is_found = false;
            for (int tab = 0; tab < results.count(); ++tab) {
                is_found = is_found || (results.tabText(tab) == title && results.isTabVisible(tab));
            }
            return is_found;
        };
        QVERIFY(has_tab("Run"));
        QVERIFY(!has_tab("Emotion"));
        QVERIFY(!has_tab("Decisions"));
        user.window().document().edit("", [](Scene& scene) { scene.settings.emotion = true; });
        QVERIFY(has_tab("Emotion"));
        user.search("decisions");
        QVERIFY(user.find<QWidget>("learn-tree").isVisible());

        const int usual_px = results.height();
        user.clickAction("enlarge");
        WAIT_VERIFY(results.height() > 2 * usual_px);
        user.clickAction("enlarge");
        WAIT_COMPARE(results.height(), usual_px);
    }

    static void everyEditorFitsOnASmallScreenAndALargeOneInBothThemes() {
        // Each is a screen less a title bar and a task bar.
        for (const QSize size_px : {QSize(1366, 690), QSize(1920, 1000)}) {
            User user(size_px);
            user.window().openScene(sourcePath("scenes/office.json"));
            user.settle();
            const auto& inspector = *user.window().findChild<InspectorPanel*>();
            for (const int is_dark : {1, 0}) {
                user.find<QAction>("dark").trigger();
                WAIT_COMPARE(User::colourAt(inspector.mapToGlobal(QPoint(3, 3))).lightness() < 100, is_dark == 1);
                for (const auto& [kind, items] : byKind(itemsOf(user.scene()))) {
                    user.select(items.front());
                    QVERIFY2(inspector.horizontalScrollBar()->maximum() == 0, std::string(nameOf(kind)).c_str());
                }
                QCOMPARE(user.window().size(), size_px);
                QVERIFY(user.find<QWidget>("verdict-egress").isVisible());
                QCOMPARE(std::ranges::count_if(user.window().workspaces().docks(), &QWidget::isVisible), 5);
            }
        }
    }
};

EARSHOT_TEST(LayoutWindowTest);

}  // namespace earshot::test

#include "layout_window_test.moc"
