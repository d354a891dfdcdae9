#pragma once

#include "core/assessment/assumptions.h"

namespace earshot {

// What a reader of results must know of the models that a scene uses. It follows the manual's page for each model, so
// a change to a model changes both.

std::vector<Assumption> modelAssumptionsOf(const Scene& scene);
/// What they leave out or get wrong.
std::vector<std::string> limitsOf(const Scene& scene);

}  // namespace earshot
