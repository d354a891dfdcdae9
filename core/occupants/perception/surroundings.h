#pragma once

#include "core/building/open_doors.h"
#include "core/building/sight_graph.h"
#include "core/fire/atmosphere.h"
#include "core/navigation/places.h"
#include "core/occupants/population/people.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// A read-only view of everything that can be perceived on one tick.
struct Surroundings {
    const Scene& scene;
    const Building& building;
    const SightGraph& sight;
    const Places& places;
    /// Indexed by portal.
    std::span<const DoorState> doors;
    /// The doors that stand open, and those that someone is passing through.
    const OpenDoors& open_doors;
    const Atmosphere& air;
    const People& people;
    std::span<const Traits> traits;
    Tick tick = 0;

    /// Returns an occupant's group.
    const Group& groupOf(Index person) const { return scene.groups[traits[person].group]; }
    /// Returns the room that an occupant is in, or kNone on a stair.
    Index roomOf(Index person) const { return building.cells[people.bodies[person].place.cell].room; }
    /// Returns whether an occupant started asleep and has not yet been woken.
    bool isAsleep(Index person) const {
        return traits[person].asleep && people.minds[person].status == Status::Unaware;
    }
};

}  // namespace earshot
