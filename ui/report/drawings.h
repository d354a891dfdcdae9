#pragma once

#include <filesystem>

#include "core/assessment/control/system_check.h"
#include "ui/report/sheets/architects_plan.h"

namespace earshot {

/// All that a set of drawings shows.
struct DrawingSet {
    std::shared_ptr<const World> world{};
    /// One for each storey.
    std::vector<ArchitectsPlan> architects{};
    /// What fails the rules of detection, zones and circuits, which each layout notes.
    std::vector<std::string> faults{};
    Problems warnings{};
};

/// Gathers what the drawings of a world with no errors need. It may take seconds, and may run on any thread.
DrawingSet drawingSetOf(std::shared_ptr<const World> world, const Threads& threads);

/// Throws InputError unless the path ends in .pdf.
void requireDrawingsPath(const std::filesystem::path& path);

/// Writes the contractor's drawings as one PDF file: a layout and a zone plan of each storey, the cause-and-effect
/// matrix, the riser diagram, and the changes since the last revision. `Auto` takes the project's paper, and a `scale`
/// of zero the largest that fits. Throws InputError.
void writeDrawings(const DrawingSet& set, const std::filesystem::path& path, PaperSize paper, int scale);

}  // namespace earshot
