#pragma once

#include <array>
#include <cstdint>

namespace earshot {

/// People are moved this many at a time, one in each lane of the processor's vectors.
inline constexpr std::uint32_t kPacketSize = 8;

using Quad = float __attribute__((vector_size(16)));

/// A person as others meet them. It is small and of single precision, so that several can be read at once.
struct Mover {
    /// x, y and their velocities.
    Quad motion{1e9F, 0, 0, 0};
    /// The direction, what is left to go, and 1 for someone who is walking.
    Quad course{};
};

/// What else a person's own forces depend on.
struct Urge {
    /// The free speed, the top speed, the crowd speed, and the density that they last saw.
    Quad speeds;
    /// The personal space, where avoiding starts, the time gap, and how long they have been blocked.
    Quad spaces;
    /// The force of walls and company in x and y, and that of the next door.
    Quad pulls;
};

/// The nearest people on the same stretch of floor: not behind a wall or a barred door, and not on a flight above.
struct alignas(64) Neighbours {
    static constexpr std::uint32_t kMost = 14;
    /// Those past `count` are the mover that stands for nobody.
    std::array<std::uint32_t, kMost> index{};
    std::uint32_t count = 0;
    /// How far the next search need look.
    float reach_m = 1e3F;
};

struct PacketWork {
    /// Everyone's.
    const Mover* movers;
    const Neighbours* lists;
    std::uint32_t first;
    float step_s;
    std::array<Urge, kPacketSize> urges;
    /// The result: the velocity in x and y, 1 for someone who is blocked, and the density that they see.
    std::array<Quad, kPacketSize> paces;
};

/// These fill in the paces of a packet, with the same bits. Only the wide one uses AVX2, where the processor has it.
void applyPlainForces(PacketWork& work);
void applyWideForces(PacketWork& work);

}  // namespace earshot
