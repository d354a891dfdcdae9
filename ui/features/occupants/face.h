#pragma once

#include <array>

#include <QPainter>

namespace earshot {

/// The control points of the right half of a cartoon face. The face is two units tall, centred on the origin, with Y
/// down.
struct FaceShape {
    enum Point : std::uint8_t { InnerBrow, OuterBrow, UpperLid, LowerLid, MouthCorner, UpperLip, LowerLip, PointCount };
    std::array<QPointF, PointCount> points{};
};

/// Blends an expression: the neutral shape, plus each weight times the difference between that emotion's shape and the
/// neutral one. Weights that add up to more than one are scaled down.
FaceShape blendedFace(double fear, double hope);

/// Paints a face centred in a box, mirroring its right half.
void paintFace(QPainter& painter, const QRectF& box, const FaceShape& face);

}  // namespace earshot
