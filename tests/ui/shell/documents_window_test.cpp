#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "core/base/files.h"
#include "core/export/file_kind.h"
#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

namespace earshot::test {

class DocumentsWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void theEngineersWorkIsSavedAndIssued() {
        User user(savedScene(smallHostel()));
        user.find<QAction>("edit-documents").trigger();
        auto& tabs = user.find<QTabWidget>("documents-tabs");
        tabs.setCurrentIndex(1);
        user.find<QListWidget>("report-sections").setCurrentRow(6);
        QTest::keyClicks(&user.find<QPlainTextEdit>("report-text"), "Agreed with the fire service.");
        WAIT_COMPARE(user.scene().documents.text.variations, "Agreed with the fire service.");
        // All that was typed is one undo step.
        user.window().document().undoStack().undo();
        QVERIFY(user.find<QPlainTextEdit>("report-text").toPlainText().isEmpty());
        user.window().document().undoStack().redo();

        user.settle();
        tabs.setCurrentIndex(2);
        auto& checklist = user.find<QListWidget>("rule-checklist");
        QVERIFY(checklist.count() > 3);
        for (int row = 0; row < checklist.count(); ++row) {
            checklist.item(row)->setCheckState(Qt::Checked);
        }
        WAIT_VERIFY(user.find<QLabel>("rule-checklist-summary").text().contains("have been confirmed"));

        tabs.setCurrentIndex(3);
        user.willFillIn({{"revision-purpose", "For approval"}});
        user.find<QPushButton>("issue-revision").click();
        WAIT_VERIFY(user.find<QLabel>("revision-status").text().startsWith("Revision A"));
        user.find<QDialog>("documents-dialog").close();

        user.willFillIn({{"report-runs", "0"}, {"report-reference", "J9"}});
        user.willChooseFile(scratchPath("r.pdf"));
        user.find<QAction>("report").trigger();
        const std::string report = textOfPdf(scratchPath("r.pdf")).toStdString();
        for (const char* part :
             {"Revision A", "For approval", "Agreed with the fire service.", "have been confirmed"}) {
            VERIFY_HOLDS(report, part);
        }
        user.willFillIn({});
        user.willChooseFile(scratchPath("d.pdf"));
        user.find<QAction>("export-drawings").trigger();
        VERIFY_HOLDS(textOfPdf(scratchPath("d.pdf")).toStdString(), "J9-FA-101");
        user.willChooseFile(scratchPath("s.xlsx"));
        user.find<QAction>("export-schedules").trigger();
        QCOMPARE(kindOfFile(scratchPath("s.xlsx")), FileKind::Schedules);
        user.willChooseFile(scratchPath("devices.ifc"));
        user.find<QAction>("export-ifc").trigger();
        QCOMPARE(kindOfFile(scratchPath("devices.ifc")), FileKind::IfcDevices);

        user.window().document().saveAs(scratchPath("issued.json"));
        QVERIFY(loadScene(scratchPath("issued.json")).documents == user.scene().documents);
    }

    static void deletingADeviceRenumbersNoOther() {
        Scene scene = hall(20, 10, 1);
        scene.alarms = {sounderAt("a", {2, 2}, 90), sounderAt("b", {8, 2}, 90)};
        // A file of the first release has no tags.
        writeFile(scratchPath("old.json"), formatScene(scene, scratchPath("old.json")));
        User user(scratchPath("old.json"));
        Document& document = user.window().document();
        document.edit("Delete", [](Scene& edited) { edited.alarms.erase(edited.alarms.begin()); });
        document.edit("Add", [](Scene& edited) { edited.alarms.push_back(sounderAt("c", {4, 4}, 90)); });
        QCOMPARE(user.scene().alarms.at(0).tag, "A2");
        QCOMPARE(user.scene().alarms.at(1).tag, "A3");
    }
};

EARSHOT_TEST(DocumentsWindowTest);

}  // namespace earshot::test

#include "documents_window_test.moc"
