#pragma once

#include <map>

#include "core/base/enum_names.h"

namespace earshot {

enum class HearingClass : std::uint8_t { Normal, Light, Medium, Severe };

template <>
struct Names<HearingClass> {
    static constexpr std::array<std::string_view, 4> kNames{"normal", "light", "medium", "severe"};
};

/// Age in years to its share. Shares need not add up to anything.
using AgeShares = std::map<double, double>;
/// Shares in the order of HearingClass.
using HearingShares = std::array<double, 4>;

}  // namespace earshot
