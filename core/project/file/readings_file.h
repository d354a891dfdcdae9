#pragma once

#include <filesystem>

#include "core/project/scene.h"

namespace earshot {

/// Parses sound level meter readings from CSV text as a spreadsheet saves it. The ids of the readings are distinct.
/// Throws InputError, naming the line.
std::vector<Reading> parseReadings(std::string_view text, const std::filesystem::path& file, const Scene& scene);
/// Returns whether some comma-separated text has a heading for measured levels.
bool hasColumnOfReadings(std::string_view text);

/// Adds readings to a scene. One with the id of an existing reading replaces it, so that a file can be loaded again.
void addReadings(Scene& scene, std::span<const Reading> readings);

}  // namespace earshot
