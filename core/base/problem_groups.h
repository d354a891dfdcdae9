#pragma once

#include "core/base/problem.h"

namespace earshot {

/// A problem, and the others that say the same of other objects of its kind.
struct ProblemGroup {
    Problem first{};
    /// Names them, as in "room 'a', 'b', 'c' and 4 more".
    std::string subjects{};
};

/// Gathers each warning that more than three objects share, and keeps the order otherwise. Each error stands alone.
std::vector<ProblemGroup> groupedProblems(const std::vector<Problem>& problems);

}  // namespace earshot
