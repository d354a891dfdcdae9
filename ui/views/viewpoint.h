#pragma once

#include <cstdint>

namespace earshot {

/// Whose place the camera takes: nobody's, or one that follows the selected person from afar, from their eyes, or from
/// just behind them.
enum class Viewpoint : std::uint8_t { Free, Following, Eyes, Behind };

/// The camera is inside the building.
inline bool isWithin(Viewpoint viewpoint) {
    return viewpoint == Viewpoint::Eyes || viewpoint == Viewpoint::Behind;
}

}  // namespace earshot
