#pragma once

#include <functional>

#include "core/geometry/triangle_mesh.h"
#include "core/simulation/state.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// The state at one tick of the scene objects that a run can change. Each list is in the scene's order.
struct PropStates {
    /// Whether each piece of debris has fallen.
    std::vector<bool> is_fallen{};
    /// Whether each lift is out of order.
    std::vector<bool> is_broken{};
    /// Whether each extinguisher has been picked up.
    std::vector<bool> is_taken{};
    /// How far each obstacle has moved.
    std::vector<Vec2> shifts{};
    bool operator==(const PropStates&) const = default;
};

/// Returns the state of those objects at a tick. `drill` may be null.
PropStates propStatesAt(const Scene& scene, Tick tick, std::span<const TriggerActivation> activations,
                        const DrillLog* drill);

/// Makes the mesh of the ground, safe zones, railings, lifts, extinguishers, debris and loose obstacles. Unless the
/// view is from inside the building, it also has the outlines of triggers and of debris that has yet to fall.
Mesh propMesh(const World& world, const PropStates& states, const StoreyLayout& layout, bool is_interior_view,
              const std::function<const TriangleMesh&(const ModelFile&)>& model_of);

}  // namespace earshot
