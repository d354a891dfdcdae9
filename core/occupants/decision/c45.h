#pragma once

#include <span>

#include "core/occupants/decision/learning.h"

namespace earshot {

/// The tree of some of a survey's responses, by their positions. See learnTree().
Learned growAndPrune(const Survey& survey, std::span<const Index> responses);

}  // namespace earshot
