#pragma once

#include <cstdint>

namespace earshot {

/// How the camera relates to the selected occupant: it is free, follows them from afar, looks through their eyes, or
/// looks from just behind them.
enum class Viewpoint : std::uint8_t { Free, Following, Eyes, Behind };

/// Returns whether the viewpoint puts the camera inside the building.
inline bool isInteriorView(Viewpoint viewpoint) {
    return viewpoint == Viewpoint::Eyes || viewpoint == Viewpoint::Behind;
}

}  // namespace earshot
