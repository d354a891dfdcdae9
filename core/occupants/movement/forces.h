#pragma once

#include "core/occupants/movement/neighbours.h"

namespace earshot {

/// The wide kernel uses AVX2 where the processor has it, and the plain one does not. A run is the same with either.
enum class Kernel : std::uint8_t { Plain, Wide };
Kernel fastestKernel();

struct Proposal {
    Vec2 velocity_mps{};
    /// They make far less way than the people ahead allow.
    bool is_blocked = false;
    float crowding_per_m2 = 0;
};

/// The forces on the people from `first` on, integrated over one step, with body contact applied as a projection. Walls
/// only deflect here; moveWithinWalls() enforces them. See docs/movement.md for the terms.
std::array<Proposal, kPacketSize> proposeVelocities(const Building& building, const People& people,
                                                    const Neighbourhood& neighbourhood, Index first, double step_s,
                                                    Kernel kernel);

}  // namespace earshot
