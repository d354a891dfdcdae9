#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/project/scene.h"

// Options whose values are the names of an enumeration.

namespace earshot {

template <class Enum>
std::vector<std::string> optionValuesOf() {
    return {Names<Enum>::kNames.begin(), Names<Enum>::kNames.end()};
}

/// The parser has checked the name.
template <class Enum>
Enum valueNamed(const std::string& name) {
    return static_cast<Enum>(std::ranges::find(Names<Enum>::kNames, name) - Names<Enum>::kNames.begin());
}

}  // namespace earshot
