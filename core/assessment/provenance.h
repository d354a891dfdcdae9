#pragma once

#include "core/assessment/egress/egress_verdict.h"
#include "core/base/json_text.h"
#include "core/simulation/world.h"

namespace earshot {

// What every result has in common. Private to this folder and core/study.

/// To three decimals.
Json rounded(double value);
Json roundedOrNull(std::optional<double> value);

Json problemList(const Problems& problems);
Json verdictJson(const EgressVerdict& verdict);

/// Adds what the result rests on, and the world's problems with `more` of them, and lays it out.
std::string withProvenance(Json result, const World& world, const Problems& more = {});

}  // namespace earshot
