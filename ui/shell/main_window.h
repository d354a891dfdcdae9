#pragma once

#include <QDockWidget>
#include <QMainWindow>

#include "ui/panels/typing_guard.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/view_actions.h"

namespace earshot {

class CoveragePanel;
class PopulationPanel;
class RunPanel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void openScene(const std::filesystem::path& path);

    Document& document() { return document_; }
    LiveCoverage& coverage() { return coverage_; }
    LiveMap& map() { return map_; }
    LiveRun& run() { return run_; }
    LiveCrowdMap& crowdMap() { return crowd_map_; }
    BuildingView& view() { return *view_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addSideDocks();
    void addBottomDocks();
    void addFileActions(QMenu& menu, QToolBar& toolbar);
    void addStatusBar();

    void showTitle();
    void showSubject(const Subject& subject);
    void showSpot(const Spot& spot);
    void showAbout();

    Document document_;
    LiveCoverage coverage_{document_};
    LiveMap map_{document_, coverage_};
    LiveRun run_{document_};
    LiveCrowdMap crowd_map_{run_};

    BuildingView* view_;
    ViewActions* view_actions_ = nullptr;
    FileActions* file_actions_ = nullptr;
    TypingGuard* typing_ = new TypingGuard(*this);
    PopulationPanel* population_;
    RunPanel* run_panel_;
    CoveragePanel* coverage_panel_;
    QList<QDockWidget*> docks_;
};

}  // namespace earshot
