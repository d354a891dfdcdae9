#pragma once

#include <array>
#include <string_view>

#include "core/base/units.h"

namespace earshot {

/// The names of an enum's values in files and messages. Each enum specialises it, with `kNames` in the order of its
/// values.
template <class Enum>
struct Names;

/// Returns the name of one value of an enum.
template <class Enum>
std::string_view nameOf(Enum value) {
    return Names<Enum>::kNames.at(static_cast<Index>(value));
}

}  // namespace earshot
