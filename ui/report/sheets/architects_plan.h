#pragma once

#include <QImage>

#include "core/geometry/segment_index.h"
#include "core/project/scene.h"

namespace earshot {

/// The underlays of one storey, ready to be printed.
struct ArchitectsPlan {
    /// In the scene's coordinates.
    SegmentIndex lines{};
    /// They are in shades of grey.
    std::vector<std::pair<Underlay, QImage>> pictures{};
};

/// Reads the underlays of each storey, which may take seconds. One that cannot be read is left out with a warning.
std::vector<ArchitectsPlan> loadArchitectsPlans(const Scene& scene, Problems& warnings);

}  // namespace earshot
