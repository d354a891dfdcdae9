// The report's first two pages.

#include "core/acoustics/caveat.h"
#include "core/occupants/decision/emotion.h"
#include "ui/report/issue_details.h"
#include "ui/report/sections/sections.h"

namespace earshot {

void addSummary(ReportContent& report, const ReportFindings& findings) {
    const World& world = *findings.world;
    const Documents& documents = world.scene.documents;
    if (const QImage logo = logoOf(documents); !logo.isNull()) {
        report.add(block::Logo{logo, QSizeF(logo.size()).scaled(220, 48, Qt::KeepAspectRatio)});
    }
    report.text("Alarm audibility and egress", {.size_px = 13, .text_colour = kAccent, .is_bold = true});
    report.text(world.scene.name.empty() ? "Untitled building" : plainText(world.scene.name),
                {.size_px = 24, .is_bold = true, .max_lines = 2});
    if (const CaseId& shown = world.scene.case_id; !shown.isBase()) {
        report.text(formatPlain("Design '{}', in the scenario '{}'", shown.design, shown.scenario),
                    {.size_px = 13, .max_lines = 2});
    }
    const RevisionState revision = revisionStateOf(world);
    QStringList credits{plainText(revision.title()), dateOfIssue(revision)};
    for (const auto& [label, text] :
         {std::pair{"For", documents.client}, {"By", documents.author}, {"Reference", documents.reference}}) {
        if (!plainText(text).isEmpty()) {
            credits << formatPlain("{} {}", label, text);
        }
    }
    report.text(credits.join(" · "), {.text_colour = kMutedForeground, .max_lines = 2});
    for (const Answer& answer : answersOf(findings)) {
        report.conclusionBox(answer.topic, answer.headline, answer.detail,
                             answer.grade ? gradeColour(*answer.grade) : kMutedForeground);
    }
    report.heading("How far to trust this");
    report.text(formatPlain(
        "These are predictions from the assumptions in {}, within the limits in {}. {} {} {} {} Brackets give 95% "
        "confidence intervals, which cover only the variation between runs.",
        referenceTo(ReportPart::Assumptions), referenceTo(ReportPart::Limits),
        checklistSummary(checklistOf(world, findings.rules)), caveatOf(world.scene.settings.acoustics),
        smokeCaveatOf(world.scene, world.hazards.get()), emotionCaveatOf(world.scene)));
}

void addDocumentControl(ReportContent& report, const ReportFindings& findings) {
    const Documents& documents = findings.world->scene.documents;
    const RevisionState revision = revisionStateOf(*findings.world);
    report.add(block::KeepTogether{kInfinity});
    report.heading("Document control");
    TextTable job{{"", ""},
                  {{"Building", findings.world->scene.name},
                   {"Address", documents.address},
                   {"Client", documents.client},
                   {"Issued by", documents.organisation},
                   {"Reference", documents.reference},
                   {"Status", revision.current != nullptr ? revision.title() : revision.title() + "; not issued"}}};
    std::erase_if(job.rows, [](const std::vector<std::string>& row) { return row[1].empty(); });
    addTextTable(report, job, {1, 5});
    TextTable issues{{"Revision", "Date", "Purpose", "Prepared by", "Checked by", "Input hash"}};
    for (const Revision& one : documents.revisions) {
        issues.rows.push_back({one.name, one.date, one.purpose, one.author, one.checker, one.input_hash});
    }
    addTextTable(report, issues, {0.8, 1.05, 2.4, 1.3, 1.3, 1.6});
    if (const std::string changes = revision.summary(); !changes.empty()) {
        report.text(formatPlain(
            "{}{}", changes, revision.changes.empty() ? "" : " " + referenceTo(ReportPart::Devices) + " lists them."));
    }
    report.heading("Contents");
    report.add(block::Contents{});
}

}  // namespace earshot
