#pragma once

#include <filesystem>
#include <functional>

namespace earshot {

/// Opens the main window, on a scene unless the path is empty, and returns the exit status when it closes. With no
/// display it prints the reason, and ends the process with `failure_status`.
int runApplication(char* program, const std::filesystem::path& scene, int failure_status);

/// Calls `draw` within an off-screen Qt application, so that a command can paint charts and reports with no display.
void drawWithoutDisplay(const std::function<void()>& draw);

}  // namespace earshot
