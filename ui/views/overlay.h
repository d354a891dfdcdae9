#pragma once

#include <QImage>

#include "core/project/editing/lengths.h"
#include "core/simulation/world.h"
#include "ui/views/camera.h"
#include "ui/views/storey_layout.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// A picture that is laid over the 3D view.
struct Sticker {
    QImage image;
    /// Its top left corner in the view.
    QPointF at_px;
};

/// The key to the floor map, if there is one, and to the figures.
QImage legendImage(const std::optional<MapScale>& scale, Colouring colouring, double pixel_ratio);

/// The names of the storeys; or, where one is shown, of its rooms, with a scale bar in plan.
Sticker labelSticker(const World& world, const StoreyLayout& layout, const Camera& camera, LengthUnit unit,
                     double pixel_ratio);

/// What the longest of the storeys' names needs, to the left of the building.
double storeyNamesWidthPx(const Building& building);

struct ScaleBar {
    QString text{};
    double length_px = 0;
};
ScaleBar scaleBarFor(double metres_per_px, LengthUnit unit);

}  // namespace earshot
