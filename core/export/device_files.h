#pragma once

#include <filesystem>

#include "core/simulation/world.h"

namespace earshot {

/// Returns an R12 DXF drawing with a layer for each kind of device on each storey. It is in the unit and the
/// coordinates of the file that each storey was imported from, or else in metres and the scene's own.
std::string devicesDxf(const World& world);
/// Returns the list of devices as CSV, in SI units.
std::string devicesCsv(const World& world);
/// Writes the devices as DXF or CSV, according to the path's extension. Throws InputError.
void exportDevices(const World& world, const std::filesystem::path& path);

}  // namespace earshot
