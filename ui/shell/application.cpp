#include "ui/shell/application.h"

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include <QApplication>
#include <QTimer>

#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/views/viewport/graphics_probe.h"

namespace earshot {
namespace {

/// QApplication applies the user's locale to the C library too, but file parsers and writers need a decimal point.
void keepDecimalPoint() {
    std::setlocale(LC_NUMERIC, "C");
}

int start_failure_status = 1;

/// Qt aborts when it finds no display, and this handler is the only place to step in.
void onStartupMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::fputs(
            "error: window: It cannot open, because there is no display that Qt can use. The commands "
            "need none; see --help.\n",
            stderr);
        std::_Exit(start_failure_status);
    }
    std::fputs(qPrintable(message + '\n'), stderr);
}

/// A server has no desktop session, which Qt remarks on although drawing to a file needs none.
void onHeadlessMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("QStandardPaths:")) {
        std::fputs(qPrintable(message + '\n'), stderr);
    }
}

}  // namespace

void drawWithoutDisplay(const std::function<void()>& draw) {
    qInstallMessageHandler(onHeadlessMessage);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int count = 1;
    std::string program = "earshot";
    std::array<char*, 2> arguments{program.data(), nullptr};
    const QApplication application(count, arguments.data());
    keepDecimalPoint();
    applyTheme();
    draw();
}

int runApplication(char* program, const std::filesystem::path& scene, int failure_status) {
    chooseRenderer();
    start_failure_status = failure_status;
    const QtMessageHandler usual = qInstallMessageHandler(onStartupMessage);
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    const QApplication application(count, arguments.data());
    keepDecimalPoint();
    qInstallMessageHandler(usual);
    QGuiApplication::setDesktopFileName("earshot");

    applyTheme();
    MainWindow window;
    window.workspaces().loadLayouts();
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!window.offerRecovery() && !scene.empty()) {
            window.openAnyFile(scene);
        }
    });
    return QApplication::exec();
}

}  // namespace earshot
