#pragma once

#include "core/project/design_option.h"

namespace earshot {

// Common design options, written out for one scene. Each has no changes where it would change nothing.

/// Everyone sleeps, except staff and those who know from the start.
DesignOption nightOption(const Scene& scene);

/// Everyone but staff is at least as old as in the `old` preset. Nobody is made younger.
DesignOption olderOption(const Scene& scene);

/// An option for each way out, which blocks it. The leaves of one doorway are blocked together, for the whole run.
std::vector<DesignOption> blockedExitOptions(const Scene& scene);

}  // namespace earshot
