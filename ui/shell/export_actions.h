#pragma once

#include <QMainWindow>
#include <QMenu>

#include "core/export/file_kind.h"
#include "ui/document/live_study.h"
#include "ui/features/drawing/active_tool.h"
#include "ui/report/report.h"
#include "ui/shell/building_view.h"
#include "ui/shell/workspaces.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {

/// Owns the actions that write the report, the drawings and the schedules, and export scaled plans, pictures and videos
/// of the 3D view, the devices, and inputs for FDS and CFAST.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// The parts of the main window that the exports take their content from.
    struct Sources {
        Document& document;
        const FloorMap& map;
        const LiveStudy& study;
        const ActiveTool& active_tool;
        BuildingView& view;
        Workspaces& workspaces;
    };

    ExportActions(const Sources& sources, QMainWindow& window);

    /// The action that asks for the report's details, and writes it.
    QAction* reportAction() const { return report_; }
    /// The actions that edit the documents' particulars, and write the report, the drawings and the schedules.
    const QList<QAction*>& documents() const { return documents_; }
    /// The actions that export a scaled plan, a picture, a video, the devices and the inputs of other fire models.
    const QList<QAction*>& exports() const { return exports_; }

private:
    // These are in export_actions_documents.cpp.
    void editDocuments();
    void report();
    /// Renders the project's viewpoints, and then shows the view as it was.
    std::vector<ViewPicture> viewPictures();
    void exportDrawings();
    void exportSchedules();
    void exportIfc();

    /// The fields in which a sheet's paper and scale are chosen.
    struct SheetFields {
        explicit SheetFields(FormDialog& dialog);
        PaperSize paperSize() const { return static_cast<PaperSize>(paper->currentIndex()); }
        int scaleDenominator() const { return static_cast<int>(scale->value()); }

        QComboBox* paper;
        QDoubleSpinBox* scale;
    };
    void exportPlan();
    void exportPicture();
    void exportVideo();
    void exportDevices();
    void exportFds();
    void exportCfast();
    void saveHandOff(const QString& title, const std::string& ending, const QString& filter,
                     std::optional<double> cell_m);
    /// Shows what an export has done, and its warnings, without stopping the window.
    void showSummary(const QString& title, std::string summary, const Problems& warnings);
    /// Asks for a file named after the scene.
    std::optional<std::filesystem::path> askFile(FileKind kind, const QString& title, const std::string& suffix,
                                                 const QString& filter);
    /// Calls `write`, and shows the path that it returns or the error that it throws.
    void writeAndReport(const std::function<std::optional<std::filesystem::path>()>& write);
    /// Asks for a file named after the scene, and calls `write`, which returns false if the user cancels.
    void save(FileKind kind, const QString& title, const std::string& suffix, const QString& filter,
              const std::function<bool(const std::filesystem::path&)>& write);

    Sources sources_;
    QMainWindow& window_;
    QAction* report_;
    QList<QAction*> documents_;
    QList<QAction*> exports_;
    QDialog* documents_dialog_ = nullptr;
};

}  // namespace earshot
