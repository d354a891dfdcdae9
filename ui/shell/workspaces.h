#pragma once

#include <map>

#include <QDockWidget>
#include <QMainWindow>

namespace earshot {

enum class Workspace { Start, Draw, Simulate, Study, Drill };

/// Gives each way of working its own docks and actions, and remembers how the user has laid them out.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow& window) : QObject(&window), window_(window) {}

    /// `name` is the dock's in the usual layouts and in the remembered ones, so it never changes.
    QDockWidget* addDock(const QString& name, QWidget* panel);
    const QList<QDockWidget*>& docks() const { return docks_; }
    /// They are shown, and their shortcuts work, only there.
    void addActions(Workspace workspace, const QList<QAction*>& actions) { actions_[workspace] << actions; }

    Workspace current() const { return current_; }
    void enter(Workspace workspace);
    /// Puts the present one's docks in their usual places.
    void resetLayout();

    /// These keep the layouts, and the window's size and place, between starts.
    void recall();
    void remember();

signals:
    void entered();

private:
    QDockWidget* dockNamed(const QString& name) const;

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    std::map<Workspace, QList<QAction*>> actions_;
    std::map<Workspace, QByteArray> layouts_;
    Workspace current_ = Workspace::Start;
};

}  // namespace earshot
