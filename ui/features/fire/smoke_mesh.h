#pragma once

#include "core/assessment/egress/inspection.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Draws the air of one moment after another. All of it is translucent, and is added from the bottom up.
class SmokeMesher {
public:
    /// Level slices through each room, darker where the smoke is thicker. Where walls are cut off low, the
    /// smoke is flattened to their height, so that it stays within them.
    void addSmoke(Mesh& mesh, const Moment& moment, const StoreyLayout& layout, bool full_walls);
    /// The floor wherever a fire or an event can be smelt.
    void addOdour(Mesh& mesh, const Moment& moment, const StoreyLayout& layout);

private:
    const std::vector<Triangle>& trianglesOf(const std::shared_ptr<const SmokeGrid>& grid, Index tile);

    std::shared_ptr<const SmokeGrid> grid_;
    /// By tile; empty until they are needed.
    std::vector<std::vector<Triangle>> triangles_;
};

void addFlameMesh(Mesh& mesh, const Moment& moment, const StoreyLayout& layout);

/// The smoke as it is seen from within: screens around an eye, from far to near.
void addFog(Mesh& mesh, const Moment& moment, Vec3 eye);

}  // namespace earshot
