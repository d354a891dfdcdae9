#pragma once

namespace earshot {

/// Gives the running application its name, icon, font and colours, light or dark as the user has chosen.
void applyTheme();

}  // namespace earshot
