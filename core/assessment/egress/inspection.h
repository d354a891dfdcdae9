#pragma once

#include "core/occupants/perception/smelling.h"
#include "core/occupants/perception/vision.h"
#include "core/simulation/history.h"

namespace earshot {

/// A view of a run at one recorded frame, which may be long before its latest state.
struct RunMoment {
    const World& world;
    const State& latest;
    const Frame& frame;

    /// Returns the smoke and other hazards at this frame.
    Atmosphere air() const { return {*latest.fire.hazards, frame.smoke_field.get(), frame.tick}; }
    /// Returns the state of each portal at this frame.
    std::vector<DoorState> doorStates() const { return world.doors->statesAt(frame.tick, latest.doors.operations); }
    /// Returns whether an occupant started asleep and has not yet woken.
    bool isAsleep(Index person) const {
        return world.traits[person].asleep && frame.poses[person].status == Status::Unaware;
    }
};

/// Returns an occupant's viewpoint. Its range is zero if they are asleep, incapacitated or out.
Eye eyeAt(const RunMoment& moment, Index person);
/// Returns the outline in plan of the area visible from a viewpoint, as sightZoneOf() does.
std::vector<Vec2> sightZoneAt(const RunMoment& moment, const Eye& eye, double stride_rad);
/// Returns everything that an occupant sees, nearest first.
std::vector<Visible> thingsSeenAt(const RunMoment& moment, Index person);

/// Returns the points at which an occupant samples smells. There are none if they are asleep, incapacitated or out.
std::vector<Sensor> smellSensorsAt(const RunMoment& moment, Index person);

/// The alarm sound at an occupant's ear, compared with what they can hear.
struct EarReading {
    /// The alarms' energy in each third-octave band.
    ThirdOctaves signal{};
    /// The occupant's hearing threshold in quiet.
    ThirdOctaves threshold{};
    /// The energy that the alarms must exceed in any one band for the occupant to notice them while awake.
    ThirdOctaves needed{};
    double level_dba = -kInfinity;
    double margin_db = -kInfinity;
    /// The sounders that the occupant, if awake, could each hear on its own.
    std::vector<Index> heard{};
};
/// Returns the alarm sound at an occupant's ear. It is silent if they are out, or the sound has not been traced.
EarReading earReadingAt(const RunMoment& moment, Index person);

/// Returns the occupants who had passed information to this one before this frame.
std::vector<Index> informantsAt(const RunMoment& moment, Index person);

}  // namespace earshot
