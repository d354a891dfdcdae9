#pragma once

#include "core/project/editing/fragments.h"

namespace earshot {

/// Something in the library: a fragment whose middle is at the origin.
struct Stock {
    std::string section{};
    std::string label{};
    std::string help{};
    Scene fragment{};
};

/// What the library holds before the user adds to it. The sizes of its furniture are assumptions.
std::vector<Stock> builtInStock(const Catalogue& catalogue);

/// An obstacle of a user's model, whose footprint is about the origin.
Stock stockOfModel(const std::string& name, const ModelFile& file, const Ring& footprint, double height_m);

/// Pastes a fragment with its origin at a point. A group that has no place yet fills the room there, or all the
/// selected rooms if that is one of them; sleepers are as many as the beds. Throws InputError if nothing can go there.
Items place(Scene& scene, const Scene& fragment, Index storey, const Move& move, const Items& selected);

}  // namespace earshot
