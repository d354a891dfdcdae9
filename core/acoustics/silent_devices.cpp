#include "core/acoustics/silent_devices.h"

namespace earshot {

bool isStrobeSeen(const Soundscape& soundscape, const AirPoint& point, bool is_asleep,
                  const ActiveAlarms& active_alarms) {
    return std::ranges::any_of(soundscape.mountedIn(point.space), [&](Index i) {
        const Sounder& device = soundscape.sounders()[i];
        return active_alarms.includes(device) && strobeCovers(soundscape.enclosure(), device, point, is_asleep);
    });
}

bool isShakerFelt(const Soundscape& soundscape, const AirPoint& pillow, const ActiveAlarms& active_alarms) {
    constexpr double kReachM = 1.5;
    return std::ranges::any_of(soundscape.mountedIn(pillow.space), [&](Index i) {
        const Sounder& device = soundscape.sounders()[i];
        return device.has_shaker && active_alarms.includes(device) &&
               distance(plan(device.at), plan(pillow.at)) <= kReachM;
    });
}

}  // namespace earshot
