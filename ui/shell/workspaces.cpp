#include "ui/shell/workspaces.h"

#include <QAction>
#include <QLayout>

#include "ui/widgets/preferences.h"

namespace earshot {

namespace {

/// Docks that share one place, as tabs. The first is in front.
struct DockStack {
    Qt::DockWidgetArea area;
    QStringList names;
    /// The stack's width and its relative height; for a stack at the bottom, its height in pixels.
    QSize size;
};

/// A layout that was saved for another set of docks is not restored.
constexpr int kLayoutVersion = 3;

constexpr std::array kWorkspacesWithDocks{Workspace::View3d, Workspace::Study, Workspace::Drill};

std::vector<DockStack> defaultLayout(Workspace workspace) {
    if (workspace == Workspace::Study || workspace == Workspace::Drill) {
        return {{Qt::LeftDockWidgetArea, {workspace == Workspace::Study ? "Study" : "Drill"}, {310, 1000}}};
    }
    return {{Qt::LeftDockWidgetArea, {"Project", "Library"}, {290, 1000}},
            {Qt::LeftDockWidgetArea, {"Display"}, {290, 1}},
            {Qt::RightDockWidgetArea, {"Inspector"}, {370, 1000}},
            {Qt::BottomDockWidgetArea, {"Results"}, {0, 220}}};
}

/// The workspace whose layout of docks another one uses.
Workspace layoutOf(Workspace workspace) {
    return isEditingView(workspace) ? Workspace::View3d : workspace;
}

QString settingFor(Workspace workspace) {
    if (isEditingView(workspace)) {
        return "simulate-layout";
    }
    return workspace == Workspace::Study ? "study-layout" : "drill-layout";
}

bool isOnToolbarOf(const QMainWindow& window, const QAction& action) {
    return std::ranges::any_of(action.associatedObjects(), [&window](const QObject* holder) {
        return holder->inherits("QToolBar") && holder->parent() == &window;
    });
}

}  // namespace

QDockWidget* Workspaces::addDock(const QString& name, QWidget* panel) {
    auto* dock = new QDockWidget(name, &window_);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->hide();
    docks_ << dock;
    return dock;
}

QDockWidget* Workspaces::dockNamed(const QString& name) const {
    return *std::ranges::find(docks_, name, &QDockWidget::objectName);
}

void Workspaces::enter(Workspace workspace) {
    const Workspace before = std::exchange(current_, workspace);
    for (const auto& [owners, actions] : actions_) {
        const bool is_available = std::ranges::count(owners, workspace) > 0;
        for (QAction* action : actions) {
            isOnToolbarOf(window_, *action) ? action->setEnabled(is_available) : action->setVisible(is_available);
        }
    }
    if (before == workspace) {
        return;
    }
    layouts_[layoutOf(before)] = window_.saveState(kLayoutVersion);
    emit entered();
    if (layoutOf(before) != layoutOf(workspace)) {
        resetLayout();
        window_.restoreState(layouts_[layoutOf(workspace)], kLayoutVersion);
    }
}

void Workspaces::resetLayout() {
    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
    }
    if (current_ == Workspace::Start) {
        return;
    }
    // Part of the way through, the docks need more room than they will, and the window would grow to give it.
    window_.layout()->setEnabled(false);
    const std::vector<DockStack> stacks = defaultLayout(current_);
    std::map<Qt::DockWidgetArea, QDockWidget*> last_in;
    for (const DockStack& stack : stacks) {
        QDockWidget* front = last_in[stack.area] = dockNamed(stack.names.front());
        for (const QString& name : stack.names) {
            window_.addDockWidget(stack.area, dockNamed(name));
            if (dockNamed(name) != front) {
                window_.tabifyDockWidget(front, dockNamed(name));
            }
            dockNamed(name)->show();
        }
        front->raise();
    }
    // The rest wait, hidden, where the View menu will bring them back.
    std::vector<DockStack> all;
    for (const Workspace workspace : kWorkspacesWithDocks) {
        std::ranges::copy(defaultLayout(workspace), std::back_inserter(all));
    }
    for (const DockStack& stack : all) {
        for (const QString& name : stack.names) {
            if (window_.dockWidgetArea(dockNamed(name)) == Qt::NoDockWidgetArea) {
                window_.addDockWidget(stack.area, dockNamed(name));
                if (const auto [last, is_first] = last_in.emplace(stack.area, dockNamed(name)); !is_first) {
                    window_.tabifyDockWidget(last->second, dockNamed(name));
                }
                dockNamed(name)->hide();
            }
        }
    }
    window_.layout()->setEnabled(true);
    QList<QDockWidget*> fronts;
    QList<int> heights;
    for (const DockStack& stack : stacks) {
        fronts << dockNamed(stack.names.front());
        heights << stack.size.height();
        fronts.back()->raise();
        if (stack.area != Qt::BottomDockWidgetArea) {
            window_.resizeDocks({fronts.back()}, {stack.size.width()}, Qt::Horizontal);
        }
    }
    window_.resizeDocks(fronts, heights, Qt::Vertical);
}

void Workspaces::loadLayouts() {
    const QSettings store = Preferences::store();
    window_.restoreGeometry(store.value("geometry").toByteArray());
    for (const Workspace workspace : kWorkspacesWithDocks) {
        layouts_[workspace] = store.value(settingFor(workspace)).toByteArray();
    }
}

void Workspaces::saveLayouts() {
    layouts_[layoutOf(current_)] = window_.saveState(kLayoutVersion);
    QSettings store = Preferences::store();
    store.setValue("geometry", window_.saveGeometry());
    for (const Workspace workspace : kWorkspacesWithDocks) {
        store.setValue(settingFor(workspace), layouts_[workspace]);
    }
}

}  // namespace earshot
