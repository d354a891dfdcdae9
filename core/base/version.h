#pragma once

#include <string_view>

namespace earshot {

/// Returns the program's version, such as "0.2.0".
std::string_view programVersion();

/// Returns a hash of the models' source code. It changes with any edit to them, whether or not the version does.
std::string_view modelHash();

}  // namespace earshot
