#pragma once

#include "core/assessment/egress/egress_verdict.h"
#include "core/base/json_text.h"
#include "core/simulation/world.h"

namespace earshot {

// Helpers shared by the JSON results of all commands.

/// Returns a JSON number rounded to three decimal places.
Json rounded(double value);
/// Returns a rounded JSON number, or null if there is no value.
Json roundedOrNull(std::optional<double> value);

/// Returns the problems as a JSON array of objects with a severity, an object and a message.
Json problemList(const Problems& problems);
/// Returns an egress verdict as a JSON object.
Json verdictJson(const EgressVerdict& verdict);

/// Adds the scene's name, the program version, the model and input hashes, and the world's problems followed by `more`,
/// and returns the result as formatted JSON text.
std::string withProvenance(Json result, const World& world, const Problems& more = {});

}  // namespace earshot
