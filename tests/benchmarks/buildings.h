#pragma once

#include "core/project/scene.h"

namespace earshot::test {

/// The five-storey sample, or the hotel where there are no samples.
Scene fullSizeBuilding();

/// Copies side by side, with their end walls touching, so that sound passes from each to the next.
Scene inARow(const Scene& one, int copies);

}  // namespace earshot::test
