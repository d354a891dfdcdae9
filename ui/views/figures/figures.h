#pragma once

#include "ui/views/camera.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// One person, as a copy of the figure's mesh.
struct Figure {
    std::array<float, 3> feet;
    std::array<float, 2> facing;
    /// Their breadth and height against those of someone standing, and 1 if they are lying down.
    std::array<float, 3> posture;
    std::array<float, 4> colour;
};

/// From the head to the feet of someone who is lying down; nothing for anyone else.
std::optional<Vec2> lyingToward(const World& world, const Group& group, const Pose& pose);

/// The more figures are in view, the fewer triangles each has.
enum class FigureDetail : std::uint8_t { Full, Coarse, Least };
FigureDetail detailFor(Index figures);

/// A person who stands on the origin and faces along X. Its colours multiply the figure's.
Mesh figureMesh(FigureDetail detail);

/// Of an adult's height. It is less than one for a child.
float statureShareOf(const Traits& traits);

struct Cast {
    std::vector<Figure> figures{};
    /// Whom each stands for.
    std::vector<Index> people{};
};

/// Those who are in view, but for `hidden`. `alerted` is by person, or empty while it is not known.
Cast castOf(const World& world, const Frame& frame, const StoreyLayout& layout, const Camera& camera,
            Colouring colouring, std::span<const Alerted> alerted, Index hidden = kNone);

}  // namespace earshot
