#pragma once

#include <filesystem>

#include "core/simulation/world.h"

namespace earshot {

/// An alarm, a smoke detector or a call point, as it is to be fitted.
struct FittedDevice {
    /// Its mark on a plan: A1, D1 or C1.
    std::string mark{};
    std::string id{};
    std::string kind{};
    Index storey = kNone;
    /// Empty if it is in none.
    std::string room{};
    /// In the scene's coordinates.
    Vec2 at{};
    /// Above the floor. The model gives one only to alarms.
    std::optional<double> height_m{};
    std::optional<double> facing_deg{};
    std::string description{};
};

/// The alarms come first, in the scene's order. The scene has no errors.
std::vector<FittedDevice> devicesOf(const Scene& scene, const Building& building);

/// An R12 drawing in metres, in the scene's coordinates, with a layer for each kind of device on each storey.
std::string devicesDxf(const World& world);
std::string devicesCsv(const World& world);
/// DXF or CSV, by the path's ending. Throws InputError.
void exportDevices(const World& world, const std::filesystem::path& path);

}  // namespace earshot
