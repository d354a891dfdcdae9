#pragma once

#include "core/assessment/assumptions.h"

namespace earshot {

// What a reader of the results must know about the models that a scene uses. These texts follow the manual's page for
// each model, so a change to a model must update both.

/// Lists the assumptions built into the models that a scene uses.
std::vector<Assumption> modelAssumptionsOf(const Scene& scene);
/// Lists the known limitations of the models that a scene uses, each as a short paragraph.
std::vector<std::string> limitsOf(const Scene& scene);

}  // namespace earshot
