#include "ui/report/report.h"

#include "core/assessment/study/input_hash.h"
#include "core/base/files.h"
#include "core/base/version.h"
#include "ui/report/issue_details.h"
#include "ui/report/sections/sections.h"

namespace earshot {
namespace {

DisplayUnits unitsOfReport(const ReportFindings& findings) {
    DisplayUnits units(findings.world->scene);
    for (Index i = 0; findings.study && i < findings.study->options.size(); ++i) {
        units.keepAsWritten(plainText(findings.study->options[i].option.name));
    }
    for (const DesignOption& one : findings.cases) {
        units.keepAsWritten(plainText(one.name));
    }
    return units;
}

}  // namespace

void requireReportable(const Documents& documents, const std::filesystem::path& path) {
    if (extensionOf(path) != ".pdf" && extensionOf(path) != ".odt") {
        throw InputError({"file", path.string()}, "A report's file must end in .pdf or .odt.");
    }
    // This tests that the folder is writable. The temporary file is removed without touching any file at `path`.
    const AtomicFile trial(path);
    logoOf(documents);
}

void writeReport(const ReportFindings& findings, const std::filesystem::path& path,
                 std::span<const ViewPicture> views) {
    const World& world = *findings.world;
    const std::string name = world.scene.title();
    ReportContent report(unitsOfReport(findings), chartTitle(name, "alarm audibility and egress"),
                         formatPlain("{} · Earshot {} · input {}{}{}", revisionStateOf(world).title(), programVersion(),
                                     inputHashOf(world), name.empty() ? "" : " · ", name));
    addSummary(report, findings);
    addDocumentControl(report, findings);
    addScope(report, findings, views);
    for (const auto add : {addSystemCategory, addStrategy,    addCriteria,      addScenarios,     addResults,
                           addVariations,     addConclusions, addLimits,        addRecord,        addChecklist,
                           addPlans,          addRooms,       addDevices,       addSystemSection, addUnalerted,
                           addEgress,         addFireSection, addEscapeSection, addAssumptions,   addReferences}) {
        add(report, findings);
    }
    writeFile(path, extensionOf(path) == ".odt" ? odtOf(report) : pdfOf(report));
}

}  // namespace earshot
