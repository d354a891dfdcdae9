#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/formats/office/workbook_file.h"

namespace earshot {

/// One table for the contractor. Its numbers are in SI units, and each heading ends with its unit in brackets.
struct Schedule {
    /// What follows the name of its CSV file, such as "devices".
    std::string suffix{};
    Worksheet table{};
    /// A column, and the unit of the numbers in it, for each that other units change.
    std::map<Index, std::string_view> units{};
};

/// The suffix of each schedule that there can be.
inline constexpr std::array<std::string_view, 7> kScheduleSuffixes{"devices", "materials", "circuits",     "voltages",
                                                                   "loads",   "battery",   "commissioning"};

/// Returns the device schedule and the bill of materials; the calculations of the circuits and the battery, if the
/// design has them; and with a `coverage`, the commissioning sheet. The world must have no errors, and its sound must
/// then have been traced. Throws InputError if its rules have nothing on power.
std::vector<Schedule> schedulesOf(const World& world, const std::optional<Coverage>& coverage);

}  // namespace earshot
