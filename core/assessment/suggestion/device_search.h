#pragma once

#include "core/assessment/coverage/coverage.h"

namespace earshot {

/// One device at one mount.
struct Fitting {
    Alarm alarm{};
    Sounder sounder{};
};

/// The same device at the same place in each of a set of identical rooms, which may be a set of one.
using Fittings = std::vector<Fitting>;

/// What a search aims for beyond the checklist. Each makes it likelier that some room cannot be mended.
struct SearchAims {
    bool treats_rooms_alike = true;
    bool keeps_levels_moderate = true;
};

/// As few devices as it can find that mend the rooms which fail in `before`. None if cancelled. `progress` is given
/// shares from 0 to 1, from any thread. Throws as deviceChoicesOf() does.
std::vector<Fittings> searchForDevices(const World& world, const Coverage& before, SearchAims aims,
                                       const Effort& effort, const std::function<void(double)>& progress);

}  // namespace earshot
