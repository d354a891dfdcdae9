#pragma once

#include "core/assessment/study/study_result.h"

namespace earshot {

/// Returns the JSON that `study` and `merge` print. Scripts rely on its keys. It is the same wherever the runs were
/// made, and with any number of threads or shards.
std::string studyJson(const StudyResult& result);
/// Returns a CSV table with a row for each run of each option.
std::string runsCsv(const StudyResult& result);
/// Writes summary.json and runs.csv. Throws InputError.
void writeStudyResults(const StudyResult& result, const std::filesystem::path& folder);

}  // namespace earshot
