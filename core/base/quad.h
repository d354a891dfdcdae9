#pragma once

#include <cstdint>

namespace earshot {

/// Four floats that the compiler works on at once, on any processor. Each lane rounds as plain arithmetic does.
using Quad = float __attribute__((vector_size(16)));
/// Four integers. As the result of comparing two Quads, all bits are set in each lane where the comparison holds.
using QuadMask = std::int32_t __attribute__((vector_size(16)));

/// Returns a vector with the value in all four lanes.
inline Quad broadcast(float value) {
    return Quad{value, value, value, value};
}

/// Returns the absolute value in each lane.
inline Quad magnitude(Quad value) {
    return __builtin_bit_cast(Quad, __builtin_bit_cast(QuadMask, value) & 0x7FFFFFFF);
}

inline Quad lesser(Quad a, Quad b) {
    return a < b ? a : b;
}
inline Quad greater(Quad a, Quad b) {
    return a > b ? a : b;
}
/// Returns the least of the four lanes.
inline float leastOf(Quad value) {
    const Quad halves = lesser(value, __builtin_shufflevector(value, value, 2, 3, 0, 1));
    return halves[0] < halves[1] ? halves[0] : halves[1];
}

/// Returns one bit for each lane of a comparison, with the first lane's lowest.
inline unsigned bitsOf(QuadMask mask) {
#ifdef __SSE__
    return static_cast<unsigned>(__builtin_ia32_movmskps(__builtin_bit_cast(Quad, mask)));
#else
    return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

}  // namespace earshot
