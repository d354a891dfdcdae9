#pragma once

#include <functional>

#include "core/geometry/solid.h"
#include "core/simulation/state.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// What a run has done to a scene's props. Each list is in the scene's order.
struct PropStates {
    std::vector<bool> is_fallen{};
    std::vector<bool> is_broken{};
    std::vector<bool> is_taken{};
    /// By obstacle.
    std::vector<Vec2> shifts{};
    bool operator==(const PropStates&) const = default;
};

/// `drill` may be null.
PropStates propStatesAt(const Scene& scene, Tick tick, std::span<const Firing> firings, const DrillLog* drill);

/// The ground, safe zones, railings, lifts, extinguishers, debris and loose obstacles. Unless the view is from within,
/// it also has the outlines of triggers and of debris that is yet to fall.
Mesh propMesh(const World& world, const PropStates& states, const StoreyLayout& layout, bool is_within,
              const std::function<const Solid&(const ModelFile&)>& model_of);

}  // namespace earshot
