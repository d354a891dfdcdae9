#pragma once

#include <filesystem>
#include <functional>

namespace earshot {

/// Opens the main window, on a scene unless the path is empty, and returns when it closes. With no display it prints
/// why, and ends the process with `failure_status`.
int runApplication(char* program, const std::filesystem::path& scene, int failure_status);

/// Runs something that paints charts, in a process that has no window and needs no display.
void drawWithoutDisplay(const std::function<void()>& draw);

}  // namespace earshot
