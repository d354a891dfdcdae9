#pragma once

#include <filesystem>

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/study/study_result.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// A chart with the names and note that a list, a report or an export needs.
struct NamedChart {
    /// The chart's file name, without an extension.
    std::string key;
    QString label;
    /// A sentence on how to read the chart. The footnote starts with it.
    QString note;
    Chart chart;
};

/// Returns the charts of one design option's runs, omitting those that would be empty.
std::vector<NamedChart> optionCharts(const StudyResult& study, Index option);
/// Returns the charts that compare the design options, or none if the study has only one.
std::vector<NamedChart> comparisonCharts(const StudyResult& study);
/// Charts each room's lowest sound level minus its required level, worst room first.
NamedChart roomMarginChart(const World& world, const Coverage& coverage);

/// Writes each chart as a picture with the extension `ending` (no dot) and as CSV, and returns the pictures' paths.
/// Throws InputError.
std::vector<std::filesystem::path> exportCharts(std::span<const NamedChart> charts, const std::filesystem::path& folder,
                                                const std::string& ending);
/// Returns the comparison charts and then those of each option. The keys of options after the first start with
/// "option-N-".
std::vector<NamedChart> allCharts(const StudyResult& study);

}  // namespace earshot
