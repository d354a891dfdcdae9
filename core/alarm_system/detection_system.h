#pragma once

#include <functional>

#include "core/building/open_doors.h"
#include "core/building/room_position.h"
#include "core/project/objects/hazards.h"

namespace earshot {

/// The first sign of a fire that reaches the panel, which starts the alarms.
struct Detection {
    /// Where the scene fixes it, it is known from the start, and may be yet to come.
    Tick tick = kNever;
    /// The detector, call point or trigger, and who operated it.
    std::optional<Subject> by{};
    Index person = kNone;

    /// The time that a sounder's start counts in. It is negative before the detection.
    Tick ticksSince(Tick now) const { return tick == kNever ? -1 : now - tick; }
};

/// A detector or a call point, in its room.
struct InitiatingDevice {
    Subject subject{};
    Station station{};
    /// The extinction coefficient at which a detector operates. It is infinite for a call point.
    double threshold_per_m = kInfinity;
};

/// The detectors and call points of a building. It knows nothing of how smoke moves or what people do.
struct DetectionSystem {
    std::vector<InitiatingDevice> detectors{};
    std::vector<InitiatingDevice> call_points{};

    /// The first detector that operates, given the extinction coefficient at the ceiling over each. Null if none does.
    const InitiatingDevice* operatedDetector(const std::function<double(const Station&)>& extinction_per_m) const;
    /// The first call point that someone at a place can see and reach, or null.
    const InitiatingDevice* callPointInReach(const Building& building, const OpenDoors& open, const Place& place) const;
};

/// What a DetectionSystem is made from.
struct DetectionInput {
    std::shared_ptr<const Building> building{};
    std::vector<Detector> detectors{};
    std::vector<CallPoint> call_points{};
    bool operator==(const DetectionInput&) const = default;
};

/// A device that is in no room is reported, and left out.
DetectionSystem bake(const DetectionInput& input, Problems& problems);

/// The extinction coefficient at which a detector operates.
double tripsAtPerM(const Detector& detector);

}  // namespace earshot
