#include <QApplication>
#include <QTimer>

#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/features/import/import_dialog.h"

namespace earshot::test {

class ImportWindowTest : public QObject {
    Q_OBJECT

    /// Chooses the file by File > Import, and does the steps in the dialog, which must close it.
    static void import(User& user, const std::string& name, const std::string& bytes,
                       const std::function<void(ImportDialog&)>& steps) {
        writeFile(scratchPath(name), bytes);
        user.willChooseFile(scratchPath(name));
        QTimer timer;
        std::exception_ptr failure;
        connect(&timer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget())) {
                timer.stop();
                try {
                    User::waitFor("the dialog", [dialog] { return QTest::qWaitForWindowExposed(dialog); });
                    steps(*dialog);
                } catch (const std::exception&) {
                    failure = std::current_exception();
                }
                if (dialog->isVisible()) {
                    dialog->reject();
                }
            }
        });
        timer.start(20);
        user.key(Qt::Key_I, Qt::ControlModifier);
        if (failure) {
            std::rethrow_exception(failure);
        }
        if (timer.isActive()) {
            throw std::runtime_error("The import dialog did not open");
        }
    }

    static std::string status(User& user, const ImportDialog& dialog) {
        User::waitFor("the import", [&dialog] { return !dialog.isWorking(); });
        return user.find<QLabel>("import-status").text().toStdString();
    }

    static void tick(QTreeWidget& list, const QString& name) {
        User::reveal(list);
        const QRect row = list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0));
        User::click(list.viewport()->mapToGlobal(QPoint(row.left() + 10, row.center().y())));
    }

private slots:
    static void init() { ImportProcess::program() = programPath(); }

    static void aDrawingIsCorrectedInThePreviewAndSnappedTo() {
        User user;
        import(user, "plans.dxf", officeDxf({.storeys = 2, .metres_per_unit = 0.001}, {.wall_layer = "Furniture"}),
               [&user](ImportDialog& dialog) {
                   VERIFY_HOLDS(status(user, dialog), "Nothing can be imported");
                   user.choose("layer-Furniture", "walls");
                   VERIFY_HOLDS(status(user, dialog), "Rooms 10, doors 8, exits 1");
                   VERIFY_HOLDS(user.find<QPlainTextEdit>("import-notes").toPlainText().toStdString(),
                                "Its unit is taken to be 'mm'");

                   User::clickWidget(user.find<QPushButton>("pick-regions"));
                   auto& preview = user.find<ImportPreview>("import-preview");
                   const auto pixel = [&preview](Vec2 at_m) {
                       return preview.mapToGlobal(preview.pixelOf(at_m * 1000).toPoint());
                   };
                   User::drag(pixel({-1, -1}), pixel({18, 10}));
                   User::drag(pixel({-1, 17}), pixel({18, 28}));
                   VERIFY_HOLDS(status(user, dialog), "Rooms 10, doors 8, exits 1");
                   QCOMPARE(user.find<QTreeWidget>("import-storeys").topLevelItemCount(), 2);
                   tick(user.find<QTreeWidget>("import-blocks"), "BELL");
                   VERIFY_HOLDS(status(user, dialog), "alarms 8");
                   User::clickWidget(user.find<QPushButton>("import-accept"));
               });
        user.settle();
        QVERIFY(user.scene().storeys.size() == 2);
        QVERIFY(user.scene().underlays.size() == 2);
        QVERIFY(user.window().isWindowModified());
        QVERIFY(!user.window().document().world()->problems.hasErrors());

        // The desk of the first office is only in the underlay, and is off the grid.
        user.choose("grid", "1 m");
        user.keys("r");
        user.choose("outline-kind", "Obstacle");
        User::drag(user.inPlan({2.03, 6.23}), user.inPlan({3.57, 6.98}));
        QVERIFY(boundsOf(user.scene().obstacles.at(0).outline) == (Box{{2, 6.2}, {3.6, 7}}));
    }

    static void aRevisionIsOneUndoStep() {
        Scene mine = importText("first.ifc", officeIfc({.storeys = 2})).world->scene;
        mine.alarms = {sounderAt("bell", {9, 2}, 90, {}, "Level 1")};
        saveScene(mine, scratchPath("mine.json"));
        User user(scratchPath("mine.json"));
        const Scene before = user.scene();
        import(user, "second.ifc", officeIfc({.offices = 5, .storeys = 3}), [&user](ImportDialog& dialog) {
            VERIFY_HOLDS(status(user, dialog), "Rooms 18");
            tick(user.find<QTreeWidget>("import-storeys"), "Level 2");
            auto& revise = user.find<QCheckBox>("import-revise");
            User::click(revise.mapToGlobal(QPoint(8, revise.height() / 2)));
            VERIFY_HOLDS(status(user, dialog), "Rooms 12, doors 10, exits 1, stairs 1, alarms 1");
            User::clickWidget(user.find<QPushButton>("import-accept"));
        });
        QVERIFY(user.scene().storeys[1].rooms.size() == 6);
        QVERIFY(user.scene().alarms == before.alarms);
        QVERIFY(user.window().document().path() == scratchPath("mine.json"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == before);
    }

    static void aMeshIsStoodUpAndShown() {
        User user;
        import(user, "office.obj", officeObj({}, UpAxis::Y), [&user](ImportDialog& dialog) {
            VERIFY_HOLDS(status(user, dialog), "Rooms 5, doors 4, exits 1");
            user.choose("import-up", "z");
            QVERIFY(status(user, dialog).find("Rooms 5, doors 4") == std::string::npos);
            user.choose("import-up", "y");
            VERIFY_HOLDS(status(user, dialog), "Rooms 5, doors 4, exits 1");
            User::clickWidget(user.find<QPushButton>("import-accept"));
        });
        const Attachments& attachments = user.window().document().attachments();
        WAIT_VERIFY(attachments.buildingModels().find(user.scene().underlays.at(0).file.path));
        QVERIFY(user.window().document().filter().shows_models);
        const SegmentIndex lines = *attachments.lines(user.scene().underlays.at(0));
        for (const Room& room : user.scene().storeys[0].rooms) {
            QVERIFY(lines.clearance(room.outline[0], 1) < 0.01);
        }
    }

    static void aCrashOrACancelLeavesTheOpenSceneAlone() {
        User user(sourcePath("scenes/office.json"));
        const Scene before = user.scene();
        for (const bool crashes : {true, false}) {
            const std::filesystem::path reader = scratchPath("reader.sh");
            writeFile(reader, crashes ? "#!/bin/sh\nkill -KILL $$\n"
                                      : "#!/bin/sh\necho 'progress: 40% Thinking' >&2\nexec sleep 500\n");
            std::filesystem::permissions(reader, std::filesystem::perms::owner_all);
            ImportProcess::program() = reader.c_str();
            import(user, "any.fbx", "any", [&user, crashes](ImportDialog& dialog) {
                const auto text = [&user] {
                    return user.find<QLabel>("import-status").text() +
                           user.find<QPlainTextEdit>("import-notes").toPlainText();
                };
                User::waitFor("the reader",
                              [&] { return text().contains(crashes ? "The reader crashed" : "Thinking"); });
                QVERIFY(!user.find<QPushButton>("import-accept").isEnabled());
                User::clickWidget(user.find<QPushButton>("import-cancel"));
                QVERIFY(!dialog.isVisible());
                QVERIFY(!dialog.isWorking());
            });
            QVERIFY(user.scene() == before);
            QVERIFY(!user.window().isWindowModified());
        }
    }
};

EARSHOT_TEST(ImportWindowTest);

}  // namespace earshot::test

#include "import_window_test.moc"
