#pragma once

#include <string>

#include "core/base/problem.h"

namespace earshot {

/// Installs signal handlers that turn a later crash into exit status kExitBadInput. They print the first problem to
/// standard error and, with `as_json`, all of them to standard output.
void reportCrashesAs(const Problems& problems, bool as_json);

}  // namespace earshot
