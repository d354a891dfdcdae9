#include "app/study_printing.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "app/command.h"
#include "app/progress_line.h"
#include "core/assessment/study/study_output.h"
#include "core/base/unicode.h"

namespace earshot {

namespace {

void printFigures(const StudyResult& result) {
    TextTable table;
    for (Index i = 0; result.options.size() > 1 && i <= result.options.size(); ++i) {
        table.headings.push_back(i == 0 ? "" : result.options[i - 1].option.name);
    }
    for (const SummaryRow& row : summaryRowsOf(result)) {
        table.rows.push_back({(row.is_detail ? "  " : "") + row.label});
        std::ranges::copy(row.cells, std::back_inserter(table.rows.back()));
    }
    printTable(table);
}

void printIncompleteRuns(const OptionResult& option) {
    constexpr Index kMostRuns = 5;
    Index shown = 0;
    for (const RunRow& run : option.runs) {
        if (run.inside > run.safe && shown++ < kMostRuns) {
            const std::string casualties = run.incapacitated > 0 ? fmt::format("{} incapacitated{}", run.incapacitated,
                                                                               run.remaining() > 0 ? "; " : "")
                                                                 : "";
            fmt::print("Inside with seed {} ({}): {}{}\n", run.seed, printable(option.option.name), casualties,
                       reasonsText(run));
        }
    }
    if (shown > kMostRuns) {
        fmt::print("... and with {} more, which runs.csv lists.\n", shown - kMostRuns);
    }
}

}  // namespace

void printTable(const TextTable& table) {
    std::vector<std::vector<std::string>> rows = table.rows;
    rows.insert(rows.begin(), table.headings.empty() ? 0 : 1, table.headings);
    std::vector<Index> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(row.size());
        std::ranges::transform(widths, row, widths.begin(), [](Index width, const std::string& cell) {
            return std::max(width, codePointsOf(cell).size());
        });
    }
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (Index i = 0; i < row.size(); ++i) {
            line += printable(row[i]) + std::string(widths[i] + 3 - codePointsOf(row[i]).size(), ' ');
        }
        fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printEgressVerdict(const EgressVerdict& verdict, const std::string& design) {
    constexpr std::array<std::string_view, Names<Grade>::kNames.size()> kWords{"FAIL", "UNPROVEN", "PASS"};
    fmt::print("{}{}: {}\n", kWords[static_cast<Index>(verdict.grade)],
               design.empty() ? "" : " (" + printable(design) + ')', printable(verdict.headline));
    for (const std::string& detail : verdict.details) {
        fmt::print("  {}\n", printable(detail));
    }
}

void printStudy(const StudyResult& result, const SceneOptions& options) {
    if (options.json) {
        fmt::print("{}", studyJson(result));
        return;
    }
    for (const OptionResult& option : result.options) {
        printEgressVerdict(option.verdict, result.options.size() > 1 ? option.option.name : "");
    }
    fmt::print("\nStudy of {}\n\n", runsText(result));
    printFigures(result);
    fmt::print("\n");
    if (const TextTable table = compartmentTableOf(result); table.rows.size() > 1) {
        fmt::print("The compartment of the fire\n\n");
        printTable(table);
        fmt::print("\n");
    }
    std::ranges::for_each(result.options, printIncompleteRuns);
    fmt::print("{}\n", summaryRowsNote());
    for (const std::string& caveat : result.plan.caveats) {
        fmt::print("{}\n", printable(caveat));
    }
}

StudyRunOptions studyOptionsWithProgress(int threads) {
    return {
        .threads = threads,
        .progress =
            [last_tenth = kNone](Index done, Index all) mutable {
                if (::isatty(STDERR_FILENO) != 0) {
                    printToStderr(fmt::format("{} of {} runs done\r", done, all));
                } else if (const Index tenth = 10 * done / std::max<Index>(all, 1);
                           std::exchange(last_tenth, tenth) != tenth) {
                    printToStderr(fmt::format("{} of {} runs done\n", done, all));
                }
            },
        .tracing_progress = [line = std::make_shared<ProgressLine>()](double share) { line->tracingShare()(share); }};
}

}  // namespace earshot
