#pragma once

#include <functional>

#include "core/building/open_doors.h"
#include "core/building/room_position.h"
#include "core/project/objects/hazards.h"

namespace earshot {

/// The first detection of a fire that reaches the alarm panel, which starts the alarms.
struct Detection {
    /// When the fire is detected. If the scene fixes that time, it is set from the start and may lie in the future.
    Tick tick = kNever;
    /// The detector, call point or trigger that operated, if any.
    std::optional<Subject> by{};
    /// The occupant who operated it, or kNone.
    Index person = kNone;

    /// The time since detection, from which a sounder's start is measured. It is negative before detection.
    Tick ticksSince(Tick now) const { return tick == kNever ? -1 : now - tick; }
};

/// A smoke detector or manual call point, located in its room.
struct InitiatingDevice {
    Subject subject{};
    RoomPosition station{};
    /// The extinction coefficient at which a detector operates. It is infinite for a call point.
    double threshold_per_m = kInfinity;
};

/// The smoke detectors and manual call points of a building. It is independent of the smoke and occupant models.
struct DetectionSystem {
    std::vector<InitiatingDevice> detectors{};
    std::vector<InitiatingDevice> call_points{};

    /// Returns the first detector whose threshold is reached, or null. `extinction_per_m` gives the extinction
    /// coefficient under the ceiling at a detector.
    const InitiatingDevice* operatedDetector(const std::function<double(const RoomPosition&)>& extinction_per_m) const;
    /// Returns the first call point that is within 3 m of an occupant at `place` with no barrier between, or null.
    const InitiatingDevice* callPointInReach(const Building& building, const OpenDoors& open, const Place& place) const;
};

/// The inputs from which a DetectionSystem is built.
struct DetectionInput {
    std::shared_ptr<const Building> building{};
    std::vector<Detector> detectors{};
    std::vector<CallPoint> call_points{};
    bool operator==(const DetectionInput&) const = default;
};

/// Locates the devices in the building. A device that is in no room is reported and left out.
DetectionSystem bake(const DetectionInput& input, Problems& problems);

/// Converts a detector's obscuration threshold in %/m to the extinction coefficient at which it operates.
double detectorThresholdPerM(const Detector& detector);

}  // namespace earshot
