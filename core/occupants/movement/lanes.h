#pragma once

#include <cmath>

#include "core/occupants/movement/mover.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace earshot::lanes {  // NOLINT(modernize-concat-nested-namespaces)

// The vectors of force_kernel.cpp. They have a namespace for each width, so that the linker never mixes the two builds.

#ifdef EARSHOT_WIDE_KERNEL
inline namespace eight {
inline constexpr std::uint32_t kLanes = 8;
#else
inline namespace four {
inline constexpr std::uint32_t kLanes = 4;
#endif

/// Each lane rounds as plain arithmetic does.
using Floats = float __attribute__((vector_size(4 * kLanes)));
using Masks = std::int32_t __attribute__((vector_size(4 * kLanes)));

inline Floats filled(float value) {
    return value - Floats{};
}

/// Zero in the lanes where the mask is not set.
inline Floats where(Masks mask, Floats value) {
    return __builtin_bit_cast(Floats, mask & __builtin_bit_cast(Masks, value));
}

#ifdef EARSHOT_WIDE_KERNEL
inline Floats lesser(Floats a, Floats b) {
    return __builtin_ia32_minps256(a, b);
}
inline Floats greater(Floats a, Floats b) {
    return __builtin_ia32_maxps256(a, b);
}
inline Floats rootOf(Floats a) {
    return __builtin_ia32_sqrtps256(a);
}
inline bool isAny(Masks mask) {
    return __builtin_ia32_movmskps256(__builtin_bit_cast(Floats, mask)) != 0;
}
#elif defined(__SSE__)
inline Floats lesser(Floats a, Floats b) {
    return __builtin_ia32_minps(a, b);
}
inline Floats greater(Floats a, Floats b) {
    return __builtin_ia32_maxps(a, b);
}
inline Floats rootOf(Floats a) {
    return _mm_sqrt_ps(a);
}
inline bool isAny(Masks mask) {
    return __builtin_ia32_movmskps(__builtin_bit_cast(Floats, mask)) != 0;
}
#else
inline Floats lesser(Floats a, Floats b) {
    return a < b ? a : b;
}
inline Floats greater(Floats a, Floats b) {
    return a > b ? a : b;
}
inline Floats rootOf(Floats a) {
    return Floats{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}
inline bool isAny(Masks mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}
#endif

inline Floats positive(Floats a) {
    return greater(a, Floats{});
}

/// Turns a record of four numbers for each lane into four numbers with a lane for each record.
template <class RecordOf>
[[gnu::always_inline]] inline std::array<Floats, 4> inLanes(const RecordOf& record_of) {
#ifdef EARSHOT_WIDE_KERNEL
    const auto pair = [&record_of](std::uint32_t lane) {
        return __builtin_ia32_vinsertf128_ps256(__builtin_ia32_ps256_ps(record_of(lane)), record_of(lane + 4), 1);
    };
    const std::array rows{pair(0), pair(1), pair(2), pair(3)};
    const auto low = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13); };
    const auto high = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15); };
#else
    const std::array rows{record_of(0), record_of(1), record_of(2), record_of(3)};
    const auto low = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); };
    const auto high = [](Floats a, Floats b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); };
#endif
    const std::array half{low(rows[0], rows[2]), low(rows[1], rows[3]), high(rows[0], rows[2]), high(rows[1], rows[3])};
    return {low(half[0], half[1]), high(half[0], half[1]), low(half[2], half[3]), high(half[2], half[3])};
}

}  // namespace four

}  // namespace earshot::lanes
