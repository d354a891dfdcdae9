#include "ui/shell/export_actions.h"

#include <QBuffer>
#include <QMessageBox>
#include <QStatusBar>

#include "core/base/files.h"
#include "core/export/device_files.h"
#include "core/export/hand_off/hand_off.h"
#include "ui/forms/file_dialogs.h"
#include "ui/report/sheets/plan_sheet.h"
#include "ui/shell/video_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/progress_dialog.h"

namespace earshot {

ExportActions::ExportActions(const Sources& sources, QMainWindow& window)
    : QObject(&window),
      sources_(sources),
      window_(window),
      report_(makeAction("report", tr("Re&port…"), Qt::CTRL | Qt::Key_P, this)) {
    connect(report_, &QAction::triggered, this, &ExportActions::report);
    const auto action_for = [this](const QString& text, const char* name, void (ExportActions::*work)()) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    documents_ = {action_for(tr("&Documents and revisions…"), "edit-documents", &ExportActions::editDocuments), report_,
                  action_for(tr("Dra&wings…"), "export-drawings", &ExportActions::exportDrawings),
                  action_for(tr("Sc&hedules…"), "export-schedules", &ExportActions::exportSchedules)};
    exports_ = {action_for(tr("Scaled plan…"), "export-plan", &ExportActions::exportPlan),
                action_for(tr("Picture of the 3D view…"), "export-picture", &ExportActions::exportPicture),
                action_for(tr("Video of the 3D view…"), "export-video", &ExportActions::exportVideo),
                action_for(tr("Devices as DXF or CSV…"), "export-devices", &ExportActions::exportDevices),
                action_for(tr("Devices as IFC…"), "export-ifc", &ExportActions::exportIfc),
                action_for(tr("FDS input…"), "export-fds", &ExportActions::exportFds),
                action_for(tr("CFAST input…"), "export-cfast", &ExportActions::exportCfast)};
    findChild<QAction*>("export-video")->setStatusTip(tr("Record the run or an orbit of the building as an MP4 file"));
    for (QAction* action : exports_ + documents_) {
        action->setEnabled(false);
        connect(&sources.document, &Document::worldChanged, action, [action] { action->setEnabled(true); });
    }
}

std::optional<std::filesystem::path> ExportActions::askFile(FileKind kind, const QString& title,
                                                            const std::string& suffix, const QString& filter) {
    const std::filesystem::path& scene = sources_.document.path();
    const std::string stem = scene.empty() ? "untitled" : scene.stem().string();
    return askFileToSave(&window_, sources_.document, kind, title, scene.parent_path() / (stem + suffix), filter);
}

void ExportActions::writeAndReport(const std::function<std::optional<std::filesystem::path>()>& write) {
    tryOrShowError(&window_, tr("The file was not written."), [&] {
        if (const std::optional<std::filesystem::path> written = write()) {
            window_.statusBar()->showMessage(tr("Wrote %1").arg(toQtPath(*written)), 10000);
        }
    });
}

void ExportActions::save(FileKind kind, const QString& title, const std::string& suffix, const QString& filter,
                         const std::function<bool(const std::filesystem::path&)>& write) {
    if (const auto path = askFile(kind, title, suffix, filter)) {
        writeAndReport([&] { return write(*path) ? path : std::nullopt; });
    }
}

ExportActions::SheetFields::SheetFields(FormDialog& dialog) : paper(makeChoice()) {
    for (Index size = 0; size < Names<PaperSize>::kNames.size(); ++size) {
        paper->addItem(labelOf(static_cast<PaperSize>(size)));
    }
    dialog.add(tr("Paper"), "plan-paper", paper);
    scale = dialog.addNumber(tr("Scale"), "plan-scale", {0, kPlanScaleRange.most}, "", 0);
    scale->setPrefix("1:");
    scale->setSingleStep(50);
    scale->setSpecialValueText(tr("To fit"));
}

void ExportActions::exportPlan() {
    FormDialog dialog(&window_, tr("Scaled plan, with the map that is shown"));
    QComboBox* storey = makeChoice(idsOf(sources_.document.scene().storeys));
    storey->setCurrentIndex(static_cast<int>(sources_.active_tool.storey()));
    dialog.add(tr("Storey"), "plan-storey", storey);
    const SheetFields fields(dialog);
    if (storey->currentIndex() < 0 || !dialog.ask()) {
        return;
    }
    save(FileKind::Figure, tr("Export the plan"), "-plan.pdf", tr("Plans (*.pdf *.svg *.png)"),
         [&](const std::filesystem::path& path) {
             const std::shared_ptr<const World> world = worldFactoryOf(sources_.document)();
             if (!sources_.map.sound().isCurrent() || !sources_.map.hasCaughtUp()) {
                 throw InputError({"map"}, "It is still being worked out. Pause any run, and try again in a moment.");
             }
             const Audibility& shown = *sources_.map.sound().audibility();
             const auto chosen = static_cast<Index>(storey->currentIndex());
             const SheetLayout layout = layOutPlan(*world, fields.paperSize(), fields.scaleDenominator());
             const bool is_judged = shown.assessment && shown.choice.failed == kNone;
             PlanSheet sheet = soundMapSheet(world, chosen, layout, shown.choice, shown.grids,
                                             is_judged ? shown.assessment->coverage : std::nullopt);
             if (const FireMap* fire = sources_.map.fire(); fire != nullptr && chosen < fire->grids.size()) {
                 sheet = fireMapSheet(*fire, chosen, layout);
             } else if (const SystemAssessment* system = sources_.map.system(); system != nullptr && system->kind) {
                 sheet = systemMapSheet(world, chosen, layout, *system->kind, system->grids, system->check.detection);
             } else if (!sources_.map.isOfSound() && chosen < sources_.map.grids().size()) {
                 sheet = {world,
                          chosen,
                          layout,
                          sources_.map.grids()[chosen],
                          sources_.map.scale(),
                          {},
                          tr("One run, with seed %1.").arg(world->scene.settings.seed)};
             }
             exportSheet(sheet, path);
             return true;
         });
}

void ExportActions::exportPicture() {
    constexpr Range kSideRangePx{16, 16000};
    sources_.workspaces.enter(Workspace::View3d);
    FormDialog dialog(&window_, tr("Picture of the 3D view"));
    const QDoubleSpinBox* width = dialog.addNumber(tr("Width in pixels"), "picture-width", kSideRangePx, "", 3000);
    const QDoubleSpinBox* height = dialog.addNumber(tr("Height in pixels"), "picture-height", kSideRangePx, "",
                                                    3000.0 * sources_.view.height() / sources_.view.width());
    if (!dialog.ask()) {
        return;
    }
    save(FileKind::Picture, tr("Export the picture"), "-view.png", tr("Pictures (*.png *.jpg)"),
         [&](const std::filesystem::path& path) {
             const std::string ending = extensionOf(path);
             if (ending != ".png" && ending != ".jpg" && ending != ".jpeg") {
                 throw InputError({"file", path.string()}, "A picture's file must end in .png or .jpg.");
             }
             const QImage picture = sources_.view.picture(QSizeF(width->value(), height->value()).toSize());
             QBuffer out;
             if (picture.isNull() ||
                 !picture.save(&out, ending == ".png" ? "PNG" : "JPEG", ending == ".png" ? -1 : 92)) {
                 throw InputError({"3D view"},
                                  "It could not be drawn. It needs OpenGL, and memory for a picture of that size.");
             }
             writeFile(path, out.data().toStdString());
             return true;
         });
}

void ExportActions::exportVideo() {
    sources_.workspaces.enter(Workspace::View3d);
    const std::optional<VideoOptions> video = askVideoOptions(window_, sources_.view);
    if (!video) {
        return;
    }
    if (const auto path = askFile(FileKind::Video, tr("Export the video"), "-video.mp4", tr("Videos (*.mp4)"))) {
        writeAndReport([&] { return writeVideo(window_, sources_.view, *video, *path); });
    }
}

void ExportActions::exportDevices() {
    save(FileKind::Devices, tr("Export the devices"), "-devices.dxf", tr("Drawings and tables (*.dxf *.csv)"),
         [this](const std::filesystem::path& path) {
             earshot::exportDevices(*worldFactoryOf(sources_.document)(), path);
             return true;
         });
}

void ExportActions::exportFds() {
    FormDialog dialog(&window_, tr("FDS input"));
    QDoubleSpinBox* cell = dialog.addNumber(tr("Cell size in mm"), "fds-cell", {0, 1000 * kFdsCellRangeM.most}, "", 0);
    cell->setSingleStep(50);
    cell->setSpecialValueText(tr("To suit the fire"));
    if (dialog.ask()) {
        saveHandOff(
            tr("Export the FDS input"), ".fds", tr("FDS inputs (*.fds)"),
            cell->value() > 0 ? std::optional(std::max(cell->value() / 1000, kFdsCellRangeM.least)) : std::nullopt);
    }
}

void ExportActions::exportCfast() {
    saveHandOff(tr("Export the CFAST input"), ".in", tr("CFAST inputs (*.in)"), {});
}

void ExportActions::showSummary(const QString& title, std::string summary, const Problems& warnings) {
    for (const Problem& warning : warnings.all()) {
        summary += "\n\n" + toText(warning);
    }
    auto* box =
        new QMessageBox(QMessageBox::Information, title, QString::fromStdString(summary), QMessageBox::Ok, &window_);
    box->setObjectName("hand-off-summary");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

void ExportActions::saveHandOff(const QString& title, const std::string& ending, const QString& filter,
                                std::optional<double> cell_m) {
    save(handOffKindOf("input" + ending), title, ending, filter, [&](const std::filesystem::path& path) {
        if (extensionOf(path) != ending) {
            throw InputError({"file", path.string()}, "It must end in " + ending + ".");
        }
        // The document's own loaders may be used only on its baking thread.
        Library library = openLibrary();
        library.catalogue = std::make_shared<const Catalogue>(sources_.document.installed());
        HandOff made;
        if (!runWithProgress(&window_, tr("Working out the input…"),
                             [&, scene = sources_.document.scene()](const StudyRunOptions& /*effort*/) {
                                 made = handOffOf(scene, library, path, {cell_m});
                             })) {
            return false;
        }
        writeFile(path, made.text);
        showSummary(title, made.summary, made.warnings);
        return true;
    });
}

}  // namespace earshot
