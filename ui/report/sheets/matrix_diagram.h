#pragma once

#include "core/project/scene.h"
#include "ui/widgets/diagram_view.h"

namespace earshot {

/// Draws the cause and effect as a matrix, with a row for each cause and a column for each zone and each door that is
/// released. It is in as many parts as keep each within a size.
std::vector<Diagram> matrixDiagramsOf(const Scene& scene, QSizeF most_px);

/// Returns the colour of a cell of the matrix: E for evacuate, A for alert, or R for the release of a door.
QRgb effectColour(QChar letter);

/// Lists zones by name, or says "all zones".
QString zoneListText(const Scene& scene, const std::vector<std::string>& ids);

}  // namespace earshot
