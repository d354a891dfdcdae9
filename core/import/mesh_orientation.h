#pragma once

#include "core/geometry/patch.h"
#include "core/geometry/triangle_mesh.h"
#include "core/project/objects/furnishing.h"

namespace earshot {

/// Rotates a point, without mirroring, so that the axis `up` becomes Z.
Vec3 rotatedToZUp(Vec3 point, UpAxis up);
/// Returns a mesh's faces after rotating `up` to Z, scaling and then translating them.
Patches facesOf(const TriangleMesh& solid, UpAxis up, double scale = 1, Vec3 shift = {});

/// Guesses which axis of a building's mesh points up.
UpAxis guessUpAxis(const TriangleMesh& solid);

/// Returns the floor levels of a mesh whose faces are in metres: those with a large horizontal surface or the feet of
/// walls, headroom above, and walls around.
std::vector<double> findFloors(const Patches& faces);

}  // namespace earshot
