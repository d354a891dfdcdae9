#pragma once

#include <string_view>
#include <vector>

#include "core/project/objects/group.h"

namespace earshot {

/// A named distribution of ages or of hearing classes.
template <class Shares>
struct Preset {
    std::string_view name;
    std::string_view label;
    Shares shares;
};

/// The age distributions of Cony et al. (tables 4 and 5; docs/hearing.md has the reference). Each age preset with each
/// hearing preset makes one of their nine populations.
const std::vector<Preset<AgeShares>>& agePresets();
/// The distributions of hearing classes from the same tables of Cony et al.
const std::vector<Preset<HearingShares>>& hearingPresets();

}  // namespace earshot
