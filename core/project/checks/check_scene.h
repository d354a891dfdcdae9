#pragma once

#include "core/project/scene.h"

namespace earshot {

/// Reports everything wrong that can be seen without geometry: values, ids, references and keys that conflict.
void checkScene(const Scene& scene, Problems& problems);
/// Reports duplicate ids and inconsistent values among a catalogue's entries. checkFields() checks single values.
void checkEntries(const Catalogue& catalogue, Problems& problems);

}  // namespace earshot
