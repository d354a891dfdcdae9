#pragma once

#include <filesystem>

#include <QString>

#include "core/assessment/study/findings.h"

namespace earshot {

/// What the engineer adds to the front page. Any may be empty.
struct ReportFront {
    QString client{};
    QString author{};
    QString reference{};
};

/// Throws InputError unless the path ends in .pdf and its folder is there. Call it before the long work.
void requireReportPath(const std::filesystem::path& path);
/// Throws InputError.
void writeReport(const Findings& findings, const ReportFront& front, const std::filesystem::path& path);

}  // namespace earshot
