#pragma once

#include <QWidget>

#include "ui/document/document.h"

namespace earshot {

/// The scene's points, refuges and signs. A new one goes where the floor was last clicked.
class PlacesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlacesPanel(Document& document);
};

}  // namespace earshot
