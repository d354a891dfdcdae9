#pragma once

#include "core/occupants/perception/smelling.h"
#include "core/occupants/perception/vision.h"
#include "core/simulation/history.h"

namespace earshot {

/// One moment of a run, which may be long before its latest state.
struct Moment {
    const World& world;
    const State& latest;
    const Frame& frame;

    Atmosphere air() const { return {*latest.fire.hazards, frame.haze.get(), frame.tick}; }
    /// Each portal's state.
    std::vector<DoorState> doorStates() const { return world.doors->statesAt(frame.tick, latest.doors.operations); }
    bool isAsleep(Index person) const {
        return world.traits[person].asleep && frame.poses[person].status == Status::Unaware;
    }
};

/// Its range is zero for someone who is asleep, incapacitated or out.
Eye eyeAt(const Moment& moment, Index person);
/// See sightZoneOf().
std::vector<Vec2> sightZoneAt(const Moment& moment, const Eye& eye, double stride_rad);
/// Everything that they see, nearest first.
std::vector<Visible> thingsSeenAt(const Moment& moment, Index person);

std::vector<Sensor> smellSensorsAt(const Moment& moment, Index person);

/// The sound at a person's ear against what they can hear.
struct EarReading {
    Thirds signal{};
    /// Their audiogram.
    Thirds threshold{};
    /// What someone awake needs in any one band.
    Thirds needed{};
    double level_dba = -kInfinity;
    double margin_db = -kInfinity;
    /// The sounders that they could hear by themselves, awake.
    std::vector<Index> heard{};
};
EarReading earReadingAt(const Moment& moment, Index person);

/// Those who had told them anything by then.
std::vector<Index> tellersAt(const Moment& moment, Index person);

}  // namespace earshot
