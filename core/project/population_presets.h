#pragma once

#include <string_view>
#include <vector>

#include "core/project/objects/group.h"

namespace earshot {

template <class Shares>
struct Preset {
    std::string_view name;
    std::string_view label;
    Shares shares;
};

/// Tables 4 and 5 of Cony et al. Each age preset with each hearing preset makes one of the paper's nine populations.
const std::vector<Preset<AgeShares>>& agePresets();
const std::vector<Preset<HearingShares>>& hearingPresets();

}  // namespace earshot
