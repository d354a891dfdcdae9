#pragma once

#include "core/assessment/study/study_result.h"

namespace earshot {

/// One design with one scenario, or one other option of a study, with the figures that decide it.
struct CaseRow {
    std::string name{};
    /// It is missing for a case that the study does not have, whose figures are then empty.
    std::optional<Grade> grade{};
    /// The room with the least margin, with its earliest ASET, its latest RSET and its least margin, in seconds.
    std::string room{};
    std::string aset{};
    std::string rset{};
    std::string margin{};
    /// The latest time at which the last person was outside or in a place of safety.
    std::string all_safe{};
    /// The mean numbers of people who are incapacitated, and of others who are neither outside nor safe.
    std::string incapacitated{};
    std::string not_safe{};
};

/// Returns a row for each option of a study, and then for each of `cases` that it lacks.
std::vector<CaseRow> caseRowsOf(const StudyResult& study, std::span<const DesignOption> cases);

}  // namespace earshot
