#pragma once

#include <QWidget>

#include "ui/document/document.h"

namespace earshot {

/// Edits the scene's named points, refuges and exit signs. A new one goes where the floor was last clicked.
class PlacesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlacesPanel(Document& document);
};

}  // namespace earshot
