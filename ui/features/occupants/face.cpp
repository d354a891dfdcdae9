#include "ui/features/occupants/face.h"

#include <QPainterPath>

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr FaceShape kNeutralFace{
    {{{0.14, -0.38}, {0.54, -0.38}, {0.33, -0.3}, {0.33, -0.04}, {0.26, 0.48}, {0, 0.47}, {0, 0.49}}}};
constexpr FaceShape kFearfulFace{
    {{{0.1, -0.6}, {0.56, -0.42}, {0.33, -0.48}, {0.33, 0.08}, {0.3, 0.62}, {0, 0.18}, {0, 0.76}}}};
constexpr FaceShape kHopefulFace{
    {{{0.14, -0.43}, {0.54, -0.47}, {0.33, -0.33}, {0.33, -0.1}, {0.4, 0.36}, {0, 0.56}, {0, 0.9}}}};

}  // namespace

FaceShape blendedFace(double fear, double hope) {
    const double total = std::max(1.0, fear + hope);
    FaceShape face = kNeutralFace;
    for (Index i = 0; i < face.points.size(); ++i) {
        face.points[i] += ((kFearfulFace.points[i] - kNeutralFace.points[i]) * fear +
                           (kHopefulFace.points[i] - kNeutralFace.points[i]) * hope) /
                          total;
    }
    return face;
}

void paintFace(QPainter& painter, const QRectF& box, const FaceShape& face) {
    const auto& at = face.points;
    const double unit_px = std::min(box.width(), box.height()) / 2.1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(unit_px, unit_px);
    painter.setPen(QPen(QColor(kForeground), 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xFFEBC9A8));
    painter.drawEllipse(QPointF(), 0.84, 1);
    const QPointF corner = at[FaceShape::MouthCorner];
    QPainterPath mouth(corner);
    mouth.quadTo(at[FaceShape::UpperLip], {-corner.x(), corner.y()});
    mouth.quadTo(at[FaceShape::LowerLip], corner);
    painter.setBrush(QColor(0xFF7A2E2E));
    painter.drawPath(mouth);
    painter.drawPolyline(QPolygonF{{0.02, -0.02}, {0.08, 0.2}, {-0.02, 0.22}});
    for (int side = 0; side < 2; ++side) {
        QPainterPath eye(QPointF(0.15, -0.17));
        eye.quadTo(at[FaceShape::UpperLid], {0.51, -0.17});
        eye.quadTo(at[FaceShape::LowerLid], {0.15, -0.17});
        painter.setBrush(Qt::white);
        painter.drawPath(eye);
        painter.setBrush(QColor(kForeground));
        painter.drawEllipse(QPointF(0.33, -0.18), 0.035, 0.035);
        painter.drawLine(at[FaceShape::InnerBrow], at[FaceShape::OuterBrow]);
        painter.scale(-1, 1);
    }
    painter.restore();
}

}  // namespace earshot
