#pragma once

#include "core/simulation/world.h"
#include "ui/widgets/diagram_view.h"

namespace earshot {

/// What a reader of the diagram must know.
inline constexpr const char* kRiserNote =
    "EOL is the end of a class B line, with the circuit's lowest voltage. The wiring of detectors and call points is "
    "not shown.";

/// Draws a world's circuits against its storeys, with the number of each kind of device on each. The world must have no
/// errors, and need not outlive the diagram.
Diagram riserDiagramOf(const World& world);

}  // namespace earshot
