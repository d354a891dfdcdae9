#include "ui/shell/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

#include "ui/widgets/controls.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/preferences.h"

namespace earshot {

void applyTheme() {
    QApplication::setApplicationName("Earshot");
    QApplication::setWindowIcon(icon("earshot"));
    QApplication::setStyle("Fusion");

    QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QApplication::font();
    font.setPixelSize(13);
    QApplication::setFont(font);

    const bool is_dark = Preferences::instance().isDark();
    const auto colour = [is_dark](QRgb light) { return QColor(is_dark ? darkThemeColour(light) : light); };
    QPalette palette(colour(0xFFF5F7FA), colour(0xFFFFFFFF));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colour(kForeground));
        palette.setColor(QPalette::Disabled, role, colour(0xFF94A3B8));
    }
    palette.setColor(QPalette::Base, colour(0xFFFFFFFF));
    palette.setColor(QPalette::ToolTipBase, colour(0xFFF5F7FA));
    palette.setColor(QPalette::PlaceholderText, colour(kMutedForeground));
    palette.setColor(QPalette::Highlight, colour(kAccent));
    palette.setColor(QPalette::HighlightedText, colour(0xFFFFFFFF));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(themedText(":/theme.qss"));
}

}  // namespace earshot
