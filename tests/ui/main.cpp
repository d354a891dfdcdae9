#include <QApplication>

#include "tests/support/suite.h"
#include "ui/shell/theme.h"
#include "ui/views/viewport/graphics_probe.h"

int main(int argc, char** argv) {
    // The tests belong on the X server that they were started under, whatever desktop the developer uses.
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    qunsetenv("QT_SCALE_FACTOR");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    earshot::chooseRenderer();
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    earshot::applyTheme();
    return earshot::test::runTest(QCoreApplication::arguments());
}
