#pragma once

#include "ui/views/camera.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// The instance data that draws one occupant as a copy of the shared figure mesh.
struct Figure {
    std::array<float, 3> feet;
    std::array<float, 2> facing;
    /// The scale factors for breadth and height, and then 1 if the occupant is lying down or else 0.
    std::array<float, 3> posture;
    std::array<float, 4> colour;
};

/// Where a sleeping or incapacitated occupant lies.
struct Lying {
    /// The position of their head, at the level at which their figure is placed.
    Vec3 head{};
    /// The unit vector from their head to their feet.
    Vec2 toward_feet{};
};
/// Returns where an occupant lies, or nothing if they are upright. A sleeper who is at a bed lies in it.
std::optional<Lying> lyingOf(const World& world, const Group& group, const Pose& pose);

/// The level of detail of the shared figure mesh.
enum class FigureDetail : std::uint8_t { Full, Coarse, Minimal };
/// Chooses the level of detail: the more figures are in view, the fewer triangles each has.
FigureDetail detailFor(Index figures);

/// Makes the mesh of a person who stands at the origin and faces along X. Its colours multiply each Figure's colour.
/// At the minimal detail it is empty, since addSilhouettes() draws the figures.
Mesh figureMesh(FigureDetail detail);
/// Adds each figure as one triangle that faces the camera. In software this is much faster than an instance for each.
void addSilhouettes(Mesh& mesh, std::span<const Figure> figures, const Camera& camera);

/// Returns an occupant's height as a fraction of an adult's, which is less than one under the age of 14.
float relativeHeightOf(const Traits& traits);

/// The figures of the occupants who are in view.
struct VisibleFigures {
    std::vector<Figure> figures{};
    /// The index of the occupant that each figure represents.
    std::vector<Index> people{};
};

/// Returns a figure for each occupant in view, except the one with the index `hidden`. `alerted` has an entry for each
/// occupant, or is empty while that is not known.
VisibleFigures visibleFiguresOf(const World& world, const Frame& frame, const StoreyLayout& layout,
                                const Camera& camera, Colouring colouring, std::span<const AlarmResponse> alerted,
                                Index hidden = kNone);

}  // namespace earshot
