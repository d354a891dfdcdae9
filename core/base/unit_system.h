#pragma once

#include "core/base/enum_names.h"

namespace earshot {

/// The units in which quantities are shown and typed. Scenes, models and result files always hold SI units.
enum class UnitSystem : std::uint8_t { Metric, Imperial };

template <>
struct Names<UnitSystem> {
    static constexpr std::array<std::string_view, 2> kNames{"metric", "imperial"};
};

}  // namespace earshot
