#pragma once

#include "ui/views/camera.h"
#include "ui/views/section_plane.h"
#include "ui/views/storey_layout.h"

// Converts between a saved viewpoint, which is in the scene's coordinates, and the camera and section plane of the
// view.

namespace earshot {

/// Returns the index of a viewpoint's storey, or of the first storey if the building lacks it.
Index storeyOfViewpoint(const Viewpoint& viewpoint, const Building& building);

/// Returns the camera's pose for a viewpoint, with its storey where the layout draws it. A plan looks straight down,
/// with north at the top. The building must have a storey.
CameraPose poseOfViewpoint(const Viewpoint& viewpoint, const Building& building, const StoreyLayout& layout);
/// Stores a pose in a viewpoint that already names its storey, rounded as a file would give it.
void storePose(Viewpoint& viewpoint, const CameraPose& pose, const Building& building, const StoreyLayout& layout);

/// Returns a viewpoint's section plane, if it has one.
std::optional<SectionPlane> sectionOfViewpoint(const Viewpoint& viewpoint, const Building& building);
/// Stores a section plane, or the lack of one, in a viewpoint.
void storeSection(Viewpoint& viewpoint, const std::optional<SectionPlane>& plane, const Building& building);

}  // namespace earshot
