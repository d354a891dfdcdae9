#pragma once

#include "core/project/design_option.h"

namespace earshot {

// Common design options, written out for one scene. Each has no changes where it would change nothing.

/// Returns an option in which everyone is asleep, except staff and those who are aware from the start.
DesignOption nightOption(const Scene& scene);

/// Returns an option in which everyone but staff is at least as old as in the `old` preset. Nobody is made younger.
DesignOption olderOption(const Scene& scene);

/// Returns an option for each exit, which blocks it for the whole run. The leaves of one doorway are blocked together.
std::vector<DesignOption> blockedExitOptions(const Scene& scene);

}  // namespace earshot
