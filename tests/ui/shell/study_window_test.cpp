#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

#include "core/assessment/study/study_output.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/preferences.h"

namespace earshot::test {

class StudyWindowTest : public QObject {
    Q_OBJECT

    static std::filesystem::path hostel() {
        saveScene(smallHostel(), scratchPath("hostel.json"));
        return scratchPath("hostel.json");
    }

    static void runStudy(User& user) {
        User::clickWidget(user.find<QPushButton>("start-study"));
        User::waitFor("the study", [&user] { return !user.window().study().isBusy(); });
    }

    static void addOption(User& user, const QString& name) {
        emit user.find<QPushButton>("add-option").menu()->aboutToShow();
        user.find<QAction>("option-" + name).trigger();
    }

    static std::string textOf(User& user, const QString& label) {
        return user.find<QLabel>(label).text().toStdString();
    }

private slots:
    static void optionsInTheSettingsMoveIntoTheProject() {
        const std::filesystem::path file = hostel();
        const QString key = Preferences::keyFor("study-options", file);
        Preferences::store().setValue(key, QStringList{"day", "groups.*.asleep=false"});
        User user(file);
        QVERIFY(user.window().document().isModified());
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(file).options.size(), 1U);
        QCOMPARE(loadProject(file).options[0].changes, "groups.*.asleep=false");
        QVERIFY(!Preferences::store().contains(key));
    }

    static void designsAndScenariosAreMadeSwitchedAndStudied() {
        const std::filesystem::path file = hostel();
        User user(file);
        user.willFillIn({{"case-name", "silent"}});
        user.find<QAction>("new-design").trigger();
        user.window().document().edit("Delete", [](Scene& scene) { scene.alarms.clear(); });
        user.settle();
        QVERIFY(user.window().document().world()->sounders.empty());
        user.choose("design", "base");
        user.settle();
        QCOMPARE(user.window().document().world()->sounders.size(), 1U);

        user.willFillIn({{"case-name", "again"}});
        user.find<QAction>("new-scenario").trigger();
        user.willFillIn({{"case-name", "night"}});
        user.find<QAction>("rename-scenario").trigger();
        user.find<QAction>("delete-scenario").trigger();
        QVERIFY(user.window().document().project().scenarios.empty());
        user.window().document().undoStack().undo();
        QCOMPARE(user.scene().case_id.text(), "base / night");

        user.choose("scenario", "base");
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.clickAction("study");
        user.type("study-runs", "4");
        User::clickWidget(user.find<QCheckBox>("study-all"));
        runStudy(user);
        QCOMPARE(studyJson(*user.window().study().result()),
                 runProgram({"study", file, "--runs", "4", "--all", "--out", scratchPath("all"), "--json"}).output);
        QCOMPARE(user.find<QTableWidget>("study-figures").horizontalHeaderItem(4)->text(), "silent / night");
    }

    static void aComparisonIsThatOfTheCommandLine() {
        User user(hostel());
        user.clickAction("study");
        user.type("study-runs", "12");
        addOption(user, "day");
        runStudy(user);
        const std::string folder = scratchPath("by-command");
        QCOMPARE(studyJson(*user.window().study().result()),
                 runProgram({"study", hostel(), "--runs", "12", "--option", "day: groups.*.asleep=false", "--out",
                             folder, "--json"})
                     .output);
        QCOMPARE(user.find<QTableWidget>("study-figures").horizontalHeaderItem(2)->text(), "day");

        user.find<QTabWidget>("study-tabs").setCurrentIndex(1);
        user.choose("study-chart", "Outcome by age");
        user.willChooseFile(scratchPath("age.csv"));
        User::clickWidget(user.find<QPushButton>("export-study-chart"));
        runProgram({"charts", hostel(), "--study", folder, "--format", "svg", "--out", scratchPath("charts")});
        QCOMPARE(readTextFile(scratchPath("age.csv")), readTextFile(scratchPath("charts/age.csv")));

        user.willFillIn({{"report-client", "The owner"}});
        user.willChooseFile(scratchPath("report.pdf"));
        user.key(Qt::Key_P, Qt::ControlModifier);
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("report.pdf")));
        const std::string front = pdf.getAllText(0).text().simplified().toStdString();
        VERIFY_HOLDS(front, "For The owner");
        VERIFY_HOLDS(front, "Not proven: 'day'");

        // Watching a run gives the scene its seed, of which the study is still a study.
        const OptionResult result = user.window().study().result()->baseline();
        const auto last = std::ranges::find_if(result.runs.rbegin(), result.runs.rend(),
                                               [](const RunRow& run) { return run.inside > 0; });
        user.find<QTabWidget>("study-tabs").setCurrentIndex(2);
        auto& table = user.find<DataTable>("study-inside");
        const QModelIndex row = table.model()->index(static_cast<int>(result.runs_with_people_inside) - 1, 1);
        User::click(table.viewport()->mapToGlobal(table.visualRect(row).center()));
        User::clickWidget(user.find<QPushButton>("watch-run"));
        QCOMPARE(user.scene().settings.seed, last->seed);
        user.settle();
        user.clickAction("study");
        QVERIFY(user.window().study().isCurrent());
        user.window().document().edit("Delay", [](Scene& scene) { scene.settings.alarm_delay_s += 5; });
        user.settle();
        VERIFY_HOLDS(textOf(user, "study-headline"), "NOT of the scene");

        // The file opens with its study.
        user.window().openScene(hostel());
        User::waitFor("the last study", [&user] { return user.window().study().isCurrent(); });
        QCOMPARE(user.window().study().result()->runs(), 12U);
    }

    static void oneGroupCanBeStudiedAlone() {
        Scene scene = smallHostel();
        scene.groups.push_back(crowd({"corridor"}, 4, 1));
        User user(savedScene(scene));
        user.clickAction("study");
        user.type("study-runs", "1");
        addOption(user, "guests alone");
        runStudy(user);
        QVERIFY(user.window().study().result() != nullptr);
        QCOMPARE(user.window().study().result()->options.at(0).people, 10U);
        QCOMPARE(user.window().study().result()->options.at(1).people, 6U);
    }

    static void aCancelledStudyKeepsItsRunsAndAMistakeIsNamed() {
        User user(savedScene(smallHostel(), "never studied.json"));
        LiveStudy& study = user.window().study();
        user.clickAction("study");
        user.type("study-runs", "50000");
        User::clickWidget(user.find<QPushButton>("start-study"));
        User::waitFor("some runs", [&study] { return study.progress().first > 5; });
        User::clickWidget(user.find<QPushButton>("cancel-study"));
        QVERIFY(!study.isBusy());
        QVERIFY(!study.result());
        VERIFY_HOLDS(textOf(user, "study-status"), "Cancelled");
        user.type("study-runs", "5");
        runStudy(user);
        QCOMPARE(study.result()->runs(), 5U);
        QVERIFY(std::filesystem::exists(study.folder() / "runs/0-000006.json"));

        makeFolder(scratchPath("copy"));
        user.willChooseFile(scratchPath("copy"));
        User::clickWidget(user.find<QPushButton>("save-study"));
        QCOMPARE(studyJson(loadStudy(scratchPath("copy"))), studyJson(*study.result()));

        addOption(user, "option");
        user.keys("settings.duraton_s=5");
        runStudy(user);
        VERIFY_HOLDS(textOf(user, "study-status"), "Did you mean 'duration_s'");
        User::clickWidget(user.find<QPushButton>("remove-option"));
    }

    static void aPictureOfAnySizeShowsWhatTheViewDoes() {
        User user(hostel());
        user.settle();
        const QSize view_px = user.window().view().size();
        const QImage usual = user.window().view().picture(view_px);
        user.willFillIn({{"picture-width", QString::number(3 * view_px.width())},
                         {"picture-height", QString::number(3 * view_px.height())}});
        user.willChooseFile(scratchPath("view.png"));
        user.find<QAction>("export-picture").trigger();
        const QImage large(QString::fromStdString(scratchPath("view.png")));
        QCOMPARE(large.size(), 3 * view_px);
        for (const Vec3 place : {Vec3{2, 4, 0}, {10.5, 5, 0}, {9, 1.7, 0}}) {
            const QPoint on_screen = user.pointAt("ground", place);
            const QPoint pixel = user.window().view().mapFromGlobal(on_screen);
            for (const QColor colour : {usual.pixelColor(pixel), large.pixelColor(3 * pixel)}) {
                WAIT_VERIFY(std::abs(colour.red() - User::colourAt(on_screen).red()) < 25);
                QVERIFY(colour != usual.pixelColor(0, 0));
            }
        }
    }

    static void aNoticeIsNotStampedOnEachPieceOfAPicture() {
        User user(hostel());
        BuildingView& view = user.window().view();
        QImage notice(40, 40, QImage::Format_RGB32);
        notice.fill(Qt::magenta);
        view.setOverlayImage(Viewport::OverlaySlot::Notice, {notice, {}});
        QVERIFY(view.picture(view.size()).pixelColor(5, 5).green() > 128);
        WAIT_VERIFY(User::colourAt(view.mapToGlobal(QPoint(5, 5))).green() < 128);
    }

    static void aPlanIsExportedAfterATallerBuildingIsClosed() {
        saveScene(tower(2), scratchPath("tower.json"));
        User user(scratchPath("tower.json"));
        user.window().view().setOptions({.storey = 1});
        user.window().workspaces().enter(Workspace::Plan);
        user.window().openScene(hostel());
        user.settle();
        user.willFillIn({{"plan-scale", "125"}});
        user.willChooseFile(scratchPath("lower.svg"));
        user.find<QAction>("export-plan").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("lower.svg")), "1:125 at A4");
    }

    static void plansAndDevicesAreExported() {
        User user(hostel());
        user.settle();
        user.willFillIn({{"plan-scale", "125"}});
        user.willChooseFile(scratchPath("plan.svg"));
        user.find<QAction>("export-plan").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("plan.svg")), "1:125 at A4");
        user.willChooseFile(scratchPath("devices.dxf"));
        user.find<QAction>("export-devices").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("devices.dxf")), "A1 bell");
        user.willChooseFile(scratchPath("devices.csv"));
        user.find<QAction>("export-devices").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("devices.csv")), "A1,bell");
    }

    static void exportsInputsForOtherFireModels() {
        Scene scene = hall(6, 4, 1);
        scene.fires = {{.id = "fire", .at = {2, 2}}};
        scene.settings.duration_s = 30;
        User user(savedScene(scene, "burning.json"));
        user.settle();
        user.willChooseFile(scratchPath("model.in"));
        user.find<QAction>("export-cfast").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("model.in")), "&COMP ID='hall'");
        VERIFY_HOLDS(user.find<QMessageBox>("hand-off-summary").text().toStdString(), "1 compartment");
        user.willFillIn({{"fds-cell", "250"}});
        user.willChooseFile(scratchPath("model.fds"));
        user.find<QAction>("export-fds").trigger();
        VERIFY_HOLDS(readTextFile(scratchPath("model.fds")), "cells of 0.25 m");
    }
};

EARSHOT_TEST(StudyWindowTest);

}  // namespace earshot::test

#include "study_window_test.moc"
