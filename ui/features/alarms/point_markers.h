#pragma once

#include "core/assessment/sound/explanation.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// A pin at the point, and the way by which its loudest alarm comes, drawn on the floors.
void addSpotMarker(Mesh& mesh, const World& world, const StoreyLayout& layout, const Explanation& explanation);

/// A disc for each point, a blue pad for each refuge, and a green board for each sign.
void addLandmarkMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout);

/// A diamond for each meter reading.
void addReadingMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout);

}  // namespace earshot
