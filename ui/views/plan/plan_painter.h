#pragma once

#include <functional>

#include <QPainter>
#include <QPainterPath>

#include "core/project/editing/lengths.h"
#include "core/project/editing/snapping.h"
#include "ui/views/plan/plan_camera.h"
#include "ui/views/plan/plan_picking.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// What a tool shows over the plan.
struct Sketch {
    /// An open line, and a closed one that is filled.
    Ring path{};
    Ring area{};
    /// Each has its length written beside it.
    std::vector<Segment> measured{};
    Ring handles{};
    /// The handle that turns the selection.
    std::optional<Vec2> knob{};
    std::optional<Snap> snap{};
    /// A fragment, shown faintly where it would go.
    std::optional<Scene> ghost{};
    /// Written by the pointer.
    QString note{};
};

/// Paints the layers of a storey's plan. It works from the scene as authored, so it shows what cannot be built too.
class PlanPainter {
public:
    PlanPainter(QPainter& painter, const PlanCamera& camera, LengthUnit unit);

    /// From now on it uses the light colours, whatever the theme.
    void useOnPaper() { is_on_paper_ = true; }

    void grid(double step_m);
    /// The outlines of another storey, to line up with.
    void trace(const Scene& scene, Index storey);
    /// `envelope` fills the thick walls, and may be empty. Pale walls let an underlay show.
    void rooms(const Storey& storey, const Polygons& envelope, Vec2 origin, bool are_walls_pale);
    void map(const Storey& storey, const QImage& image, const Box& bounds);
    void underlay(const Underlay& underlay, const QImage& picture);
    /// The lines of a drawing.
    void linework(const SegmentIndex& lines, double opacity);
    /// The doors, stairs, furniture and smoke zones.
    void fittings(const Scene& scene, Index storey);
    void marks(const Scene& scene, Index storey);
    void names(const Storey& storey);
    void people(const World& world, const Frame& frame, Index storey);
    void highlight(const Scene& scene, Index storey, const Items& items, QRgb colour);
    void ring(Vec2 at, QRgb colour);
    void sketch(const Sketch& sketch, QPointF pointer_px);
    void scaleBar();
    void legend(const MapScale& scale);
    /// Text on a pill, about a point of the view, and kept within it.
    void tag(const QString& text, QPointF centre_px, QRgb ink, QRgb paper);

private:
    void style(QRgb ink, double width_px, QRgb fill = 0, Qt::PenStyle dashes = Qt::SolidLine);
    void line(const Segment& segment);
    void door(const Storey& storey, const Door& door);
    void stair(const Stair& stair, bool goes_up);
    void bed(const Room& room, Vec2 pillow);
    void symbol(const Scene& scene, const PlanMark& mark);
    void measure(const Segment& segment);
    QPainterPath floorOf(const Room& room) const;
    double pixels(double length_m) const { return std::min(length_m / camera_.metresPerPixel(), 1e5); }

    QPainter& painter_;
    const PlanCamera& camera_;
    LengthUnit unit_;
    bool is_on_paper_ = false;
};

/// A pixel a square, with the top row northmost.
QImage mapImage(const FloorGrid& grid, const MapScale& scale);

}  // namespace earshot
