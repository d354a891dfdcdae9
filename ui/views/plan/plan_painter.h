#pragma once

#include <functional>

#include <QPainter>
#include <QPainterPath>

#include "core/assessment/escape/escape_check.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/snapping.h"
#include "ui/views/label_space.h"
#include "ui/views/plan/plan_camera.h"
#include "ui/views/plan/plan_picking.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// The temporary graphics that a drawing tool shows over the plan, in scene coordinates.
struct Sketch {
    /// An open polyline.
    Ring path{};
    /// A filled polygon.
    Ring area{};
    /// Segments whose lengths are written beside them.
    std::vector<Segment> measured{};
    /// The points at which drag handles are drawn.
    Ring handles{};
    /// The handle that rotates the selection.
    std::optional<Vec2> knob{};
    std::optional<Snap> snap{};
    /// A one-storey scene, shown faintly where it would be placed.
    std::optional<Scene> ghost{};
    /// Text that is shown beside the pointer.
    QString note{};
};

/// Paints the layers of a storey's plan. It works from the scene as authored, so it also shows geometry that has
/// errors.
class PlanPainter {
public:
    PlanPainter(QPainter& painter, const PlanCamera& camera, UnitSystem unit);

    /// Makes later painting use the light colours, whatever the theme.
    void useOnPaper() { is_on_paper_ = true; }

    /// Makes later painting grey, as the architect's plan is on a contractor's drawing. Exits and compartments keep
    /// their colours.
    void setGrey(bool is_grey) { is_grey_ = is_grey; }

    /// Has badge() reserve what it covers in a space, which must outlive this.
    void reserveBadgesIn(LabelSpace& space) { badges_ = &space; }

    /// Makes later painting leave out the kinds that a filter hides.
    void setFilter(const ViewFilter& filter) { filter_ = filter; }

    /// Makes later painting tint no part of the view, as is needed over a map that something else has drawn.
    void keepFloorsClear() { mapped_.addRect(QRectF({}, camera_.viewSize())); }

    /// Paints a grid at `step_m`, with bolder lines at a round spacing. Lines too close to tell apart are omitted.
    void grid(double step_m);
    /// Paints the walls of another storey faintly, as a guide for alignment.
    void referenceWalls(const Scene& scene, Index storey);
    /// Paints the floors and walls. `envelope`, which may be empty, is offset by `origin` and fills the thick walls.
    /// Pale walls let an underlay show.
    void rooms(const Storey& storey, const Polygons& envelope, Vec2 origin, bool are_walls_pale);
    /// Paints a floor map that covers `bounds`, clipped to the storey's rooms. No later fitting or highlight tints it.
    void map(const Storey& storey, const QImage& image, const Box& bounds);
    /// Paints an underlay's image at its position, scale and opacity.
    void underlay(const Underlay& underlay, const QImage& picture);
    /// Paints the lines of a CAD drawing.
    void linework(const SegmentIndex& lines, double opacity);
    /// Paints the doors, windows, beams, stairs, beds, obstacles, railings, floor openings, zones and compartments.
    void fittings(const Scene& scene, Index storey);
    /// Paints the cables of a world's circuits, with a dot where one rises or falls. A selected circuit is bolder.
    void cables(const World& world, Index storey, const Items& selection = {});
    /// Paints the parts of escape paths that are on a storey, each with its length at its start.
    void escapePaths(const Building& building, std::span<const DrawnPath> paths, Index storey);
    /// Writes each zone's name in its largest room on the storey.
    void zoneLabels(const Scene& scene, Index storey);
    /// Paints the fixed-size symbols of devices, fires, groups and other point objects.
    void marks(const Scene& scene, Index storey);
    /// Writes each room's name where it fits clear of the symbols and of the lengths that a sketch will write beside
    /// `measured`, with its use and area if there is space.
    void roomLabels(const Scene& scene, Index storey, std::span<const Segment> measured = {});
    /// Paints a dot for each occupant on the storey, on the outline of any bed or wheelchair.
    void people(const World& world, const Frame& frame, Index storey);
    /// Outlines and tints those of the items that are on the storey.
    void highlight(const Scene& scene, Index storey, const Items& items, QRgb colour);
    /// Paints a circle that draws attention to a point.
    void ring(Vec2 at, QRgb colour);
    /// Paints a tool's temporary graphics.
    void sketch(const Sketch& sketch, QPointF pointer_px);
    /// Writes at the top of the view why an edit was refused, unless the text is empty.
    void refusal(const QString& message);
    /// Paints a scale bar at the bottom left.
    void scaleBar();
    /// Paints a floor map's colour scale at the bottom right.
    void legend(const MapScale& scale);
    /// Writes text on a rounded background, centred on a pixel. If that is in view, the label is kept within the left
    /// and right edges.
    void badge(const QString& text, QPointF centre_px, QRgb pen_colour, QRgb background);

private:
    void style(QRgb pen_colour, double width_px, QRgb fill = 0, Qt::PenStyle dashes = Qt::SolidLine);
    /// Paints an outline in the present style. Over a map, a faint fill is left out and a strong one is made opaque.
    void shape(const Ring& outline);
    /// Sets the pen for text on a floor: a colour of the theme, or over a map a dark one of the given opacity.
    void captionStyle(QRgb colour, double opacity_on_map);
    void line(const Segment& segment);
    void door(const Storey& storey, const Door& door);
    void window(const Window& window);
    void stair(const Stair& stair, bool goes_up);
    /// Writes "up" or "down" on each stair, after all are painted, since one flight may lie over another.
    void stairLabels(const Scene& scene, Index storey);
    void bed(const Room& room, Vec2 pillow);
    void cable(const CableRoute& route, Index storey, Vec2 origin, QPointF offset_px);
    /// Paints the boundary of each compartment, with its name and rating.
    void compartments(const Scene& scene, Index storey);
    /// Outlines the rooms of a zone or a compartment, or the alarms of a circuit, in the present style.
    void highlightMembers(const Scene& scene, Index storey, const Item& item);
    void symbol(const Scene& scene, const PlanMark& mark);
    std::vector<PlanMark> marksInView(const Scene& scene, Index storey) const;
    void roomLabel(const Room& room, LabelSpace& space);
    /// Returns where the length of a segment is written.
    QPointF lengthLabelAt(const Segment& segment) const;
    void measure(const Segment& segment);
    QPainterPath floorOf(const Room& room) const;
    double pixels(double length_m) const { return std::min(length_m / camera_.metresPerPixel(), 1e5); }

    QPainter& painter_;
    const PlanCamera& camera_;
    UnitSystem unit_;
    bool is_on_paper_ = false;
    bool is_grey_ = false;
    LabelSpace* badges_ = nullptr;
    ViewFilter filter_;
    /// The floors on which a map has been painted, in pixels.
    QPainterPath mapped_;
};

/// Colours a floor grid as an image with one pixel for each cell, and north at the top.
QImage mapImage(const FloorGrid& grid, const MapScale& scale);

}  // namespace earshot
