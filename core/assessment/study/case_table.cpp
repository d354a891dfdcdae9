#include "core/assessment/study/case_table.h"

#include <fmt/core.h>

#include "core/assessment/study/study_text.h"

namespace earshot {
namespace {

/// Times that are available are rounded down, and those that are needed up.
std::string wholeSecondsText(double time_s, bool rounds_up, bool is_signed = false) {
    const double shown_s = rounds_up ? std::ceil(time_s - 1e-6) : std::floor(time_s + 1e-6);
    const std::string_view plus = is_signed ? "+" : "";
    return fmt::format("{}{:.0f}", shown_s < 0 ? "−" : plus, std::abs(shown_s));
}

void describeWorstRoom(const OptionResult& option, CaseRow& row) {
    const std::optional<double> least_s = option.verdict.least_margin_s;
    const RoomResult& room = option.rooms.front();
    // A room that stayed tenable has a margin only up to the time to which its smoke was followed.
    const bool is_bound = least_s && (!room.margin_s || *least_s < *room.margin_s - 1e-6);
    if (is_bound) {
        row.aset = "not reached";
        row.margin = "≥ " + wholeSecondsText(*least_s, false, true);
        const auto last = std::ranges::max_element(option.rooms, {}, &RoomResult::rset_s);
        row.rset = wholeSecondsText(last->rset_s.value_or(0), true);
        row.room = last->id;
        return;
    }
    row.room = room.id;
    const std::string unknown = room.no_data.empty() ? "not reached" : "no data";
    row.aset = room.aset_s ? wholeSecondsText(*room.aset_s, false) : unknown;
    row.rset = room.rset_s ? wholeSecondsText(*room.rset_s, true) : "never left";
    row.margin = room.margin_s && room.rset_s ? wholeSecondsText(*room.margin_s, false, true) : "no margin";
}

CaseRow caseRowOf(const OptionResult& option) {
    const bool is_ever_unsafe = option.runs_with_people_inside > 0 || !option.rset_s;
    CaseRow row{.name = option.option.name,
                .grade = option.verdict.grade,
                .room = "no fire",
                .all_safe = is_ever_unsafe ? fmt::format("not in {} of {} runs", option.runs_with_people_inside,
                                                         option.runs.size())
                                           : wholeSecondsText(option.rset_s->most, true),
                .incapacitated = meanPeopleText(option.incapacitated),
                .not_safe = meanPeopleText(option.remaining)};
    if (!option.rooms.empty()) {
        describeWorstRoom(option, row);
    }
    return row;
}

}  // namespace

std::vector<CaseRow> caseRowsOf(const StudyResult& study, std::span<const DesignOption> cases) {
    std::vector<CaseRow> rows(study.options.size());
    std::ranges::transform(study.options, rows.begin(), caseRowOf);
    for (const DesignOption& one : cases) {
        if (std::ranges::count(study.plan.options, one.changes, &PlannedOption::changes) == 0) {
            rows.push_back({one.name});
        }
    }
    return rows;
}

}  // namespace earshot
