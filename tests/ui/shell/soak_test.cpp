#include <QApplication>
#include <malloc.h>

#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/fidgeting.h"

namespace earshot::test {

class SoakTest : public QObject {
    Q_OBJECT

    /// Small enough to bake many times a second, and between them they have every kind of object.
    static std::filesystem::path anyScene(std::mt19937& random) {
        constexpr std::array kScenes{"tests/fixtures/version-1/every-key.json", "tests/fixtures/version-1/flat.json",
                                     "scenes/hospital.json", "scenes/verification/refuge.json",
                                     "tests/core/project/every-key.json"};
        return sourcePath(kScenes[random() % kScenes.size()]);
    }

    /// ./dev soak asks for more.
    static std::vector<unsigned> seeds() {
        const QStringList range = qEnvironmentVariable("EARSHOT_SOAK_SEEDS", "1-3").split('-');
        std::vector<unsigned> all;
        for (unsigned seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed) {
            all.push_back(seed);
        }
        return all;
    }

    static void dismissDialogs() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    }

    static void fidget(User& user, std::mt19937& random) {
        MainWindow& window = user.window();
        const Index way = random() % 100;
        if (way < 2) {
            window.openScene(anyScene(random));
        } else if (way < 7) {
            window.workspaces().enter(std::array{Workspace::Plan, Workspace::View3d, Workspace::View3d,
                                                 Workspace::View3d, Workspace::Study, Workspace::Drill}[random() % 6]);
        } else if (way < 17) {
            QUndoStack& history = window.document().undoStack();
            history.setIndex(history.index() + static_cast<int>(random() % 6) - 4);
        } else if (way < 23) {
            window.run().setSpeed(random() % 2 == 0 ? 1 : 50);
            window.run().play();
        } else if (way < 35) {
            fidgetWithMenus(user, random);
        } else if (way < 55) {
            (window.workspaces().current() == Workspace::Plan ? fidgetInPlan : fidgetInView)(user, random);
        } else {
            fidgetWithPanels(user, random);
        }
        QTest::qWait(random() % 5 == 0 ? static_cast<int>(random() % 100) : 0);
    }

    static double heapMegabytes() {
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
    }

    QTimer dismisser_;

private slots:
    void initTestCase() {
        connect(&dismisser_, &QTimer::timeout, dismissDialogs);
        dismisser_.start(20);
    }

    static void anythingCanBeDoneAtAnyTime() {
        const std::filesystem::path resting = sourcePath("tests/fixtures/version-1/flat.json");
        User user(resting);
        int edits = 0;
        connect(&user.window().document(), &Document::sceneChanged, [&edits] { ++edits; });
        for (const unsigned seed : seeds()) {
            std::mt19937 random(seed);
            user.window().openScene(anyScene(random));
            for (int step = 0; step < 150; ++step) {
                fidget(user, random);
            }
            // A drill has a world of its own, and the maps of a run that is playing are always a little behind it.
            const bool is_drill =
                user.window().workspaces().current() == Workspace::Drill || user.window().run().drill() != nullptr;
            is_drill ? user.window().run().reset() : user.window().run().pause();
            user.settle();
            const std::string problems = problemText(user.window().document().world()->problems);
            QVERIFY2(problems.find("failed on it") == std::string::npos, problems.c_str());
            const std::string saved = formatScene(user.scene(), "/a.json");
            // A scene that is saved alone does not say which design and scenario it was.
            Scene again = parseScene(saved, "/a.json");
            again.case_id = user.scene().case_id;
            QVERIFY2(again == user.scene(), saved.c_str());

            // At rest, the window holds what it did before, unless something leaks.
            user.window().openScene(resting);
            user.window().workspaces().enter(Workspace::View3d);
            user.settle();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            qInfo("After seed %u and %d edits: %.1f MB of heap, %lld objects", seed, edits, heapMegabytes(),
                  user.window().findChildren<QObject*>().size());
        }
        QVERIFY(edits > 10 * std::ssize(seeds()));
    }

    static void theWindowClosesWhileItIsBusy() {
        int closed_baking = 0;
        for (const unsigned seed : seeds()) {
            qInfo("Before window %u: %.1f MB of heap", seed, heapMegabytes());
            std::mt19937 random(seed);
            User user;
            user.window().openScene(anyScene(random));
            for (int step = 0; step < 15; ++step) {
                fidget(user, random);
            }
            user.window().run().play();
            user.window().document().edit("Add",
                                          [](Scene& scene) { scene.alarms.push_back(sounderAt("last", {1, 1}, 90)); });
            closed_baking += user.window().document().isBaking() ? 1 : 0;
            QTest::qWait(static_cast<int>(random() % 30));
        }
        QCOMPARE(closed_baking, std::ssize(seeds()));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (const QWidget* left : QApplication::allWidgets()) {
            QVERIFY2(left->windowType() == Qt::Desktop || left->windowType() == Qt::ToolTip,
                     left->metaObject()->className());
        }
    }
};

EARSHOT_TEST(SoakTest);

}  // namespace earshot::test

#include "soak_test.moc"
