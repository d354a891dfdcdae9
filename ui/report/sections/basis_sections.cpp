// The parts of the report on the basis of its results, and on who answers for them.

#include "core/assessment/model_notes.h"
#include "core/assessment/study/input_hash.h"
#include "core/base/problem_groups.h"
#include "core/base/version.h"
#include "ui/report/sections/sections.h"

namespace earshot {

void addAssumptions(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Assumptions);
    if (findings.study && !isStudyOf(findings.study->plan, *findings.world)) {
        report.note(
            "These are what this version of Earshot takes. The runs in this report were made by other models, which "
            "may have taken other figures for the people and the fire.");
    }
    for (const AssumptionList& list : assumptionsOf(*findings.world)) {
        std::vector<PageRow> rows;
        rows.reserve(list.entries.size());
        for (const Assumption& entry : list.entries) {
            rows.push_back({{plainText(entry.topic), plainText(entry.figures),
                             entry.source.empty() ? QString() : report.cite(entry.source)},
                            false,
                            entry.topic.empty()});
        }
        report.heading(plainText(list.heading));
        report.table({{"Subject", 1.1}, {"Taken as", 2.9}, {"Source", 2.2}}, rows);
    }
}

void addLimits(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Limits);
    for (const std::string& limit : limitsOf(findings.world->scene)) {
        report.bullet(report.cite(limit));
    }
    Problems warnings = findings.world->problems;
    warnings.append(findings.coverage ? findings.coverage->warnings : Problems());
    warnings.append(findings.readings.warnings);
    for (const Problem& problem : findings.study ? findings.study->plan.warnings : std::vector<Problem>()) {
        if (problem.subject.kind == "option") {
            warnings.add(problem);
        }
    }
    if (!warnings.all().empty()) {
        report.heading("Warnings on this scene");
    }
    for (const auto& [warning, subjects] : groupedProblems(warnings.all())) {
        report.bullet(capitalised(formatPlain("{}: {}", subjects, warning.message)));
    }
}

void addRecord(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Record, 300);
    report.text(
        "The same version gives the same results from a scene with this input hash. The hash covers the building, "
        "its devices, occupants and settings, and the catalogue entries and sounds that it uses.");
    std::vector<PageRow> rows{{{"Program", formatPlain("Earshot {}", programVersion())}},
                              {{"Input hash", plainText(inputHashOf(*findings.world))}}};
    if (findings.coverage) {
        rows.push_back({{"Rules", plainText(findings.coverage->checklist->rules.fullName())}});
    }
    if (findings.study) {
        rows.push_back(
            {{"Study", formatPlain("{}, by Earshot {}", runsText(*findings.study), findings.study->plan.version)}});
    }
    report.table({{"", 1}, {"", 5}}, rows);
    const Documents& documents = findings.world->scene.documents;
    const QString tall(2, QChar::LineSeparator);
    report.table({{"Role", 1}, {"Name and qualification", 2.2}, {"Signature", 2}, {"Date", 1}},
                 {{{"Prepared by", plainText(documents.author), tall}},
                  {{"Checked by", plainText(documents.checker), tall}},
                  {{"Approved by", plainText(documents.approver), tall}}});
    report.note("These are predictions. They are an engineer's opinion only once they are signed.");
}

void addChecklist(ReportContent& report, const ReportFindings& findings) {
    const std::vector<ChecklistEntry> entries = checklistOf(*findings.world, findings.rules);
    startPart(report, ReportPart::Checklist, kInfinity);
    report.text(formatPlain(
        "The design is judged by the figures below, which stand in for the text of each code. The engineer confirms "
        "each set against the edition that applies. {}",
        checklistSummary(entries)));
    std::vector<PageRow> rows;
    for (Index i = 0; i < entries.size(); ++i) {
        const ChecklistEntry& entry = entries[i];
        rows.push_back({{entry.is_confirmed ? "☑ Yes" : "☐ No", plainText(entry.topic), plainText(entry.figures),
                         report.cite(entry.source)},
                        !entry.is_confirmed});
        if (i + 1 == entries.size() || entries[i + 1].code != entry.code) {
            report.heading(plainText(entry.code));
            report.table(
                {{"Confirmed", 0.85, false, true}, {"Subject", 1.2}, {"Taken as", 3}, {"Earshot's own source", 2.6}},
                std::exchange(rows, {}));
        }
    }
}

void addReferences(ReportContent& report, const ReportFindings& /*findings*/) {
    startPart(report, ReportPart::References);
    TextTable table{{"", ""}};
    for (const std::string& reference : report.references()) {
        table.rows.push_back({fmt::format("[{}]", table.rows.size() + 1), reference});
    }
    addTextTable(report, table, {1, 16});
}

}  // namespace earshot
