#pragma once

#include "core/assessment/coverage/coverage_requirements.h"

namespace earshot {

/// A device that may be suggested, set to the signal that it would have.
struct DeviceChoice {
    Device device{};
    std::shared_ptr<const Signal> signal{};
    /// Whether it is used in sleeping rooms. Each choice is used either only there or only elsewhere.
    bool suits_sleepers = false;
};

/// Returns the rules' devices, set to the building's signal, or to the recommended one if it has no sounder yet.
/// Sleeping devices keep their own tone where the rules allow two. Throws InputError if a device is missing or
/// unusable.
std::vector<DeviceChoice> deviceChoicesOf(const World& world, const CoverageRequirements& checklist);

}  // namespace earshot
