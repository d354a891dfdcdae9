#pragma once

#include "core/import/import.h"

namespace earshot {

/// Returns the JSON that `earshot import --json` prints. Scripts rely on its keys: add to them, never rename.
std::string importJson(const ImportResult& imported);

}  // namespace earshot
