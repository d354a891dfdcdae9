#pragma once

#include <filesystem>
#include <optional>

#include <QWidget>

#include "core/geometry/solid.h"

namespace earshot {

/// Asks for a model's unit and which way is up, since few formats say, and shows the size that they give.
std::optional<Solid> askHowItStands(QWidget* parent, const Solid& solid, const std::filesystem::path& file);

}  // namespace earshot
