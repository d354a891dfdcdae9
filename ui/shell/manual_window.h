#pragma once

#include <QWidget>

namespace earshot {

/// Opens a page of the installed manual, or of the checkout's, in a window of its own. There is one such window.
void showManual(QWidget& parent, const QString& page);

}  // namespace earshot
