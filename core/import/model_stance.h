#pragma once

#include "core/geometry/patch.h"
#include "core/geometry/solid.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// Turned, but not mirrored, so that an axis becomes Z.
Vec3 stoodOn(Vec3 point, UpAxis up);
/// Stood up, scaled, and then moved.
Patches facesOf(const Solid& solid, UpAxis up, double scale = 1, Vec3 shift = {});

UpAxis guessUp(const Solid& solid);

/// The levels that have a broad level surface, room to stand, and walls about it. The faces are in metres.
std::vector<double> findFloors(const Patches& faces);

}  // namespace earshot
