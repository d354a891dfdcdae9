#pragma once

#include <cstdint>

namespace earshot {

/// How the camera relates to the selected occupant: it is free, follows them from afar, looks through their eyes, or
/// looks from just behind them.
enum class CameraMode : std::uint8_t { Free, Following, Eyes, Behind };

/// Returns whether the camera mode puts the camera inside the building.
inline bool isInteriorView(CameraMode camera_mode) {
    return camera_mode == CameraMode::Eyes || camera_mode == CameraMode::Behind;
}

}  // namespace earshot
