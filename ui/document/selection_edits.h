#pragma once

#include "core/project/editing/arrange.h"
#include "ui/document/document.h"

namespace earshot {

// These act on the selection, with whatever its rooms hold. Each is one undo step.

/// Without the scene and its storeys, which can be selected but not moved.
Items selectedThings(const Document& document);
/// "Move 3 rooms"
QString editText(const QString& verb, const Items& items);

void removeSelection(Document& document);
/// About its middle, whatever the pivot.
void moveSelection(Document& document, const QString& verb, Move move);

/// To the system's clipboard, so that it reaches another window too.
void copySelection(const Document& document);
std::optional<Scene> copiedFragment();

}  // namespace earshot
