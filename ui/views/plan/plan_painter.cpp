#include "ui/views/plan/plan_painter.h"

#include <QObject>
#include <QPaintEngine>

#include "ui/views/plan/device_symbols.h"
#include "ui/views/plan/plan_style.h"
#include "ui/widgets/round_step.h"

namespace earshot {
namespace {

/// Returns a high-resolution copy of an image that covers `area`, transparent outside `path`. It is needed because
/// QSvgGenerator ignores a painter's clip.
QImage clippedImage(const QPainterPath& path, const QImage& image, const QRectF& area) {
    constexpr int kLongestPx = 3000;
    QImage cut(image.size().scaled(kLongestPx, kLongestPx, Qt::KeepAspectRatio), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    QPainter painter(&cut);
    painter.scale(cut.width() / area.width(), cut.height() / area.height());
    painter.translate(-area.topLeft());
    painter.setClipPath(path);
    painter.drawImage(area, image);
    return cut;
}

}  // namespace

PlanPainter::PlanPainter(QPainter& painter, const PlanCamera& camera, UnitSystem unit)
    : painter_(painter), camera_(camera), unit_(unit) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void PlanPainter::style(QRgb pen_colour, double width_px, QRgb fill, Qt::PenStyle dashes) {
    const auto shade = [this](QRgb colour) {
        if (is_grey_ && colour != kExitGreen && colour != kCompartmentColour) {
            const int grey = 255 - (255 - qGray(colour)) / 2;
            return QColor(grey, grey, grey, qAlpha(colour));
        }
        return QColor::fromRgba(is_on_paper_ ? colour : themed(colour));
    };
    painter_.setPen(pen_colour == 0 ? QPen(Qt::NoPen)
                                    : QPen(shade(pen_colour), width_px, dashes, Qt::FlatCap, Qt::MiterJoin));
    painter_.setBrush(fill == 0 ? QBrush() : QBrush(shade(fill)));
}

// A map is light in both themes.
void PlanPainter::captionStyle(QRgb colour, double opacity_on_map) {
    mapped_.isEmpty() ? style(colour, 1) : painter_.setPen(QColor::fromRgba(withOpacity(kForeground, opacity_on_map)));
}

void PlanPainter::line(const Segment& segment) {
    painter_.drawLine(camera_.pixelOf(segment.from), camera_.pixelOf(segment.to));
}

void PlanPainter::shape(const Ring& outline) {
    const QPolygonF corners = camera_.pixelsOf(outline);
    const QBrush brush = painter_.brush();
    if (QColor fill = brush.color(); fill.alpha() < 255 && mapped_.intersects(corners.boundingRect())) {
        fill.setAlpha(fill.alpha() < 128 ? 0 : 255);
        painter_.setBrush(fill);
    }
    painter_.drawPolygon(corners);
    painter_.setBrush(brush);
}

QPainterPath PlanPainter::floorOf(const Room& room) const {
    QPainterPath path;
    path.addPolygon(camera_.pixelsOf(room.outline));
    path.closeSubpath();
    for (const Ring& hole : room.holes) {
        path.addPolygon(camera_.pixelsOf(hole));
        path.closeSubpath();
    }
    return path;
}

void PlanPainter::grid(double step_m) {
    constexpr double kMinPx = 7;
    const Box view = camera_.inView();
    const double whole_m = unit_ == UnitSystem::Imperial ? kFootM : 1;
    const double bold_m = whole_m * roundStep(std::max(4 * kMinPx * camera_.metresPerPixel() / whole_m, 1.0));
    for (const auto& [spacing_m, pen_colour] : {std::pair<double, QRgb>{step_m, 0x1064748B}, {bold_m, 0x2864748B}}) {
        if (pixels(spacing_m) < kMinPx) {
            continue;
        }
        const QColor colour = QColor::fromRgba(themed(pen_colour));
        const Vec2 first = Vec2{std::ceil(view.low.x / spacing_m), std::ceil(view.low.y / spacing_m)} * spacing_m;
        for (int i = 0; i * spacing_m < std::max(view.size().x, view.size().y); ++i) {
            const QPoint pixel = camera_.pixelOf(first + Vec2{spacing_m, spacing_m} * i).toPoint();
            painter_.fillRect(QRectF(pixel.x(), 0, 1, camera_.viewSize().height()), colour);
            painter_.fillRect(QRectF(0, pixel.y(), camera_.viewSize().width(), 1), colour);
        }
    }
}

void PlanPainter::referenceWalls(const Scene& scene, Index storey) {
    style(0x7064748B, 1);
    for (const Wall& wall : wallsOn(scene, storey)) {
        line(wall.line);
    }
}

void PlanPainter::rooms(const Storey& storey, const Polygons& envelope, Vec2 origin, bool are_walls_pale) {
    const QRgb wall = are_walls_pale ? kPaleWall : kPlanWall;
    QPainterPath wall_fill;
    for (const Polygon& piece : envelope) {
        Room moved{.outline = piece.outline, .holes = piece.holes};
        for (Ring& ring : moved.holes) {
            std::ranges::transform(ring, ring.begin(), [origin](Vec2 point) { return point + origin; });
        }
        std::ranges::transform(moved.outline, moved.outline.begin(), [origin](Vec2 point) { return point + origin; });
        wall_fill.addPath(floorOf(moved));
    }
    style(0, 0, wall);
    painter_.drawPath(wall_fill);
    style(wall, std::max(2 * pixels(kPlanOuterWallM), 3.0), wall);
    for (const Room& room : storey.rooms) {
        painter_.drawPolygon(camera_.pixelsOf(room.outline));
    }
    style(0, 0, kPlanFloor);
    for (const Room& room : storey.rooms) {
        painter_.drawPath(floorOf(room));
    }
    style(are_walls_pale ? kAccent : kPlanWall, 1.5);
    for (const Room& room : storey.rooms) {
        painter_.drawPath(floorOf(room));
    }
}

void PlanPainter::map(const Storey& storey, const QImage& image, const Box& bounds) {
    QPainterPath floors;
    for (const Room& room : storey.rooms) {
        floors.addPath(floorOf(room));
    }
    mapped_ = floors;
    const double opacity = painter_.opacity();
    painter_.save();
    painter_.setClipPath(floors);
    // On a light floor it has the same colours in both themes.
    painter_.setOpacity(1);
    painter_.fillPath(floors, QColor(kPlanFloor));
    painter_.setOpacity(kPlanMapOpacity * opacity);
    const QRectF area(camera_.pixelOf({bounds.low.x, bounds.high.y}), camera_.pixelOf({bounds.high.x, bounds.low.y}));
    const bool is_svg = painter_.paintEngine()->type() == QPaintEngine::SVG && !image.isNull();
    painter_.drawImage(area, is_svg ? clippedImage(floors, image, area) : image);
    painter_.restore();
}

void PlanPainter::linework(const SegmentIndex& lines, double opacity) {
    const Box view = camera_.inView();
    QList<QLineF> shown;
    lines.forEachNear({view.centre(), view.centre()}, std::max(view.size().x, view.size().y) / 2, [&](Index i) {
        shown.emplace_back(camera_.pixelOf(lines[i].from), camera_.pixelOf(lines[i].to));
    });
    style(kPlanWall, 1);
    painter_.setOpacity(opacity);
    painter_.drawLines(shown);
    painter_.setOpacity(1);
}

void PlanPainter::underlay(const Underlay& underlay, const QImage& picture) {
    if (picture.isNull() || underlay.opacity <= 0) {
        return;
    }
    const QPolygonF corners =
        camera_.pixelsOf(cornersOf(underlay, static_cast<double>(picture.height()) / picture.width()));
    const QPointF across = (corners[1] - corners[0]) / picture.width();
    const QPointF down = (corners[0] - corners[3]) / picture.height();
    QImage shown = picture;
    const bool is_dark = isDarkTheme() && !is_on_paper_;
    if (is_dark) {
        shown.invertPixels();
    }
    painter_.save();
    // With this blend mode the image's background leaves the plan unchanged, and only its lines show.
    if (painter_.paintEngine()->hasFeature(QPaintEngine::BlendModes)) {
        painter_.setCompositionMode(is_dark ? QPainter::CompositionMode_Screen : QPainter::CompositionMode_Multiply);
    }
    painter_.setOpacity(underlay.opacity);
    painter_.setTransform(QTransform(across.x(), across.y(), down.x(), down.y(), corners[3].x(), corners[3].y()), true);
    painter_.drawImage(0, 0, shown);
    painter_.restore();
    style(0x9064748B, 1);
    painter_.drawPolygon(corners);
}

void PlanPainter::roomLabels(const Scene& scene, Index storey, std::span<const Segment> measured) {
    LabelSpace space;
    for (const Segment& segment : measured) {
        space.reserve(QRectF(-26, -9, 52, 18).translated(lengthLabelAt(segment)));
    }
    for (const PlanMark& mark : marksInView(scene, storey)) {
        space.reserve(symbolBounds(deviceSymbolOf(scene, mark.item, mark.point).value_or(DeviceSymbol{}),
                                   camera_.pixelOf(mark.at)));
    }
    for (Index i = 0; i < scene.stairs.size(); ++i) {
        if (filter_.shows(ItemKind::Stair) && isOn(scene, {ItemKind::Stair, i}, storey)) {
            space.reserve(camera_.pixelsOf(footprintOf(scene.stairs[i])).boundingRect());
        }
    }
    for (const Room& room : scene.storeys[storey].rooms) {
        if (boundsOf(room.outline).overlaps(camera_.inView())) {
            roomLabel(room, space);
        }
    }
}

void PlanPainter::roomLabel(const Room& room, LabelSpace& space) {
    constexpr int kWrapped = int{Qt::AlignHCenter} | Qt::TextWordWrap | Qt::TextDontClip;
    const Vec2 size_m = boundsOf(room.outline).size();
    const QSizeF room_px(pixels(size_m.x) - 6, pixels(size_m.y));
    const auto size_of = [&](const QString& text, int font_px) {
        return QFontMetricsF(planFont(font_px)).boundingRect(QRectF({}, room_px), kWrapped, text).size();
    };
    const QPointF middle = camera_.pixelOf(middleOfRoom(room));
    QPainterPath floor;
    floor.addPolygon(camera_.pixelsOf(room.outline));
    const auto place = [&](QSizeF size_px) -> std::optional<QRectF> {
        if (size_px.width() > room_px.width() + 6 || size_px.height() > room_px.height()) {
            return std::nullopt;
        }
        const double down_px = size_px.height() / 2 + kSymbolReachPx + 2;
        const double across_px = size_px.width() / 2 + 2 * kSymbolReachPx;
        for (const QPointF shift : {QPointF(), QPointF(0, down_px), QPointF(0, -down_px), QPointF(-across_px, 0),
                                    QPointF(across_px, 0), QPointF(0, 2 * down_px), QPointF(0, -2 * down_px)}) {
            QRectF box({}, size_px);
            box.moveCenter(middle + shift);
            if (floor.contains(box) && space.take(box)) {
                // The text wraps at the width that it was measured in.
                return QRectF(box.center().x() - room_px.width() / 2, box.top(), room_px.width(), box.height());
            }
        }
        return std::nullopt;
    };
    const QString name = QString::fromStdString(room.id);
    const QString area =
        QString::fromStdString(areaText(std::abs(signedArea(room.outline)), unit_)).replace(' ', QChar::Nbsp);
    const QString details = (room.use.empty() ? QObject::tr("no use") : QString::fromStdString(room.use)) + ", " + area;
    for (const auto& [font_px, has_details] : {std::pair{12, true}, {12, false}, {10, false}}) {
        if (room_px.width() < font_px || room_px.height() < (has_details ? 3 : 1) * font_px) {
            continue;
        }
        const QSizeF name_px = size_of(name, font_px);
        const QSizeF details_px = has_details ? size_of(details, 10) : QSizeF(0, 0);
        if (const std::optional<QRectF> box =
                place({std::max(name_px.width(), details_px.width()), name_px.height() + details_px.height()})) {
            captionStyle(kForeground, 1);
            painter_.setFont(planFont(font_px));
            painter_.drawText(*box, kWrapped, name);
            captionStyle(kMutedForeground, 0.75);
            painter_.setFont(planFont(10));
            painter_.drawText(box->adjusted(0, name_px.height(), 0, 0), kWrapped, has_details ? details : QString());
            return;
        }
    }
}

void PlanPainter::people(const World& world, const Frame& frame, Index storey) {
    if (!filter_.shows(ItemKind::Group)) {
        return;
    }
    const Building& building = world.building();
    const double radius_px = std::max(pixels(0.16), 1.5);
    for (Index i = 0; i < frame.poses.size(); ++i) {
        const Pose& pose = frame.poses[i];
        if (pose.is_gone || building.cells[pose.cell].storey != storey) {
            continue;
        }
        const Vec2 at = plan(pose.feet()) + building.origin;
        const GroupRouting& routing = world.group_routings[world.traits[i].group];
        if (const MobilityClass& mobility = pose.is_in_chair ? routing.chair : routing.mobility;
            mobility.hasFootprint() && pose.walked_m > 0) {
            const Vec2 half = Vec2{pose.facing[0], pose.facing[1]} * (mobility.length_m / 2);
            style(kMutedForeground, 1, kBackground);
            painter_.drawPolygon(
                camera_.pixelsOf(strip({at - half, at + half}, -mobility.width_m / 2, mobility.width_m / 2)));
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor(frame.tick == 0 ? themed(0xFFA98BCB) : stateColourOf(pose)));
        painter_.drawEllipse(camera_.pixelOf(at), radius_px, radius_px);
    }
}

QImage mapImage(const FloorGrid& grid, const MapScale& scale) {
    QImage image(static_cast<int>(grid.columns), static_cast<int>(grid.rows), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const std::vector<float> shares = positionsOnScale(grid, scale);
    for (Index i = 0; i < shares.size() && !scale.bands.empty(); ++i) {
        if (shares[i] >= 0) {
            const auto band = static_cast<Index>(shares[i] * static_cast<float>(scale.bands.size()));
            image.setPixel(static_cast<int>(i % grid.columns), static_cast<int>(grid.rows - 1 - i / grid.columns),
                           scale.bands[std::min(band, scale.bands.size() - 1)]);
        }
    }
    return image;
}

}  // namespace earshot
