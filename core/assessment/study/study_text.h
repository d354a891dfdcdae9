#pragma once

#include "core/assessment/study/study_result.h"

namespace earshot {

// A study in words, alike for the terminal, the window and the report.

inline constexpr std::array<std::string_view, kPartKeys.size()> kPartLabels{"Detection", "Alarm delay", "Recognition",
                                                                            "Pre-movement", "Travel"};

/// "212.4 (208.1 to 216.7)". An end that is not known is "?".
std::string estimateText(const Estimate& estimate, bool is_signed = false);
/// "with no route", from the name of an outcome.
std::string reasonPhrase(std::string_view outcome);
/// Why people remain inside after one run, as reasonsText() gives it.
std::string reasonsText(const RunRow& run);
/// The mean of a count of people, as peopleText() gives it.
std::string meanPeopleText(const std::optional<Statistics>& people);
/// "100 runs, seeds 1 to 100", with whether it converged if that was asked.
std::string runsText(const StudyResult& result);

/// One figure of a study, for each option.
struct FigureRow {
    std::string label{};
    std::vector<std::string> cells{};
    /// It is a part of the figure before it.
    bool is_detail = false;
};

/// The options side by side. Rows that no option has are left out.
std::vector<FigureRow> figuresOf(const StudyResult& result);
/// How to read those rows.
std::string figuresNote();

}  // namespace earshot
