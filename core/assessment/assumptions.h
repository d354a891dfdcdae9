#pragma once

#include "core/simulation/world.h"

namespace earshot {

struct Assumption {
    std::string topic{};
    std::string figures{};
    std::string source{};
};

struct AssumptionList {
    std::string heading{};
    std::vector<Assumption> entries{};
};

/// All that a scene's results rest on besides its plan and its devices: what it gives, what it takes from the
/// catalogue, and what is built into the models that it uses.
std::vector<AssumptionList> assumptionsOf(const World& world);

}  // namespace earshot
