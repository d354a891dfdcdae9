#pragma once

#include "core/assessment/sound/explanation.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Adds a pin at the explained point, and dashes on the floors along the sound path from its loudest alarm.
void addSpotMarker(Mesh& mesh, const World& world, const StoreyLayout& layout, const SoundExplanation& explanation);

/// Adds a disc for each named point, a blue pad for each refuge, and a green board for each exit sign.
void addLandmarkMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout);

/// Adds a diamond for each sound level meter reading.
void addReadingMarkers(Mesh& mesh, const World& world, const StoreyLayout& layout);

}  // namespace earshot
