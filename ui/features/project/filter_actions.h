#pragma once

#include <QMenu>

#include "ui/document/document.h"

namespace earshot {

/// Adds the actions that switch the architect's model on and off, and that show all that the project tree has hidden.
void addFilterActions(Document& document, QMenu& menu);

}  // namespace earshot
