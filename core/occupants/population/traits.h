#pragma once

#include <set>

#include "core/acoustics/hearing/direct_model_hearing.h"
#include "core/base/random.h"
#include "core/occupants/population/personality.h"
#include "core/occupants/population/placement.h"

namespace earshot {

/// Whom a person helps to get out.
enum class Helping : std::uint8_t { None, WheelchairUser, Patients, OwnChildren };

/// Whether a group has rooms to sweep or wheelchair users to assist.
inline bool hasDuties(const Group& group) {
    return !group.sweeps.empty() || group.assists;
}

/// Whether a group's people sweep, assist, guide or nurse.
inline bool isStaff(const Group& group) {
    return hasDuties(group) || group.role == Role::Guide || group.personality.identity == Identity::Nurse;
}

/// What a person is like. Each trait comes from a fixed quantile of that person, so editing a group's distribution
/// changes the same people smoothly.
struct Traits {
    Index group = kNone;
    Listener listener{};
    HearingClass hearing = HearingClass::Normal;
    bool asleep = false;
    bool knows_from_start = false;
    double speed_mps = 0;
    /// Along the slope.
    double up_stairs_mps = 0;
    double down_stairs_mps = 0;
    double pre_movement_s = 0;
    /// The dose of carbon monoxide that incapacitates them.
    double co_tolerance = 1;
    Senses senses{};
    /// The share of people who are woken more easily: by sound, and by a shaker or a strobe.
    double depth_of_sleep = 0.5;
    double depth_for_devices = 0.5;
    Temper temper{};
    /// Their group's, or else that of their disposition.
    Role role = Role::Independent;
    bool tries_lift = false;
    Helping helping = Helping::None;
    /// They sweep their share of their group's rooms.
    bool sweeps = false;
    /// Counts within the group.
    Index number = 0;
    /// For the draws that they make during a run.
    KeyedRandom random{};
    bool operator==(const Traits&) const = default;
};

/// What everyone's traits are drawn from.
struct TraitsInput {
    std::shared_ptr<const Building> building{};
    std::shared_ptr<const Placement> placement{};
    std::vector<Group> groups{};
    std::uint64_t seed = 1;
    Acoustics acoustics = Acoustics::Rooms;
    bool has_emotion = false;
    /// The rooms in which a sleeper's default pre-movement time is that of the room of the fire.
    std::set<Index> fire_rooms{};
    bool operator==(const TraitsInput&) const = default;
};

/// By person.
std::vector<Traits> bake(const TraitsInput& input, Problems& problems);

}  // namespace earshot
