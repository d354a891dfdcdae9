#pragma once

#include <map>

#include "core/base/enum_names.h"

namespace earshot {

/// The degree of an occupant's hearing loss.
enum class HearingClass : std::uint8_t { Normal, Light, Medium, Severe };

template <>
struct Names<HearingClass> {
    static constexpr std::array<std::string_view, 4> kNames{"normal", "light", "medium", "severe"};
};

/// Maps an age in years to its share of a group. Shares are relative weights, and need not add up to 1.
using AgeShares = std::map<double, double>;
/// The share of a group in each hearing class, in the order of HearingClass.
using HearingShares = std::array<double, 4>;

}  // namespace earshot
