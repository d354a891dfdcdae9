#pragma once

#include "core/import/import.h"

namespace earshot {

/// What `earshot import` prints under --json. Scripts rely on these keys: add to them, never rename.
std::string importJson(const Imported& imported);

}  // namespace earshot
