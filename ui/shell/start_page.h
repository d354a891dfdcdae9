#pragma once

#include <QWidget>

#include "ui/shell/file_actions.h"

namespace earshot {

/// What the window shows until there is a scene: a new one, a file, the examples and the recent files.
QWidget* makeStartPage(const FileActions& files);

}  // namespace earshot
