#pragma once

#include "core/assessment/study/study_text.h"

// What a report says of a design before it gives any result. It is all worked out from the scene.

namespace earshot {

/// Returns a sentence for each feature of the evacuation strategy: the signals, where people go, staff, refuges and
/// lifts.
std::vector<std::string> strategyOf(const World& world);

/// Returns a row for each group, with its size, its state, how it moves and where it goes.
TextTable occupantTableOf(const Scene& scene);

/// Returns the headings of a table of scenarios, and the row of one scene in it.
std::vector<std::string> scenarioHeadings();
std::vector<std::string> scenarioRowOf(const std::string& name, const Scene& scene, const Scene& main);

}  // namespace earshot
