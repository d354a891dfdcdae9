#pragma once

#include "core/occupants/movement/forces.h"

namespace earshot {

/// The doors, exits and stair ends that a body passed in one step, and where it was before.
struct Passages {
    Place from{};
    double from_z_m = 0;
    std::vector<Passing> portals{};
};

/// Moves a body for one step, sliding along walls and barred doors. It never crosses one, whatever the velocity. Only
/// someone who is making for an exit crosses it. True if it passed a portal; only then is `passages` set.
bool moveWithinWalls(const Building& building, std::span<const DoorState> doors, Body& body, const Course& course,
                     const Proposal& proposal, double step_s, Passages& passages);

/// Moves someone who is out and has a safe zone to walk to. `ground` is null while they are still at their exit.
void moveOutdoors(const Cell* ground, Body& body, const Course& course, const Proposal& proposal, double step_s);

/// Takes back a step that a door had no room for.
void holdBack(Body& body, const Passages& passages);

}  // namespace earshot
