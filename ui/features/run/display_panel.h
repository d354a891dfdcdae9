#pragma once

#include <QWidget>

#include "ui/document/live_crowd_map.h"
#include "ui/document/live_map.h"
#include "ui/views/meshes/path_mesh.h"
#include "ui/views/meshes/sense_mesh.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// What the floor map shows, for which listener, and how people and their paths are drawn. None of it is part of the
/// scene.
class DisplayPanel : public QWidget {
    Q_OBJECT

public:
    DisplayPanel(LiveMap& map, LiveCrowdMap& crowd_map);

signals:
    void colouringChosen(earshot::Colouring colouring);
    void pathsChosen(earshot::Paths paths);
    void overlaysChosen(earshot::Overlays overlays);

private:
    QWidget* makeOverlayChoices();
    /// Why the map is not what it seems, if it is not.
    static QString noteOn(const Audibility& audibility);
};

}  // namespace earshot
