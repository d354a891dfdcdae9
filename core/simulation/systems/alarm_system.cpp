// The alarm system in a run: detection, the panel, and the sounders.

#include "core/simulation/systems/systems.h"

namespace earshot {
namespace {

/// Only someone who has seen or smelt the fire themselves, and is leaving, presses a call point.
bool isWitness(const People& people, Index person) {
    const Awareness& awareness = people.awareness[person];
    return people.minds[person].status == Status::Leaving &&
           (awareness.clues(Clue::Sight).sensed != kNever || awareness.clues(Clue::Smell).sensed != kNever);
}

}  // namespace

void detectFire(const World& world, const Atmosphere& air, const People& people, const OpenDoors& open, Tick tick,
                Detection& detection) {
    if (detection.tick != kNever || tick % kPerceptionPeriod != 0) {
        return;
    }
    const auto extinction_per_m = [&air](const RoomPosition& station) {
        const Index tile = air.mayHoldSmoke() ? air.hazards().grid->tileNear(station.room, plan(station.at)) : kNone;
        return tile != kNone ? air.airUnderCeiling(tile, plan(station.at)).extinction_per_m : -kInfinity;
    };
    if (const InitiatingDevice* detector = world.detection->operatedDetector(extinction_per_m)) {
        detection = {tick, detector->subject};
    }
    for (Index i = 0; i < people.size() && detection.tick == kNever && !world.detection->call_points.empty(); ++i) {
        if (const InitiatingDevice* point =
                isWitness(people, i) ? world.detection->callPointInReach(world.building(), open, people.bodies[i].place)
                                     : nullptr) {
            detection = {tick, point->subject, i};
        }
    }
}

void operatePanel(const World& world, const Detection& detection, Doorways& doors, Tick tick) {
    if (detection.ticksSince(tick) != world.scene.settings.alarmDelayTicks()) {
        return;
    }
    for (Index portal = 0; portal < doors.states.size(); ++portal) {
        if (world.doors->behaviours[portal].is_released_by_alarm && doors.states[portal] == DoorState::Open) {
            doors.operate(portal, DoorState::Shut, tick);
        }
    }
}

bool isListening(const World& world, const People& people, Index person) {
    return people.minds[person].status < Status::Leaving && !world.traits[person].knows_from_start &&
           people.awareness[person].strongest(SenseChannel::Hearing, kAlarmType) < 0;
}

// Tracing is slow, so it waits until the alarms sound, and stops once everyone has heard them.
void soundAlarms(const Step& step, const std::stop_token& cancelled) {
    const World& world = step.world;
    State& state = step.state;
    if (state.is_world_new) {
        state.soundscape = nullptr;
    }
    if (!world.enclosure || state.yet_to_start == 0 ||
        (state.soundscape && state.soundscape_doors == state.doors.standing_open) ||
        state.detection.ticksSince(state.tick) < world.scene.settings.alarmDelayTicks()) {
        return;
    }
    for (Index i = 0; i < state.people.size(); ++i) {
        if (isListening(world, state.people, i)) {
            if (auto traced = soundscapeWith(world, state.doors.standing_open,
                                             {.threads = &step.threads, .cancelled = cancelled})) {
                state.soundscape = std::move(traced);
                state.soundscape_doors = state.doors.standing_open;
            }
            return;
        }
    }
}

}  // namespace earshot
