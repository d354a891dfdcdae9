#pragma once

#include "core/assessment/study/staffing.h"
#include "core/assessment/study/study_result.h"

namespace earshot {

// A study's results as text, shared by the command line, the window and the report.

/// The labels of the components of RSET, in the order of kRsetComponentKeys.
inline constexpr std::array<std::string_view, kRsetComponentKeys.size()> kRsetComponentLabels{
    "Detection", "Alarm delay", "Recognition", "Pre-movement", "Travel"};

/// Formats an estimate as in "212.4 (208.1 to 216.7)". With one bound, it is as in "212.4 (at least 208.1)".
std::string estimateText(const Estimate& estimate, bool is_signed = false);
/// Converts the name of an outcome to words, such as "with no route".
std::string reasonPhrase(std::string_view outcome);
/// Lists why occupants remain inside after one run, such as "3 unaware, 1 with no route".
std::string reasonsText(const RunRow& run);
/// Formats the mean of a count of occupants, as peopleText() does.
std::string meanPeopleText(const std::optional<Statistics>& people);
/// Describes a study's runs, such as "100 runs, seeds 1 to 100", and whether it converged if that was requested.
std::string runsText(const StudyResult& result);

/// One row of a study's summary table, with a cell for each option.
struct SummaryRow {
    std::string label{};
    std::vector<std::string> cells{};
    /// Whether the row gives a detail of the main row above it.
    bool is_detail = false;
};

/// Returns the summary table, with the options side by side. Rows that apply to no option are left out.
std::vector<SummaryRow> summaryRowsOf(const StudyResult& result);
/// A table whose cells are text. Its first column names the row, and the others hold figures.
struct TextTable {
    std::vector<std::string> headings{};
    std::vector<std::vector<std::string>> rows{};
};

/// Returns a row for each option, with the ASET and RSET of the compartment of its fire and its casualties. It has no
/// rows unless some option has such a compartment.
TextTable compartmentTableOf(const StudyResult& result);
/// Returns a row for each number of staff that was tried.
TextTable staffingTableOf(const StaffingResult& result);
/// Returns the note that explains how to read the summary table.
std::string summaryRowsNote();

}  // namespace earshot
