// The sections of the report's body that give its results, its variations and its conclusions.

#include "core/assessment/coverage/short_readings.h"
#include "core/assessment/study/case_table.h"
#include "core/base/phrases.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sections/storey_plans.h"
#include "ui/widgets/fire_scales.h"

namespace earshot {
namespace {

void addCaseTable(ReportContent& report, const ReportFindings& findings, const StudyResult& study) {
    std::vector<PageRow> rows;
    for (const CaseRow& one : caseRowsOf(study, findings.cases)) {
        const char* result =
            one.grade ? std::array{"FAIL", "Not proven", "Pass"}[static_cast<Index>(*one.grade)] : "Not studied";
        rows.push_back({{plainText(rows.empty() ? caseNameOf(findings.world->scene) : one.name), plainText(one.room),
                         plainText(one.aset), plainText(one.rset), plainText(one.margin), plainText(one.all_safe),
                         plainText(one.incapacitated), plainText(one.not_safe), result},
                        one.grade != Grade::Pass});
    }
    report.heading("ASET, RSET, margin and casualties");
    report.table({{"Design / scenario", 2.1},
                  {"Worst room", 1.3},
                  {"ASET (s)", 0.9, true},
                  {"RSET (s)", 1, true},
                  {"Margin (s)", 0.9, true},
                  {"All safe (s)", 1.05, true},
                  {"Casualties", 1.1, true},
                  {"Others not safe", 0.95, true},
                  {"Result", 1.15, false, true}},
                 rows);
    report.note(formatPlain(
        "Each case has {}. The worst room is one that was never left, or else that with the least margin; its ASET is "
        "the earliest and its RSET the "
        "latest in any run, and its margin the least within one run. All safe is the latest time in any run. "
        "Casualties are those incapacitated, and they and the others are means over the runs. {} has every room.",
        countWithNoun(study.runs(), "run", "runs"), referenceTo(ReportPart::Fire)));
}

/// Only the storeys that have smoke are shown.
void addSmokePlans(ReportContent& report, const ReportFindings& findings) {
    const double clear_m = visibilityM(0, findings.world->scene.settings);
    for (const auto& [event, map] : findings.smoke) {
        const auto has_smoke = [&grids = map->grids, clear_m](Index storey) {
            return std::ranges::any_of(grids[storey].values,
                                       [clear_m](float seen_m) { return seen_m < 0.99 * clear_m; });
        };
        addStoreyPlans(
            report, *findings.world, formatPlain("Smoke at {:.0f} s, when {}", map->time_s, event),
            formatPlain(
                "Visibility {:g} m above the floor, in the run of seed {}. Storeys that are clear are left out.",
                findings.world->scene.settings.tenable_height_m, findings.world->scene.settings.seed),
            false, [&shown = *map](Index storey) { return fireMapSheet(shown, storey, {}); }, has_smoke);
    }
}

/// Returns a sentence for each way in which the design departs from its rules.
std::vector<std::string> departuresOf(const ReportFindings& findings) {
    std::vector<std::string> departures = findings.system.faultTexts();
    if (const std::optional<Coverage>& coverage = findings.coverage) {
        std::map<std::string, std::vector<std::string>> rooms;
        for (const Index room : worstFirst(*coverage)) {
            if (!coverage->rooms[room].passed) {
                rooms[faultsText(coverage->rooms[room])].push_back(coverage->check(room).id);
            }
        }
        for (const auto& [fault, ids] : rooms) {
            departures.push_back(fmt::format("The alarm signal fails in {}: {}.", summariseIds(ids), fault));
        }
        std::ranges::copy(coverage->signal_faults, std::back_inserter(departures));
        const Problems readings = shortReadingsOf(*findings.world, *coverage->checklist);
        for (const Problem& reading : readings.all()) {
            departures.push_back(fmt::format("The meter reading '{}' fails. {}", reading.subject.id, reading.message));
        }
    }
    if (!findings.world->scene.settings.escape_rules.empty()) {
        std::ranges::copy(findings.escape.faultTexts(), std::back_inserter(departures));
    }
    return departures;
}

bool isBlank(const std::string& text) {
    return plainText(text).isEmpty();
}

}  // namespace

void addResults(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Results, 200);
    report.ownText(findings.world->scene.documents.text.results);
    if (findings.study) {
        addCaseTable(report, findings, *findings.study);
    } else {
        report.text("No evacuation was simulated.");
    }
    addCompartmentResults(report, findings);
    addSmokePlans(report, findings);
    if (findings.coverage && !findings.world->scene.alarms.empty()) {
        addStoreyPlans(report, *findings.world, "Sound level",
                       formatPlain("All alarms at 1.5 m, with the doors shut. Each room gives its worst level in dBA. "
                                   "{} has every room.",
                                   referenceTo(ReportPart::Rooms)),
                       false, [&findings](Index storey) {
                           return soundMapSheet(findings.world, storey, {}, {.kind = MapKind::Level}, findings.levels,
                                                findings.coverage);
                       });
    }
}

void addVariations(ReportContent& report, const ReportFindings& findings) {
    constexpr Index kMostListed = 20;
    const std::string& own = findings.world->scene.documents.text.variations;
    const std::vector<std::string> departures = departuresOf(findings);
    startPart(report, ReportPart::Variations, 60);
    report.ownText(own);
    if (departures.empty()) {
        report.text(findings.coverage ? "The checks that were made found no departure from the rules."
                                      : "The alarm signal was not judged. The other checks found no departure.");
        return;
    }
    report.text("The checks found these departures from the rules. Each must be put right, or agreed as a variation.");
    for (const std::string& departure : std::span(departures).first(std::min(departures.size(), kMostListed))) {
        report.bullet(plainText(departure));
    }
    if (departures.size() > kMostListed) {
        report.text(formatPlain("The appendices have {} more.", departures.size() - kMostListed));
    }
    if (isBlank(own)) {
        report.text("No justification has been given for them.", {.text_colour = kFailColour, .is_bold = true});
    }
}

void addConclusions(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Conclusions);
    report.ownText(findings.world->scene.documents.text.conclusions);
    std::vector<PageRow> rows;
    for (const Answer& answer : answersOf(findings)) {
        rows.push_back({{answer.topic, answer.headline + '.'}, answer.grade == Grade::Fail});
    }
    report.table({{"Question", 1}, {"What the calculations show", 1.4, false, true}}, rows);
}

}  // namespace earshot
