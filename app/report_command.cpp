#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/findings_options.h"
#include "ui/report/report.h"
#include "ui/shell/application.h"

namespace earshot {

namespace {

struct ReportOptions {
    FindingsOptions findings;
    std::string file;
};

int report(const SceneOptions& options, const ReportOptions& own) {
    const std::optional<ReportFindings> findings =
        computeFindings(options, own.findings, [&](const OutputGuard& guard) {
            requireReportable(options.project()->base.documents, own.file);
            guard.requireFile(own.file, FileKind::Report);
        });
    if (!findings) {
        return kExitBadInput;
    }
    drawWithoutDisplay([&, &found = *findings] { writeReport(found, own.file); });
    printWritten(*findings->world, std::array{std::filesystem::path(own.file)}, options);
    return kExitDone;
}

}  // namespace

Command addReportCommand(CLI::App& app, SceneOptions& options) {
    const auto own = std::make_shared<ReportOptions>();
    own->findings.is_for_report = true;
    CLI::App* parser =
        addSceneCommand(app, "report", "Write the report as PDF, or as editable OpenDocument text", options);
    parser->add_option("--out", own->file, "The file to write, ending in .pdf or .odt")->required()->type_name("FILE");
    addFindingsOptions(*parser, own->findings);
    parser->add_flag("--staffing", own->findings.staffing,
                     "Also find how many staff clear the compartment of the fire");
    parser->add_option("--client", own->findings.client, "Whom it is for, in place of the project's")
        ->type_name("TEXT");
    parser->add_option("--author", own->findings.author, "Who prepared it")->type_name("TEXT");
    parser->add_option("--reference", own->findings.reference, "Your reference for it")->type_name("TEXT");
    return {parser, [&options, own] { return report(options, *own); }};
}

}  // namespace earshot
