#pragma once

#include <QWidget>

#include "ui/shell/file_actions.h"

namespace earshot {

/// Makes the page that is shown until a scene is open, with buttons for a new scene, a file, the examples and the
/// recent files.
QWidget* makeStartPage(const FileActions& files);

}  // namespace earshot
