#include <QLabel>
#include <QProcess>
#include <QSurfaceFormat>

#include "tests/support/suite.h"
#include "ui/shell/main_window.h"

namespace earshot::test {

class NoGraphicsTest : public QObject {
    Q_OBJECT

private slots:
    /// The driver is chosen once for a process, so each case runs the test below in another.
    static void eachKindOfMissingOpenGl() {
        for (const auto& [name, value] :
             {std::pair{"QT_XCB_GL_INTEGRATION", "none"}, {"MESA_GL_VERSION_OVERRIDE", "2.1"}}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(name, value);
            environment.insert("EARSHOT_EXPECT_NO_OPENGL", "1");
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationFilePath(),
                          {"ui/shell/no_graphics", "theWindowSaysWhyAndStillRuns"});
            QVERIFY(process.waitForFinished(2 * kPatienceMs));
            QVERIFY2(process.exitStatus() == QProcess::NormalExit, process.readAllStandardOutput().constData());
            QVERIFY2(process.exitCode() == 0, process.readAllStandardOutput().constData());
        }
    }

    static void theOldestDriverIsAskedForNoMore() {
        const MainWindow window;
        QCOMPARE(QSurfaceFormat::defaultFormat().version(), std::pair(3, 3));
    }

    static void theWindowSaysWhyAndStillRuns() {
        MainWindow window;
        window.show();
        window.openScene(sourcePath("scenes/verification/hearing-paper.json"));
        const auto* notice = window.findChild<QLabel*>("no-graphics");
        QCOMPARE(notice != nullptr && notice->isVisible() && notice->text().contains("needs OpenGL 3.3"),
                 qEnvironmentVariableIsSet("EARSHOT_EXPECT_NO_OPENGL"));
        window.run().setSpeed(kInfinity);
        window.run().play();
        WAIT_VERIFY(window.run().snapshot() && window.run().snapshot()->is_finished);
        QVERIFY(window.run().snapshot()->state.out > 0);
    }
};

EARSHOT_TEST(NoGraphicsTest);

}  // namespace earshot::test

#include "no_graphics_test.moc"
