#pragma once

#include <filesystem>

#include "core/assessment/egress/outcome.h"
#include "core/assessment/inventory.h"
#include "core/assessment/paper_experiments.h"

// What each command prints under --json. Scripts rely on these keys: add to them, never rename.

namespace earshot {

std::string checkJson(const Inventory& inventory, const Problems& problems);
std::string runJson(const World& world, const State& state);
std::string experimentsJson(const World& world, std::span<const PaperFigure> figures, int runs);
/// For a command whose result is some files.
std::string filesJson(const World& world, std::span<const std::filesystem::path> files);
/// For a command that could not do its work.
std::string problemsJson(const Problems& problems);

}  // namespace earshot
