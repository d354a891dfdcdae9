#pragma once

#include <QWidget>

namespace earshot {

/// Opens a page of the installed manual, or of the source tree's, in a separate window that later calls reuse.
void showManual(QWidget& parent, const QString& page);

}  // namespace earshot
