#pragma once

#include "core/project/objects/settings.h"

namespace earshot {

/// Returns the statement of a sound model's limits that must accompany any of its results.
inline std::string_view caveatOf(Acoustics acoustics) {
    return acoustics == Acoustics::Direct
               ? "Direct model (Cony et al.): 3 dB a wall and no background noise. It overstates hearing; not for "
                 "sign-off."
               : "Predicted levels are only as good as the finishes, walls and doors given. Confirm them with a meter.";
}

}  // namespace earshot
