#pragma once

#include <map>

#include <QDockWidget>
#include <QMainWindow>

namespace earshot {

/// What the middle of the main window shows. Start is shown until a scene is open. The plan and the 3D view have the
/// same docks and tools.
enum class Workspace { Start, Plan, View3d, Study, Drill };

/// Returns whether a workspace is the plan or the 3D view.
inline bool isEditingView(Workspace workspace) {
    return workspace == Workspace::Plan || workspace == Workspace::View3d;
}

/// Switches the main window between workspaces, and remembers how the user has laid out the docks of each.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow& window) : QObject(&window), window_(window) {}

    /// Adds a hidden dock that holds a panel. `name` is its title, and also identifies it in the default and saved
    /// layouts, so it must not change.
    QDockWidget* addDock(const QString& name, QWidget* panel);
    const QList<QDockWidget*>& docks() const { return docks_; }
    /// Makes actions available only in some workspaces. Elsewhere they are hidden, but one that is on the window's
    /// toolbar is disabled instead, so that no button moves.
    void addActions(const std::vector<Workspace>& workspaces, const QList<QAction*>& actions) {
        actions_.emplace_back(workspaces, actions);
    }

    Workspace current() const { return current_; }
    /// Switches to a workspace, with its actions and its last dock layout.
    void enter(Workspace workspace);
    /// Puts the current workspace's docks in their default places.
    void resetLayout();

    /// Loads the dock layouts and the window's geometry from the user's settings.
    void loadLayouts();
    /// Saves the dock layouts and the window's geometry in the user's settings.
    void saveLayouts();

signals:
    /// The workspace has changed. It is emitted before the docks are rearranged.
    void entered();

private:
    QDockWidget* dockNamed(const QString& name) const;

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    std::vector<std::pair<std::vector<Workspace>, QList<QAction*>>> actions_;
    std::map<Workspace, QByteArray> layouts_;
    Workspace current_ = Workspace::Start;
};

}  // namespace earshot
