#pragma once

#include "core/cognition/learning.h"

#include <span>

namespace earshot {

/// The tree of some of a survey's responses, by their positions. See learnTree().
Learned growAndPrune(const Survey& survey, std::span<const Index> responses);

} // namespace earshot
