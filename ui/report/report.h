#pragma once

#include <filesystem>

#include <QImage>

#include "core/assessment/study/findings.h"

namespace earshot {

/// A picture of the 3D view from one of the project's viewpoints.
struct ViewPicture {
    std::string name{};
    QImage image{};
};

/// Throws InputError unless the path ends in .pdf or .odt and can be written, and any logo can be read. Call it before
/// computing the findings, so that it fails early.
void requireReportable(const Documents& documents, const std::filesystem::path& path);
/// Writes the report on alarm audibility and egress, as PDF or as OpenDocument text. Throws InputError.
void writeReport(const ReportFindings& findings, const std::filesystem::path& path,
                 std::span<const ViewPicture> views = {});

}  // namespace earshot
