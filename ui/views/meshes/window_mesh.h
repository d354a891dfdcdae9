#pragma once

#include <set>

#include "core/simulation/state.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// A window in building coordinates.
struct WindowOpening {
    Index storey = kNone;
    Segment line{};
    /// The levels of its sill and its head.
    Range z_m{};
    bool is_open = false;
    std::string id{};
};

/// Returns the openings of those windows that can be drawn.
std::vector<WindowOpening> windowOpeningsOf(const Building& building, std::span<const Window> windows);

/// Returns the ids of the windows that the fire had broken by a tick.
std::set<std::string> brokenWindowsAt(const State& state, Tick tick);

/// Adds the frame, mullions and glazing of each window on the storeys that are shown. An open window has glazing in
/// its upper half only, as a raised sash has. One whose id is among the `broken` has only shards.
void addWindows(Markers& markers, const Building& building, std::span<const Window> windows, const StoreyLayout& layout,
                const std::set<std::string>& broken = {});

}  // namespace earshot
