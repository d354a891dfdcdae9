#pragma once

#include "core/project/project.h"

namespace earshot {

/// Gives a tag to each alarm, detector and call point that has none, or has that of an earlier device, in every design
/// and scenario. No other tag changes, and no number is used again once its device has been deleted.
void tagDevices(Project& project);

/// Throws InputError if a device of the scene other than `device` has this tag.
void requireFreeTag(const Scene& scene, const ConstValue& device, const std::string& tag);

}  // namespace earshot
