#pragma once

#include "core/building/building.h"
#include "core/project/objects/settings.h"

namespace earshot {

/// Returns a portal's flow capacity in persons per second. Under design flow it is the SFPE specific flow times the
/// effective width, which a run never exceeds. Under observed flow it is only what occupants expect when they judge a
/// queue.
inline double capacityPerS(const Portal& portal, Flow flow) {
    constexpr double kBoundaryLayersM = 0.3;
    const bool is_stair = portal.kind == PortalKind::Stair && !portal.is_ramp;
    if (flow == Flow::Observed) {
        return (is_stair ? 1.3 : 1.9) * portal.line.span();
    }
    return (is_stair ? 1.01 : 1.3) * std::max(portal.line.span() - kBoundaryLayersM, 0.1);
}

}  // namespace earshot
