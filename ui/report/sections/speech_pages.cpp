// The report's part on the intelligibility of a voice alarm.

#include "core/acoustics/propagation/reverberation.h"
#include "core/acoustics/speech/sti.h"
#include "core/building/compile.h"
#include "core/project/editing/items.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sheets/plan_sheet.h"

namespace earshot {
namespace {

PageRow intelligibilityRow(const World& world, const Coverage& coverage, Index room, const SpeechVerdict& speech,
                           const RoomAlertCounts& people) {
    const bool is_measured =
        !coverage.check(room).is_stair && sceneRoomOf(world.scene, world.building().rooms[room]).reverberation_s;
    return {{plainText(coverage.check(room).id),
             formatPlain("{:.2f}{}", midFrequencyOf(coverage.checklist->reverberation_s.at(room)),
                         is_measured ? ", measured" : ""),
             formatPlain("{:.2f}", roundedDownSti(speech.mean_sti)),
             formatPlain("{:.2f}", roundedDownSti(speech.least_sti)),
             formatPlain("{:.0f}%", std::floor(100 * speech.share_passing + 1e-9)),
             capitalised(plainText(resultText(speech))),
             people.people > 0 ? formatPlain("{}/{}", people.understand, people.people) : QString()},
            !speech.passed()};
}

void addStiPlans(ReportContent& report, const ReportFindings& findings) {
    const SheetLayout layout = layOutPlan(*findings.world);
    for (const Index storey : findings.stis.empty() ? std::vector<Index>() : storeysUpward(findings.world->scene)) {
        PlanSheet sheet = soundMapSheet(findings.world, storey, layout, {.kind = MapKind::Sti}, findings.stis, {});
        sheet.note = "STI for normal hearing at 1.5 m, with all alarms sounding and the doors shut.";
        report.add(block::Sheet{layout.size_px, [sheet](QPainter& painter) { paintSheet(painter, sheet); }});
    }
}

}  // namespace

void addSpeechPages(ReportContent& report, const ReportFindings& findings, const Coverage& coverage) {
    const World& world = *findings.world;
    const std::vector<RoomAlertCounts> people = peopleByRoom(world, coverage, findings.alerted);
    std::vector<PageRow> rows;
    for (const Index room : worstFirst(coverage)) {
        if (const std::optional<SpeechVerdict>& speech = coverage.rooms[room].speech) {
            rows.push_back(intelligibilityRow(world, coverage, room, *speech, people[room]));
        }
    }
    if (rows.empty()) {
        return;
    }
    const SpeechRules rules = coverage.checklist->speechRules();
    report.heading("Intelligibility of the voice alarm");
    report.text(
        formatPlain("Each room is one acoustically distinguishable space. One that needs speech must have {}, for "
                    "normal hearing and with every door shut.",
                    speechRulesText(rules)));
    if (!findings.alerted.empty()) {
        report.text(
            formatPlain("By their own hearing, {} of the {} occupants drawn with seed {} would understand the message "
                        "where they start. The rest take it for a tone, if they hear it.",
                        std::ranges::count(findings.alerted, true, &AlarmResponse::understands),
                        findings.alerted.size(), world.scene.settings.seed));
    }
    addSourceNote(report, rules.source);
    report.note(formatPlain("T30 is the mean at 500 Hz and 1 kHz. Positions is the share that have an STI of {:g}.",
                            rules.least_sti));
    report.table({{"Room", 2.5},
                  {"T30 (s)", 1.4, true},
                  {"Mean STI", 1, true},
                  {"Least STI", 1, true},
                  {"Positions", 1, true},
                  {"Result", 2, false, true},
                  {"Understand", 1.2, true}},
                 rows);
    addStiPlans(report, findings);
}

}  // namespace earshot
