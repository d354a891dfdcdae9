#pragma once

#include <string>

#include "core/base/problem.h"

namespace earshot {

/// From now on, a crash ends the program as bad input does: with this problem, as JSON too if that is wanted.
void reportCrashesAs(const Problems& problems, bool as_json);

}  // namespace earshot
