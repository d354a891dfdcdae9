#pragma once

#include "core/base/files.h"
#include "core/project/checks/check_limits.h"

// Private to this folder. The reader and the writer hold the same limits, so that whatever is saved opens again.

namespace earshot {

inline constexpr Index kMostSceneValues = 1000000;

inline void requireWithinLimits(const Scene& scene, const Subject& file) {
    Problems problems;
    checkLimits(scene, problems);
    if (problems.hasErrors()) {
        const Problem& first = problems.all().front();
        throw InputError(file, (first.subject.id.empty() ? "" : "In " + toText(first.subject) + ": ") + first.message);
    }
}

}  // namespace earshot
