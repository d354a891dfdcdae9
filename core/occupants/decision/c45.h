#pragma once

#include <span>

#include "core/occupants/decision/learning.h"

namespace earshot {

/// Learns a C4.5 tree from the responses of a survey that have the given indexes. See learnTree().
LearnedNode growAndPrune(const Survey& survey, std::span<const Index> responses);

}  // namespace earshot
