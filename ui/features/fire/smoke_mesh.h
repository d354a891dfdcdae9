#pragma once

#include "core/assessment/egress/inspection.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Builds translucent meshes of the smoke and odour at a moment of a run. It caches the triangles of the smoke grid's
/// tiles between calls.
class SmokeMesher {
public:
    /// Adds horizontal slices through each room, from the bottom up, more opaque where the smoke is denser. Where walls
    /// are drawn cut off low, the slices are compressed to that height, so that they stay within the walls.
    void addSmoke(Mesh& mesh, const RunMoment& moment, const StoreyLayout& layout, bool full_walls);
    /// Tints the floor wherever a fire or an event can be smelt.
    void addOdour(Mesh& mesh, const RunMoment& moment, const StoreyLayout& layout);

private:
    const std::vector<Triangle>& trianglesOf(const std::shared_ptr<const SmokeGrid>& grid, Index tile);

    std::shared_ptr<const SmokeGrid> grid_;
    /// The triangles of each tile of the grid; empty until they are needed.
    std::vector<std::vector<Triangle>> triangles_;
};

/// Adds flickering flames for each burning fire, sized by its heat release rate (HRR) and limited by the ceiling.
void addFlameMesh(Mesh& mesh, const RunMoment& moment, const StoreyLayout& layout);

/// Adds the smoke as it is seen from inside the building: concentric screens around `eye`, from far to near, each with
/// an opacity of 1 - exp(-extinction coefficient * depth).
void addFirstPersonSmoke(Mesh& mesh, const RunMoment& moment, Vec3 eye);

}  // namespace earshot
