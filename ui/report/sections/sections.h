#pragma once

#include <fmt/format.h>

#include "core/assessment/study/study_text.h"
#include "core/export/documents/rule_checklist.h"
#include "ui/report/report.h"
#include "ui/report/report_content.h"
#include "ui/widgets/charts/study_charts.h"

namespace earshot {

// The sections of the report. This header is private to its module.

/// Formats text with fmt and passes it through plainText(). Unlike QString::arg(), it is safe for user text that
/// contains "%1".
template <class... Arguments>
QString formatPlain(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return plainText(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Formats a level rounded down to 0.1 dB, with a true minus sign. A level that is not finite gives "silent".
std::string decibelText(double level_db, bool is_signed = false);
/// States what a rule set asks of the sound and of strobes, as a list of clauses.
std::string requirementsText(const RuleSet& rules);
/// States what the rules ask of detectors and call points, as a list of clauses.
std::string detectionRulesText(const DetectionRequirements& requirements);

/// The sections of the body and then the appendices, in their order.
enum class ReportPart : std::uint8_t {
    Scope,
    System,
    Strategy,
    Criteria,
    Scenarios,
    Results,
    Variations,
    Conclusions,
    Limits,
    Record,
    Checklist,
    Plans,
    Rooms,
    Devices,
    Detection,
    Unalerted,
    Study,
    Fire,
    Escape,
    Assumptions,
    References
};
/// Returns how the text refers to a part, as in "section 3" or "Appendix B".
std::string referenceTo(ReportPart part);
/// Starts a part, on a new page unless this one has `room_px` left below its title.
void startPart(ReportContent& report, ReportPart part, double room_px = 120);

/// Names the design and the scenario of the scene that is reported on.
std::string caseNameOf(const Scene& scene);

/// Adds a table of text. Each column has a relative width, and those from `first_number` are aligned to the right.
void addTextTable(ReportContent& report, const TextTable& table, const std::vector<double>& widths,
                  Index first_number = kNone);
/// Adds a note of where some figures come from.
void addSourceNote(ReportContent& report, const std::string& source);
/// Adds a chart with its label and note.
void addChart(ReportContent& report, const NamedChart& chart);

/// One of the questions that the report answers, and its answer.
struct Answer {
    QString topic;
    QString headline;
    QString detail;
    /// This is empty if the question was not assessed.
    std::optional<Grade> grade{};
};
/// Returns the answers on the scene, with the worst grade first, and then any on its other designs and scenarios.
std::vector<Answer> answersOf(const ReportFindings& findings);

/// Adds the front page: the job, the answers, and how far to trust them.
void addSummary(ReportContent& report, const ReportFindings& findings);
/// Adds the page with the particulars of the job, the revision table and the table of contents.
void addDocumentControl(ReportContent& report, const ReportFindings& findings);

/// Each adds a section of the body, which opens with the engineer's own text.
void addScope(ReportContent& report, const ReportFindings& findings, std::span<const ViewPicture> views);
void addSystemCategory(ReportContent& report, const ReportFindings& findings);
void addStrategy(ReportContent& report, const ReportFindings& findings);
void addCriteria(ReportContent& report, const ReportFindings& findings);
void addScenarios(ReportContent& report, const ReportFindings& findings);
void addResults(ReportContent& report, const ReportFindings& findings);
void addVariations(ReportContent& report, const ReportFindings& findings);
void addConclusions(ReportContent& report, const ReportFindings& findings);

/// Each adds a part on the basis of the results, and on who answers for them.
void addLimits(ReportContent& report, const ReportFindings& findings);
void addRecord(ReportContent& report, const ReportFindings& findings);
void addChecklist(ReportContent& report, const ReportFindings& findings);
void addAssumptions(ReportContent& report, const ReportFindings& findings);
void addReferences(ReportContent& report, const ReportFindings& findings);

/// Adds the appendix with a scaled plan of each storey.
void addPlans(ReportContent& report, const ReportFindings& findings);
/// Adds the appendix that checks each room against the audibility rules and compares any meter readings.
void addRooms(ReportContent& report, const ReportFindings& findings);
/// Adds that appendix's part on speech, with a plan of the STI for each storey, if any room has speech.
void addSpeechPages(ReportContent& report, const ReportFindings& findings, const Coverage& coverage);
/// Adds the schedule of alarms, detectors and call points.
void addDevices(ReportContent& report, const ReportFindings& findings);
/// Adds the appendix on the rest of the alarm system: detection, zones, cause and effect, circuits, single failures and
/// products.
void addSystemSection(ReportContent& report, const ReportFindings& findings);
/// Adds that appendix's part on detectors and call points.
void addDetectionPages(ReportContent& report, const DetectionCheck& check);
/// Adds the appendix that lists the occupants who do not hear the alarm or wake, and why.
void addUnalerted(ReportContent& report, const ReportFindings& findings);
/// Adds the appendix on the evacuation study: verdicts, egress times, pre-movement times and charts.
void addEgress(ReportContent& report, const ReportFindings& findings);
/// Adds the tables of compartments, refuges and evacuation lifts.
void addShelterTables(ReportContent& report, const World& world);
/// Adds the results for the compartment of the fire, and the number of staff that it needs.
void addCompartmentResults(ReportContent& report, const ReportFindings& findings);
/// Adds the appendix on the fire: ASET, RSET and margin with their plans for each scenario, the times of detectors and
/// failures, and the charts of the probes and the HRR.
void addFireSection(ReportContent& report, const ReportFindings& findings);
/// Adds the appendix on the means of escape: the plans with their worst paths, the exits, the stairs and the rooms.
void addEscapeSection(ReportContent& report, const ReportFindings& findings);

}  // namespace earshot
