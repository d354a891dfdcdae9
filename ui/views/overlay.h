#pragma once

#include <QImage>

#include "core/project/editing/lengths.h"
#include "core/simulation/world.h"
#include "ui/views/camera.h"
#include "ui/views/storey_layout.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// An image that is drawn over the 3D view.
struct OverlayImage {
    QImage image;
    /// The position of the image's top left corner in the view.
    QPointF at_px;
};

/// Which marks of the air are in the view, and so need a place in its legend.
struct AirLegend {
    bool has_smoke = false;
    bool has_odour = false;
    bool operator==(const AirLegend&) const = default;
};

/// Draws the legend of the occupants' colours, of the floor map if there is one, and of smoke and odour.
QImage legendImage(const std::optional<MapScale>& scale, Colouring colouring, AirLegend air, double pixel_ratio);

/// A name that is written over the 3D view.
struct Label {
    QString text;
    QRectF box;
    bool is_heading = false;
};

/// Places the names of the storeys, or of the rooms if only one storey is shown. A name that cannot be kept clear of
/// the other names, the devices and the legend is left out. A storey is named beside what the section plane leaves of
/// it.
std::vector<Label> placeLabels(const World& world, const StoreyLayout& layout, const Camera& camera);

/// Draws those names, and in plan view a scale bar and the symbols of the devices.
OverlayImage labelOverlay(const World& world, const StoreyLayout& layout, const Camera& camera, UnitSystem unit,
                          double pixel_ratio);

/// Returns the margin that the longest storey name needs to the left of the building.
double storeyNamesWidthPx(const Building& building);

/// The label and length of a scale bar.
struct ScaleBar {
    QString text{};
    double length_px = 0;
};
/// Chooses a scale bar of a round number of metres or feet that is at least 60 pixels long.
ScaleBar scaleBarFor(double metres_per_px, UnitSystem unit);

}  // namespace earshot
