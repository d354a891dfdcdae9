#include <algorithm>

#include "core/assessment/study/study_text.h"
#include "ui/report/sections/sections.h"

namespace earshot {

namespace {

/// Adds the tables of results. Each compares up to two design options with the scene as drawn.
void addResultTables(ReportContent& report, const StudyResult& study) {
    constexpr Index kOptionsPerTable = 2;
    const std::vector<SummaryRow> figures = summaryRowsOf(study);
    report.heading("Results");
    for (Index first = 1; first == 1 || first < study.options.size(); first += kOptionsPerTable) {
        std::vector<Index> shown{0};
        for (Index option = first; option < std::min(first + kOptionsPerTable, study.options.size()); ++option) {
            shown.push_back(option);
        }
        std::vector<PageColumn> columns{{"Figure", 1.2}};
        for (const Index option : shown) {
            columns.push_back(
                {study.options.size() > 1 ? plainText(study.options[option].option.name) : "Result", 1, true});
        }
        std::vector<PageRow> rows;
        for (const SummaryRow& figure : figures) {
            rows.push_back({{(figure.is_detail ? "     " : "") + plainText(figure.label)}, false, figure.is_detail});
            for (const Index option : shown) {
                rows.back().cells << plainText(figure.cells[option]);
            }
        }
        report.add(block::KeepTogether{20.0 * static_cast<double>(rows.size() + 2)});
        report.table(columns, rows);
    }
    report.note(plainText(summaryRowsNote()));
}

void addOptions(ReportContent& report, const StudyResult& study) {
    std::vector<PageRow> rows;
    for (const OptionResult& option : std::span(study.options).subspan(1)) {
        rows.push_back(
            {{plainText(option.option.name), plainText(option.option.changes), plainText(option.option.input_hash)}});
    }
    if (!rows.empty()) {
        report.text(
            "Each option runs on the same seeds as the scene as drawn, and differences are taken seed by seed. One "
            "whose interval holds zero may be chance. The other appendices, but for that on the fire, are of the scene "
            "as drawn.");
        report.table({{"Option", 1.3}, {"What it changes", 3.2}, {"Input hash", 1.1}}, rows);
    }
}

void addFirstRows(ReportContent& report, const std::vector<PageColumn>& columns, std::vector<PageRow> rows,
                  Index most) {
    if (rows.size() > most) {
        report.note(formatPlain("The first {} of {}. The summary.json of a study has them all.", most, rows.size()));
        rows.resize(most);
    }
    report.table(columns, rows);
}

void addIncompleteRuns(ReportContent& report, const OptionResult& result) {
    constexpr Index kMaxRows = 10;
    if (result.runs_with_people_inside == 0) {
        return;
    }
    std::vector<RunRow> runs = result.runs;
    std::ranges::stable_sort(runs, std::greater(),
                             [](const RunRow& run) { return std::pair(run.incapacitated, run.remaining()); });
    std::vector<PageRow> rows;
    for (const RunRow& run : std::span(runs).first(result.runs_with_people_inside)) {
        rows.push_back(
            {{QString::number(run.seed), QString::number(run.incapacitated), QString::number(run.remaining()),
              run.last_out_s ? formatPlain("{:.1f}", *run.last_out_s) : "nobody", plainText(reasonsText(run))}});
    }
    report.heading("Runs in which people stay inside, the worst first");
    addFirstRows(report,
                 {{"Seed", 0.7, true},
                  {"Incapacitated", 1.3, true},
                  {"Others inside", 1.3, true},
                  {"Last out (s)", 1.1, true},
                  {"Why the others stay", 4}},
                 rows, kMaxRows);
    rows.clear();
    for (const RemainingOccupants& some : result.stayers) {
        rows.push_back({{plainText(some.room), plainText(some.group), plainText(reasonPhrase(some.reason)),
                         QString::number(some.people)}});
    }
    report.heading("Where those people started");
    addFirstRows(report,
                 {{"Room", 2},
                  {"Group", 1.5},
                  {"Why they stay", 1.5},
                  {formatPlain("People in {} runs", result.runs.size()), 1.3, true}},
                 rows, kMaxRows);
}

void addPreMovement(ReportContent& report, const OptionResult& result) {
    constexpr Index kMaxRows = 40;
    std::vector<PageRow> rows;
    rows.reserve(result.pre_movement.size());
    for (const PreMovementRecord& group : result.pre_movement) {
        rows.push_back(
            {{plainText(group.group), QString::number(group.people), formatPlain("{:.1f}", toSeconds(group.least)),
              formatPlain("{:.1f}", toSeconds(group.sum) / static_cast<double>(group.people)),
              formatPlain("{:.1f}", toSeconds(group.most))}});
    }
    if (!rows.empty()) {
        report.heading("The pre-movement times that were used");
        report.note(
            "They are of those who chose to escape, and include any shortening by belief in a danger or by pain.");
        addFirstRows(report,
                     {{"Group", 2},
                      {formatPlain("People in {} runs", result.runs.size()), 1.3, true},
                      {"Least (s)", 1, true},
                      {"Mean (s)", 1, true},
                      {"Greatest (s)", 1, true}},
                     rows, kMaxRows);
    }
}

}  // namespace

void addEgress(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Study, findings.study ? 380 : 40);
    if (!findings.study) {
        report.text("No evacuation was simulated.");
        return;
    }
    const StudyResult& study = *findings.study;
    report.text(formatPlain(
        "The study has {}. Each run draws its own people, places and pre-movement times, and lasts {:g} s at most.",
        runsText(study), findings.world->scene.settings.timeLimitS()));
    for (const OptionResult& option : study.options) {
        report.text(
            formatPlain("{}{} {}",
                        study.options.size() > 1 ? fmt::format("With the option '{}': ", option.option.name) : "",
                        option.verdict.headline, fmt::join(option.verdict.details, " ")),
            {.text_colour = gradeColour(option.verdict.grade)});
    }
    addOptions(report, study);
    addResultTables(report, study);
    for (const NamedChart& chart : comparisonCharts(study)) {
        addChart(report, chart);
    }
    addIncompleteRuns(report, study.baseline());
    addPreMovement(report, study.baseline());
    for (NamedChart& chart : optionCharts(study, 0)) {
        chart.label += study.options.size() > 1 ? ", as drawn" : "";
        addChart(report, chart);
    }
}

}  // namespace earshot
