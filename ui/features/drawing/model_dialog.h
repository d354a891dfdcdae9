#pragma once

#include <filesystem>
#include <optional>

#include <QWidget>

#include "core/geometry/triangle_mesh.h"

namespace earshot {

/// Asks for a 3D model's length unit and up axis, which few formats state. Returns the model in metres with Z up, or
/// nothing if the user cancels.
std::optional<TriangleMesh> askForUnitAndUpAxis(QWidget* parent, const TriangleMesh& solid,
                                                const std::filesystem::path& file);

}  // namespace earshot
