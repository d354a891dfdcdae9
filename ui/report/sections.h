#pragma once

#include <fmt/format.h>

#include "ui/report/pages.h"
#include "ui/report/report.h"
#include "ui/widgets/charts/study_charts.h"

namespace earshot {

// The parts of the report. Private to this folder.

/// A user's text may be among the arguments. QString::arg() would take a "%1" in it for a place to fill.
template <class... Arguments>
QString phrase(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return plainText(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Rounded down to a tenth, with a true minus sign; or "silent".
std::string decibelText(double level_db, bool is_signed = false);
/// With its edition.
std::string rulesTitle(const RuleSet& rules);
void addChart(Pages& pages, const NamedChart& chart);

void addSummary(Pages& pages, const Findings& findings, const ReportFront& front);
void addRooms(Pages& pages, const Findings& findings);
void addDevices(Pages& pages, const Findings& findings);
void addUnalerted(Pages& pages, const Findings& findings);
void addEgress(Pages& pages, const Findings& findings);

}  // namespace earshot
