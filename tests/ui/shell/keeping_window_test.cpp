#include <csignal>

#include <QDropEvent>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/project/checks/check_limits.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"
#include "tests/ui/user.h"
#include "ui/widgets/preferences.h"

namespace earshot::test {

class KeepingWindowTest : public QObject {
    Q_OBJECT

    static std::filesystem::path hallFile(const std::string& name) {
        std::filesystem::path path = scratchPath(name);
        saveScene(hall(12, 8, 1.2), path);
        return path;
    }

    static void renameScene(User& user) {
        user.window().document().edit("Rename", [](Scene& scene) { scene.name = "Unsaved"; });
    }

    static std::optional<std::filesystem::path> recoveryCopy() {
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(Preferences::dataFolder("recovery"), ignored)) {
            if (entry.path().filename() == "scene.json") {
                return entry.path();
            }
        }
        return std::nullopt;
    }

    static bool hasRecoveryCopy() { return recoveryCopy().has_value(); }

private slots:
    static void aFullDiskKeepsTheOldFile() {
        const std::filesystem::path path = hallFile("full/scene.json");
        const std::string old = readTextFile(path);
        User user(path);
        renameScene(user);
        // A limit on the size of files fails a write part of the way through, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        user.willAnswer(QMessageBox::Ok);
        setrlimit(RLIMIT_FSIZE, &tight);
        user.key(Qt::Key_S, Qt::ControlModifier);
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_HOLDS(user.lastMessage().toStdString(), "cannot be written");
        QCOMPARE(readTextFile(path), old);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
        QVERIFY(user.window().isWindowModified());
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScene(path).name, "Unsaved");
    }

    static void aReadOnlyFolderKeepsTheOldFile() {
        const std::filesystem::path path = hallFile("locked/scene.json");
        const std::string old = readTextFile(path);
        User user(path);
        renameScene(user);
        chmod(path.parent_path().c_str(), 0555);
        user.willAnswer(QMessageBox::Ok);
        // Root may write anywhere, so it saves as the unprivileged user.
        constexpr uid_t kNobody = 65534;
        const uid_t own = geteuid();
        QCOMPARE(seteuid(own == 0 ? kNobody : own), 0);
        user.find<QAction>("save").trigger();
        QCOMPARE(seteuid(own), 0);
        chmod(path.parent_path().c_str(), 0755);
        VERIFY_HOLDS(user.lastMessage().toStdString(), "Permission denied");
        QVERIFY(readTextFile(path) == old);
        QVERIFY(user.window().isWindowModified());
    }

    static void aSharedFileKeepsItsGroup() {
        constexpr gid_t kColleagues = 65534;
        const std::filesystem::path path = hallFile("shared.json");
        if (chown(path.c_str(), geteuid(), kColleagues) != 0) {
            QSKIP("Only root may give a file to any group");
        }
        chmod(path.c_str(), 0660);
        saveScene(hall(5, 5, 1), path);
        struct stat saved{};
        QCOMPARE(stat(path.c_str(), &saved), 0);
        QVERIFY(saved.st_gid == kColleagues);
        QVERIFY((saved.st_mode & 0777U) == 0660U);
    }

    static void saveAlwaysWritesTheFile() {
        const std::filesystem::path path = hallFile("scene.json");
        User user(path);
        std::filesystem::remove(path);
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(path).storeys == user.scene().storeys);
    }

    static void aNameWithoutItsEndingAsksBeforeReplacing() {
        const std::filesystem::path other = hallFile("other.json");
        User user(hallFile("scene.json"));
        renameScene(user);
        user.willChooseFile(scratchPath("other"));
        user.willAnswer(QMessageBox::No);
        user.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.lastMessage(), "A file of that name exists. Replace it?");
        QVERIFY(loadScene(other).name != "Unsaved");
    }

    static void savingOverAnotherSceneKeepsItsBackup() {
        const std::filesystem::path other = hallFile("backed/other.json");
        const std::string old = readTextFile(other);
        User user(hallFile("scene.json"));
        renameScene(user);
        user.willChooseFile(scratchPath("backed/other"));
        user.willAnswer(QMessageBox::Yes);
        user.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(loadScene(other).name, "Unsaved");
        QCOMPARE(readTextFile(scratchPath("backed/other.json.1.bak")), old);
        user.window().document().edit("Rename", [](Scene& scene) { scene.name = "Again"; });
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(other).name == "Again");
        QVERIFY(!std::filesystem::exists(scratchPath("backed/other.json.2.bak")));
    }

    static void noExportOrSaveReplacesAFileOfAnotherKind() {
        User user(hallFile("scene.json"));
        user.settle();
        for (const auto& [action, name] : {std::pair{"export-devices", "architect.dxf"}, {"save-as", "notes.json"}}) {
            writeFile(scratchPath(name), "theirs");
            user.willChooseFile(scratchPath(name).replace_extension());
            user.willAnswer(QMessageBox::Ok);
            user.find<QAction>(action).trigger();
            VERIFY_HOLDS(user.lastMessage().toStdString(), name);
            QCOMPARE(readTextFile(scratchPath(name)), "theirs");
        }
    }

    static void saveAsKeepsPathsAndResults() {
        Scene scene = hall(12, 8, 1.2);
        scene.alarms = {sounderAt("bell", {3, 3}, 90)};
        scene.alarms[0].sound = SoundFile{writeSound("here/bell.wav", record(sine(520, 0.5), 0.5))};
        scene.groups = {bystanders("people", {{2, 2}, {7, 6}})};
        scene.underlays = {{.id = "plan", .file = {scratchPath("here/plan ü.jpg")}}};
        QImage picture(40, 20, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QVERIFY(picture.save(QString::fromStdString(scene.underlays[0].file.path)));
        saveScene(scene, scratchPath("here/scene.json"));
        User user(scratchPath("here/scene.json"));
        user.willChooseFile(scratchPath("there/deeper/copy.json"));
        user.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_HOLDS(readTextFile(scratchPath("there/deeper/copy.json")), "\"../../here/plan ü.jpg\"");
        const Scene copy = loadScene(scratchPath("there/deeper/copy.json"));
        QVERIFY(copy.underlays == scene.underlays);
        QVERIFY(copy.alarms == tagged(scene).alarms);
        QVERIFY(watchRun(copy).summary == watchRun(scene).summary);
        QCOMPARE(user.find<QListWidget>("problems").count(), 0);
    }

    static void workIsOfferedAgainAfterACrash() {
        const std::filesystem::path path = hallFile("crash.json");
        QVERIFY(!hasRecoveryCopy());
        QProcess program;
        program.start(programPath(), {QString::fromStdString(path)});
        User::waitFor("the recovery copy", [] {
            QProcess::execute("xdotool", {"search", "--name", "^crash.json", "windowfocus", "key", "--window", "0",
                                          "ctrl+1", "ctrl+a", "Delete"});
            return QTest::qWaitFor(hasRecoveryCopy, 1000);
        });
        QVERIFY(Autosave::abandonedCopies().empty());
        program.kill();
        program.waitForFinished();

        User user;
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window().offerRecovery());
        QVERIFY(hasRecoveryCopy());
        user.willAnswer(QMessageBox::Yes);
        QVERIFY(user.window().offerRecovery());
        VERIFY_HOLDS(user.lastMessage().toStdString(), "crash.json");
        QVERIFY(user.scene().storeys.at(0).rooms.empty());
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(loadScene(path).storeys[0].rooms.size(), 1U);
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadScene(path).storeys[0].rooms.empty());
        QVERIFY(!hasRecoveryCopy());
    }

    static void aSceneTooLargeToOpenLeavesTheLastRecoveryCopy() {
        Document document;
        document.open(hallFile("growing.json"));
        Autosave autosave(document);
        document.edit("Rename", [](Scene& scene) { scene.name = "Unsaved"; });
        QVERIFY(autosave.write());
        document.edit("Grow", [](Scene& scene) { scene.storeys.resize(kMaxSceneStoreys + 1); });
        QVERIFY(!autosave.write());
        QCOMPARE(loadScene(recoveryCopy().value_or("none")).name, "Unsaved");
    }

    static void aSceneComesFromAnExampleADropOrTheRecentFiles() {
        const std::filesystem::path path = hallFile("dropped.json");
        {
            User user;
            User::clickWidget(user.find<QPushButton>("start-example-hotel"));
            WAIT_VERIFY(user.window().document().isOpen());
            user.settle();
            QVERIFY(user.window().document().path().empty());
            QVERIFY(user.window().run().canRun());

            QMimeData carried;
            carried.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
            QDragEnterEvent enter({700, 20}, Qt::CopyAction | Qt::MoveAction, &carried, Qt::LeftButton,
                                  Qt::ShiftModifier);
            QDropEvent drop({700, 20}, Qt::CopyAction | Qt::MoveAction, &carried, Qt::LeftButton, Qt::ShiftModifier);
            QCoreApplication::sendEvent(&user.window(), &enter);
            QCoreApplication::sendEvent(&user.window(), &drop);
            QVERIFY(enter.dropAction() == Qt::CopyAction);
            QVERIFY(drop.dropAction() == Qt::CopyAction);
            WAIT_VERIFY(user.window().document().path() == path);
        }
        User user;
        User::clickWidget(user.find<QPushButton>("start-recent"));
        WAIT_VERIFY(user.window().document().path() == path);
    }

    static void theLayoutAndThemeAreRemembered() {
        {
            User user(hallFile("scene.json"));
            user.find<QDockWidget>("Display").close();
            user.find<QAction>("dark").trigger();
            QVERIFY(user.window().close());
        }
        User user;
        user.window().workspaces().loadLayouts();
        user.window().openScene(hallFile("scene.json"));
        QVERIFY(user.find<QDockWidget>("Display").isHidden());
        QVERIFY(user.find<QDockWidget>("Inspector").isVisible());
        QVERIFY(Preferences::store().value("dark").toBool());
        WAIT_VERIFY(User::colourAt(user.window().mapToGlobal(QPoint(900, 8))).lightness() < 80);
        user.find<QAction>("dark").trigger();
        WAIT_VERIFY(User::colourAt(user.window().mapToGlobal(QPoint(900, 8))).lightness() > 200);
    }

    static void bothWorkspacesFitASmallLaptop() {
        // 1366 × 768, less a title bar and a task bar.
        const QSize room_px(1366, 690);
        User user(room_px);
        user.window().openScene(sourcePath("scenes/office.json"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2}) {
            user.key(key, Qt::ControlModifier);
            user.settle();
            QCOMPARE(user.window().size(), room_px);
            QVERIFY(user.window().centralWidget()->width() >= 600);
            QVERIFY(user.window().centralWidget()->height() >= 300);
            QVERIFY(user.find<QToolBar>("toolbar").findChild<QToolButton*>("play")->isVisible());
        }
    }
};

EARSHOT_TEST(KeepingWindowTest);

}  // namespace earshot::test

#include "keeping_window_test.moc"
