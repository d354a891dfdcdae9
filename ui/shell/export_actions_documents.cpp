// The members of ExportActions that make the documents to be issued.

#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/export/documents/ifc_file.h"
#include "ui/features/documents/documents_dialog.h"
#include "ui/report/drawings.h"
#include "ui/report/schedule_files.h"
#include "ui/shell/export_actions.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/progress_dialog.h"

namespace earshot {

void ExportActions::editDocuments() {
    if (documents_dialog_ == nullptr) {
        documents_dialog_ = new DocumentsDialog(sources_.document, &window_);
    }
    documents_dialog_->show();
    documents_dialog_->raise();
}

void ExportActions::report() {
    FormDialog dialog(&window_, tr("Report"));
    const auto add_line = [&dialog](const QString& label, const QString& name, const QString& text) {
        auto* line = new QLineEdit(text);
        dialog.add(label, name, line);
        return line;
    };
    Document& document = sources_.document;
    const Documents& saved = document.scene().documents;
    const QLineEdit* client = add_line(tr("For"), "report-client", toQt(saved.client));
    const QLineEdit* author =
        add_line(tr("By"), "report-author",
                 saved.author.empty() ? Preferences::store().value("author").toString() : toQt(saved.author));
    const QLineEdit* reference = add_line(tr("Reference"), "report-reference", toQt(saved.reference));
    QComboBox* format = makeChoice({tr("PDF, to issue"), tr("OpenDocument text, to edit")});
    dialog.add(tr("Format"), "report-format", format);
    FindingsRequest request{.file = document.path(), .is_for_report = true};
    const QDoubleSpinBox* runs = nullptr;
    if (sources_.study.isCurrent()) {
        request.study = *sources_.study.result();
        dialog.add(tr("Egress"), "report-study", makeLabel(tr("From the study of %1 runs").arg(request.study->runs())));
    } else {
        runs = dialog.addNumber(tr("Runs"), "report-runs", {0, kRunsRange.most}, "", kDefaultReportRuns);
        dialog.add({}, "report-study",
                   makeLabel(tr("No study is of the scene as it is now,\nso each design and scenario has these runs."),
                             "note"));
    }
    QCheckBox* staffing = nullptr;
    if (const auto& world = sources_.document.world(); world && world->safety && whyStaffingIsUnknown(*world).empty()) {
        staffing = new QCheckBox(tr("Find how many are needed, which takes minutes"));
        dialog.add(tr("Staff"), "report-staffing", staffing);
    }
    if (!dialog.ask()) {
        return;
    }
    if (staffing != nullptr && staffing->isChecked()) {
        request.staffing.emplace();
    }
    request.runs = runs != nullptr ? static_cast<Index>(runs->value()) : 0;
    Preferences::store().setValue("author", author->text());
    document.edit(tr("Set the report's details"), [&](Scene& scene) {
        scene.documents.client = normalisedText(client->text().toStdString());
        scene.documents.author = normalisedText(author->text().toStdString());
        scene.documents.reference = normalisedText(reference->text().toStdString());
    });
    request.project = document.sharedProject();
    const bool is_pdf = format->currentIndex() == 0;
    save(FileKind::Report, tr("Write the report"), is_pdf ? "-report.pdf" : "-report.odt",
         is_pdf ? tr("PDF (*.pdf)") : tr("OpenDocument text (*.odt)"), [&](const std::filesystem::path& path) {
             requireReportable(document.scene().documents, path);
             std::optional<ReportFindings> findings;
             const bool is_done = runWithProgress(&window_, tr("Working out the report…"),
                                                  [&, world = worldFactoryOf(document)](const StudyRunOptions& effort) {
                                                      findings = findingsOf(*world(), request, effort);
                                                  });
             if (is_done && findings) {
                 writeReport(*findings, path, viewPictures());
             }
             return is_done;
         });
}

std::vector<ViewPicture> ExportActions::viewPictures() {
    constexpr Index kMostViews = 6;
    BuildingView& view = sources_.view;
    std::vector<ViewPicture> pictures;
    if (view.viewpoints().empty()) {
        return pictures;
    }
    sources_.workspaces.enter(Workspace::View3d);
    if (!view.canUseViewpoints()) {
        return pictures;
    }
    const Viewpoint shown = view.viewpoint();
    for (const Viewpoint& one : std::span(view.viewpoints()).first(std::min(view.viewpoints().size(), kMostViews))) {
        view.showViewpoint(one);
        if (QImage image = view.picture({1600, 960}); !image.isNull()) {
            pictures.push_back({one.id, std::move(image)});
        }
    }
    view.showViewpoint(shown);
    return pictures;
}

void ExportActions::exportDrawings() {
    FormDialog dialog(&window_, tr("Drawings"));
    const SheetFields fields(dialog);
    fields.paper->setCurrentIndex(static_cast<int>(sources_.document.scene().documents.paper));
    if (!dialog.ask()) {
        return;
    }
    sources_.document.edit(tr("Set the drawing size"),
                           [&fields](Scene& scene) { scene.documents.paper = fields.paperSize(); });
    save(FileKind::Drawings, tr("Write the drawings"), "-drawings.pdf", tr("PDF (*.pdf)"),
         [&](const std::filesystem::path& path) {
             DrawingSet set;
             if (!runWithProgress(&window_, tr("Preparing the drawings…"),
                                  [&, world = worldFactoryOf(sources_.document)](const StudyRunOptions& effort) {
                                      set = drawingSetOf(world(), Threads(effort.threads));
                                  })) {
                 return false;
             }
             writeDrawings(set, path, fields.paperSize(), fields.scaleDenominator());
             if (!set.warnings.all().empty()) {
                 showSummary(tr("Drawings"), "The drawings were written.", set.warnings);
             }
             return true;
         });
}

void ExportActions::exportSchedules() {
    const auto path = askFile(FileKind::Schedules, tr("Write the schedules"), "-schedules.xlsx",
                              tr("A workbook, or a CSV file for each table if the name ends in .csv (*.xlsx *.csv)"));
    if (!path) {
        return;
    }
    writeAndReport([&, &chosen = *path]() -> std::optional<std::filesystem::path> {
        requireSchedulesPath(OutputGuard(sources_.document.project()), chosen);
        std::vector<Schedule> schedules;
        if (!runWithProgress(&window_, tr("Working out the schedules…"),
                             [&, world = worldFactoryOf(sources_.document)](const StudyRunOptions& effort) {
                                 const Threads threads(effort.threads);
                                 schedules = traceSchedules(*world(), effort.tracingOn(threads));
                             })) {
            return std::nullopt;
        }
        return writeSchedules(std::move(schedules), sources_.document.scene(), chosen).front();
    });
}

void ExportActions::exportIfc() {
    save(FileKind::IfcDevices, tr("Export the devices"), "-devices.ifc", tr("IFC (*.ifc)"),
         [this](const std::filesystem::path& path) {
             writeFile(path, devicesIfc(*worldFactoryOf(sources_.document)()));
             return true;
         });
}

}  // namespace earshot
