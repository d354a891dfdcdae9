#include "core/alarm_system/detection_system.h"

#include "core/building/barriers.h"
#include "core/building/walk.h"

namespace earshot {

const InitiatingDevice* DetectionSystem::operatedDetector(
    const std::function<double(const RoomPosition&)>& extinction_per_m) const {
    for (const InitiatingDevice& detector : detectors) {
        if (extinction_per_m(detector.station) >= detector.threshold_per_m) {
            return &detector;
        }
    }
    return nullptr;
}

const InitiatingDevice* DetectionSystem::callPointInReach(const Building& building, const OpenDoors& open,
                                                          const Place& place) const {
    // An assumption; docs/fire.md lists it.
    constexpr double kReachM = 3;
    const Vec3 feet = raised(place.at, floorHeight(building.cells[place.cell], place.at));
    for (const InitiatingDevice& point : call_points) {
        if (distance3(feet, point.station.at) <= kReachM &&
            barriersBetween(building, open, headAt(building, place), point.station.at + Vec3{0, 0, 1}) == 0) {
            return &point;
        }
    }
    return nullptr;
}

DetectionSystem bake(const DetectionInput& input, Problems& problems) {
    DetectionSystem system;
    for (const Detector& detector : input.detectors) {
        if (const std::optional<RoomPosition> station = roomPositionOf(detector, *input.building, problems)) {
            system.detectors.push_back({subjectOf(detector), *station, detectorThresholdPerM(detector)});
        }
    }
    for (const CallPoint& point : input.call_points) {
        if (const std::optional<RoomPosition> station = roomPositionOf(point, *input.building, problems)) {
            system.call_points.push_back({subjectOf(point), *station});
        }
    }
    return system;
}

double detectorThresholdPerM(const Detector& detector) {
    return -std::log(1 - detector.trips_percent_per_m / 100);
}

}  // namespace earshot
