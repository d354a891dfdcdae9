#pragma once

#include <QPainter>

#include "core/simulation/world.h"

namespace earshot {

/// Paints some storeys in an axonometric view, one above another from the first, with their walls cut low and their
/// compartments, exits and devices. It needs no OpenGL.
void paintAxonometric(QPainter& painter, const QRectF& box, const World& world, std::span<const Index> storeys);

}  // namespace earshot
