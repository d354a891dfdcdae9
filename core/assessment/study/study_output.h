#pragma once

#include "core/assessment/study/study_result.h"

namespace earshot {

/// What `study` and `merge` print under --json. Scripts rely on its keys. It says nothing of where or how the runs were
/// made, so it is the same however they were.
std::string studyJson(const StudyResult& result);
/// A row for each run of each option.
std::string runsCsv(const StudyResult& result);
/// Writes summary.json and runs.csv. Throws InputError.
void writeStudyResults(const StudyResult& result, const std::filesystem::path& folder);

}  // namespace earshot
