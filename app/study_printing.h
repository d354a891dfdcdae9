#pragma once

#include "app/command.h"
#include "core/assessment/study/study_runner.h"

namespace earshot {

/// Its grade and headline on one line, and its details below. `design` names the option that it is of, if there are
/// several.
void printEgressVerdict(const EgressVerdict& verdict, const std::string& design = {});

/// As JSON or as a table, by the options.
void printStudy(const StudyResult& result, const SceneOptions& options);
/// Counts the runs on standard error: in place on a terminal, and otherwise at each tenth.
StudyEffort effortWithProgress(int threads);

}  // namespace earshot
