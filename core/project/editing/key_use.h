#pragma once

#include "core/project/scene.h"

namespace earshot {

/// Whether a key has any effect on an object, given its kind or its other keys.
bool usesKey(const ConstValue& object, std::string_view key);

/// Returns a caution about a key of an object that the rest of the scene overrides, or that overrides another. It is
/// empty for most keys.
std::string cautionAbout(const Scene& scene, const ConstValue& object, std::string_view key);

/// Resets the keys that a detector or a vent does not use, and gives a beam its other end. Call it when the kind
/// changes.
void fitToKind(const Scene& scene, const Value& object);

}  // namespace earshot
