#pragma once

#include "core/acoustics/sounder.h"
#include "core/fire/fds/fds_results.h"
#include "core/project/objects/catalogue.h"

namespace earshot {

/// What a scene draws on besides itself: the installed catalogue, and readers for the files that it names. The readers
/// keep what they have read.
struct Library {
    SoundLoader load_sound{};
    std::shared_ptr<const Catalogue> catalogue{};
    FdsLoader load_fds{};
};

/// Reads the installed catalogue. Throws InputError, naming the file, if one of the user's own has a fault.
Library openLibrary();

}  // namespace earshot
