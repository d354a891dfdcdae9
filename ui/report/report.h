#pragma once

#include <filesystem>

#include <QString>

#include "core/assessment/study/findings.h"

namespace earshot {

/// The details that the engineer adds to the report's front page. Any may be empty.
struct FrontPageDetails {
    QString client{};
    QString author{};
    QString reference{};
};

/// Throws InputError unless the path ends in .pdf and can be written. Call it before computing the findings, so that a
/// bad path fails early.
void requireReportPath(const std::filesystem::path& path);
/// Writes the PDF report on alarm audibility and egress. Throws InputError.
void writeReport(const ReportFindings& findings, const FrontPageDetails& front, const std::filesystem::path& path);

}  // namespace earshot
