#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// One input or modelling assumption in the report: its topic, the values used, and where they come from.
struct Assumption {
    std::string topic{};
    std::string figures{};
    std::string source{};
};

/// The topics of the assumptions that are also acceptance criteria.
inline constexpr const char* kUntenableTopic = "Untenable";
inline constexpr const char* kRequiredMarginTopic = "Required margin";

/// A group of assumptions under one heading.
struct AssumptionList {
    std::string heading{};
    std::vector<Assumption> entries{};
};

/// Lists everything that a scene's results depend on besides its plan and devices: the values in the scene, those from
/// the catalogue, and those built into the models that it uses.
std::vector<AssumptionList> assumptionsOf(const World& world);

}  // namespace earshot
