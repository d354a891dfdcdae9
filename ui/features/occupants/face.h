#pragma once

#include <array>

#include <QPainter>

namespace earshot {

/// The points that shape a face, on its right half. It is two units tall about the origin, with Y down.
struct FaceShape {
    enum Point : std::uint8_t { InnerBrow, OuterBrow, UpperLid, LowerLid, MouthCorner, UpperLip, LowerLip, PointCount };
    std::array<QPointF, PointCount> points{};
};

/// The paper's blend: the neutral shape, plus each weight's share of the way to its own shape. Weights that add up to
/// more than one are scaled down.
FaceShape blendedFace(double fear, double hope);

void paintFace(QPainter& painter, const QRectF& box, const FaceShape& face);

}  // namespace earshot
