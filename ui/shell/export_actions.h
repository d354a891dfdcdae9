#pragma once

#include <QMainWindow>
#include <QMenu>

#include "core/export/file_kind.h"
#include "ui/document/live_study.h"
#include "ui/features/drawing/active_tool.h"
#include "ui/shell/building_view.h"
#include "ui/shell/workspaces.h"

namespace earshot {

/// Owns the actions that write the PDF report, and export scaled plans, pictures and videos of the 3D view, the
/// devices, and inputs for FDS and CFAST.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// The parts of the main window that the exports take their content from.
    struct Sources {
        const Document& document;
        const FloorMap& map;
        const LiveStudy& study;
        const ActiveTool& active_tool;
        BuildingView& view;
        Workspaces& workspaces;
    };

    ExportActions(const Sources& sources, QMainWindow& window);

    /// The action that asks for the report's details, and writes it.
    QAction* reportAction() const { return report_; }
    /// The actions that export a scaled plan, a picture, a video, the devices and the inputs of other fire models.
    const QList<QAction*>& exports() const { return exports_; }

private:
    void report();
    void exportPlan();
    void exportPicture();
    void exportVideo();
    void exportDevices();
    void exportFds();
    void exportCfast();
    void saveHandOff(const QString& title, const std::string& ending, const QString& filter,
                     std::optional<double> cell_m);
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
    QList<QAction*> exports_;
};

}  // namespace earshot
