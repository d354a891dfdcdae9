#pragma once

#include <filesystem>

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/study/study_result.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

struct NamedChart {
    /// The stem of its file.
    std::string key;
    QString label;
    /// How to read it. Its footnote starts with this.
    QString note;
    Chart chart;
};

/// Each chart that the runs of one option give.
std::vector<NamedChart> optionCharts(const StudyResult& study, Index option);
/// The options side by side. There are none for a study of one design.
std::vector<NamedChart> comparisonCharts(const StudyResult& study);
NamedChart roomMarginChart(const World& world, const Coverage& coverage);

/// Writes each as a picture with this ending, and as CSV. Gives the paths of the pictures. Throws InputError.
std::vector<std::filesystem::path> exportCharts(std::span<const NamedChart> charts, const std::filesystem::path& folder,
                                                const std::string& ending);
/// The comparisons, and then the charts of each option. Those of the later options have "option-N-" in their keys.
std::vector<NamedChart> allCharts(const StudyResult& study);

}  // namespace earshot
