#pragma once

#include <filesystem>

#include "core/project/scene.h"

namespace earshot {

/// Meter readings for a scene, from a CSV file as a spreadsheet saves it. Their ids are unique among themselves.
/// Throws InputError, naming the line, and then none is taken.
std::vector<Reading> parseReadings(std::string_view text, const std::filesystem::path& file, const Scene& scene);
std::vector<Reading> loadReadings(const std::filesystem::path& file, const Scene& scene);

/// A reading that the scene has under the same id is replaced, so that a file can be loaded again.
void addReadings(Scene& scene, std::span<const Reading> readings);

}  // namespace earshot
