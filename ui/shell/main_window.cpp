#include "ui/shell/main_window.h"

#include <QCloseEvent>
#include <QFile>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

#include "core/acoustics/caveat.h"
#include "core/base/version.h"
#include "core/formats/model_file.h"
#include "core/formats/source_file.h"
#include "ui/features/alarms/coverage_panel.h"
#include "ui/features/drawing/selection_actions.h"
#include "ui/features/project/case_selector.h"
#include "ui/features/project/filter_actions.h"
#include "ui/features/run/run_panel.h"
#include "ui/forms/file_dialogs.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/inspector_panel.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/results_panel.h"
#include "ui/shell/start_page.h"
#include "ui/shell/theme.h"
#include "ui/shell/view_actions.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

std::optional<std::filesystem::path> droppedFile(const QMimeData& data) {
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 && urls[0].isLocalFile()
               ? std::optional(QFile::encodeName(urls[0].toLocalFile()).toStdString())
               : std::nullopt;
}

/// Calls `work`, and returns the actions that it adds to these menus and toolbars.
QList<QAction*> actionsAddedTo(const QList<QWidget*>& holders, const std::function<void()>& work) {
    const auto gather = [&holders] {
        QList<QAction*> all;
        for (const QWidget* holder : holders) {
            all << holder->actions();
        }
        return all;
    };
    const QList<QAction*> before = gather();
    work();
    QList<QAction*> added = gather();
    added.removeIf([&before](const QAction* action) { return before.contains(action); });
    return added;
}

}  // namespace

MainWindow::MainWindow()
    : view_(new BuildingView(active_tool_, floor_map_, fire_, run_)),
      plan_(new PlanView(active_tool_, floor_map_, run_)),
      library_(new LibraryPanel(document_)),
      inspector_(new InspectorPanel(document_, map_, run_)),
      results_(new ResultsPanel(document_)),
      run_panel_(new RunPanel(document_, run_)),
      coverage_panel_(new CoveragePanel(document_, coverage_, map_)) {
    drawing_bar_ = new DrawingBar(document_, active_tool_.context().options);
    draw_actions_ = new DrawActions(active_tool_, *drawing_bar_, *this);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setAcceptDrops(true);
    addProjectDocks();
    addInspectorDocks();
    addResultsDock();
    addDrillDock();
    QWidget* study_page = makeStudyPage();
    addMenus();
    addVerdictStrip();

    // In the order of Workspace. The drill has the page of the simulation.
    pages_->addWidget(makeStartPage(*file_actions_));
    pages_->addWidget(plan_);
    pages_->addWidget(view_);
    pages_->addWidget(study_page);
    setCentralWidget(stacked({drawing_bar_, pages_}));
    centralWidget()->layout()->setSpacing(0);
    drawing_bar_->hide();

    connect(workspaces_, &Workspaces::entered, this, &MainWindow::showWorkspace);
    connect(&document_, &Document::opened, this, [this] {
        const bool has_rooms =
            std::ranges::any_of(document_.scene().storeys, [](const Storey& storey) { return !storey.rooms.empty(); });
        workspaces_->enter(has_rooms && workspaces_->current() != Workspace::Draw ? Workspace::Simulate
                                                                                  : Workspace::Draw);
    });
    connect(&document_, &Document::sceneChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::editRefused, this, [this](const QString& cause) {
        statusBar()->showMessage(tr("Nothing was changed. %1").arg(inShownUnits(cause)), 20000);
    });
    connect(&document_, &Document::saved, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    addStatusBar();
    workspaces_->enter(Workspace::Start);
    showTitle();
    resize(QSize(1560, 940).boundedTo(screen()->availableSize() * 0.97));
}

MainWindow::~MainWindow() {
    // The widgets refer to the members above, so they must go first.
    qDeleteAll(workspaces_->docks());
    delete menuBar()->cornerWidget();
    delete verdicts_;
    delete centralWidget();
    delete draw_actions_;
    delete file_actions_;
}

void MainWindow::addMenus() {
    QToolBar* toolbar = addToolBar(tr("Toolbar"));
    toolbar->setObjectName("toolbar");
    toolbar->setMovable(false);
    toolbar->setIconSize({18, 18});
    toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolbar->toggleViewAction()->setVisible(false);
    addFileActions(*menuBar()->addMenu(tr("&File")), *toolbar);
    QMenu* edit_menu = menuBar()->addMenu(tr("&Edit"));
    QMenu* add_menu = menuBar()->addMenu(tr("&Add"));
    QMenu* draw_menu = menuBar()->addMenu(tr("&Draw"));
    QMenu* view_menu = menuBar()->addMenu(tr("&View"));
    const auto* selection_actions = new SelectionActions(active_tool_, *draw_actions_, *edit_menu, *toolbar);
    QAction* drill = addWorkspaceActions(*view_menu, *toolbar);
    addAddMenu(*add_menu, *toolbar);

    draw_actions_->addTo(*draw_menu, *view_menu, *toolbar);
    workspaces_->addActions({Workspace::Draw, Workspace::Simulate},
                            draw_actions_->all() + selection_actions->planActions());
    workspaces_->addActions({Workspace::Simulate}, actionsAddedTo({view_menu, toolbar}, [&] {
                                auto* views = new ViewActions(document_, *view_, *view_menu, *toolbar);
                                connect(draw_actions_, &DrawActions::storeyChosen, views, [this, views] {
                                    view_->isVisible() ? views->isolateStorey() : plan_->setFocus();
                                });
                            }));
    addZoomActions(*view_menu, *toolbar);
    draw_actions_->cancel_gesture = [this] { return view_->tool().cancelAiming(); };
    connect(draw_actions_, &DrawActions::planRequested, this, [this] { workspaces_->enter(Workspace::Draw); });
    connect(draw_actions_, &DrawActions::underlayAdded, plan_, &PlanView::fit);
    edit_menu->addAction(coverage_panel_->suggestAction());
    addFilterActions(document_, *view_menu);
    addLookActions(*view_menu);

    addRunButtons(*toolbar, drill);
    menuBar()->addMenu(tr("&Run"))->addActions(run_panel_->runActions());
    menuBar()->addMenu(results_->menu())->setEnabled(false);
    connect(&document_, &Document::opened, this, [this] { results_->menu()->menuAction()->setEnabled(true); });
    QMenu* help_menu = menuBar()->addMenu(tr("&Help"));
    QAction* search = makeAction("search", tr("&Search…"), Qt::CTRL | Qt::Key_K, this);
    connect(search, &QAction::triggered, this, &MainWindow::showCommandSearch);
    help_menu->addAction(search);
    help_menu
        ->addAction(tr("&Tutorial"), QKeySequence::HelpContents, this,
                    [this] { showManual(*this, "docs/tutorial.md"); })
        ->setObjectName("tutorial");
    help_menu->addAction(tr("&Manual"), this, [this] { showManual(*this, "README.md"); });
    help_menu->addAction(tr("&About Earshot"), this, &MainWindow::showAbout);

    auto* cases = new QWidget(menuBar());
    auto* row = new QHBoxLayout(cases);
    row->setContentsMargins(0, 2, 8, 0);
    row->setSpacing(16);
    auto* search_button = new QToolButton;
    search_button->setDefaultAction(search);
    search_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    search_button->setStyleSheet("padding: 1px 4px");
    row->addWidget(search_button);
    for (const VariantKind& kind : kVariantKinds) {
        row->addWidget(new CaseSelector(document_, kind));
    }
    menuBar()->setCornerWidget(cases);
}

// The button of the drill is on the right, so that nothing shifts when it appears.
void MainWindow::addRunButtons(QToolBar& toolbar, QAction* drill) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolbar.addWidget(space);
    auto* drill_button = new QToolButton;
    drill_button->setDefaultAction(drill);
    drill_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto show_if_used = [this, holder = toolbar.addWidget(drill_button)] {
        const Scene& scene = document_.scene();
        holder->setVisible(workspaces_->current() == Workspace::Drill || !scene.earthquakes.empty() ||
                           !scene.triggers.empty() || !scene.extinguishers.empty());
    };
    connect(&document_, &Document::sceneChanged, this, show_if_used);
    connect(workspaces_, &Workspaces::entered, this, show_if_used);
    show_if_used();
    toolbar.addAction(run_panel_->runActions().front());
    toolbar.widgetForAction(run_panel_->runActions().front())->setObjectName("play");
}

void MainWindow::addZoomActions(QMenu& menu, QToolBar& toolbar) {
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, double factor) {
        QAction* action = makeAction(name, text, key, this);
        connect(action, &QAction::triggered, this, [this, factor] {
            const auto apply = [factor](auto* view) { factor > 0 ? view->zoom(factor) : view->fit(); };
            plan_->isVisible() ? apply(plan_) : apply(view_);
        });
        return action;
    };
    const QList<QAction*> actions{add("zoom-in", tr("Zoom &in"), {}, 1.4),
                                  add("zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut, 1 / 1.4),
                                  add("fit", tr("&Fit"), Qt::Key_F, 0)};
    actions.front()->setShortcuts({QKeySequence(QKeySequence::ZoomIn), Qt::CTRL | Qt::Key_Equal});
    menu.addActions(actions);
    toolbar.addAction(actions.back());
    showIconsOnly(toolbar, {actions.back()});
    workspaces_->addActions({Workspace::Draw, Workspace::Simulate}, actions);
}

void MainWindow::addFileActions(QMenu& menu, QToolBar& toolbar) {
    file_actions_ = new FileActions(document_, *this, menu, toolbar);
    connect(file_actions_, &FileActions::imported, this, [this] { workspaces_->enter(Workspace::Draw); });
    const auto* outputs = new ExportActions({document_, floor_map_, study_, active_tool_, *view_, *workspaces_}, *this);
    menu.addSeparator();
    menu.addAction(outputs->reportAction());
    toolbar.addAction(outputs->reportAction());
    showIconsOnly(toolbar, {outputs->reportAction()});
    QMenu* exports = menu.addMenu(icon("export"), tr("&Export"));
    exports->addActions(outputs->exports());
    exports->addAction(coverage_panel_->exportAction());
    exports->addActions(run_panel_->exportActions());
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);
}

QAction* MainWindow::addWorkspaceActions(QMenu& menu, QToolBar& toolbar) {
    auto* group = new QActionGroup(this);
    group->setEnabled(false);
    for (const auto& [workspace, action] :
         {std::pair{Workspace::Draw, makeAction("draw", tr("&Plan"), Qt::CTRL | Qt::Key_1, this)},
          {Workspace::Simulate, makeAction("simulate", tr("&3D"), Qt::CTRL | Qt::Key_2, this)},
          {Workspace::Study, makeAction("study", tr("St&udy"), Qt::CTRL | Qt::Key_3, this)},
          {Workspace::Drill, makeAction("drill", tr("D&rill"), Qt::CTRL | Qt::Key_4, this)}}) {
        group->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, own = workspace] { workspaces_->enter(own); });
        connect(workspaces_, &Workspaces::entered, action, [this, group, own = workspace, button = action] {
            group->setEnabled(true);
            button->setChecked(workspaces_->current() == own);
        });
    }
    menu.addActions(group->actions());
    menu.addSeparator();
    toolbar.addSeparator();
    toolbar.addActions(group->actions().first(3));
    toolbar.addSeparator();
    return group->actions().back();
}

void MainWindow::addLookActions(QMenu& menu) {
    menu.addSeparator();
    QAction* feet = menu.addAction(tr("Feet a&nd inches"), this, [this](bool is_on) {
        const UnitSystem units = is_on ? UnitSystem::Imperial : UnitSystem::Metric;
        Preferences::setUnitsOfNewProjects(units);
        document_.edit(tr("Change units"), [units](Scene& scene) { assign(scene, &Scene::units, units); });
    });
    QAction* dark = menu.addAction(tr("Dar&k theme"), this, [](bool is_on) {
        Preferences::instance().setDark(is_on);
        applyTheme();
    });
    for (const auto& [action, name] : {std::pair{feet, "feet"}, {dark, "dark"}}) {
        action->setObjectName(name);
        action->setCheckable(true);
    }
    dark->setChecked(Preferences::instance().isDark());
    feet->setEnabled(false);
    connect(&document_, &Document::sceneChanged, feet, [this, feet] {
        feet->setEnabled(true);
        feet->setChecked(document_.scene().units == UnitSystem::Imperial);
    });
    QMenu* panels = menu.addMenu(tr("Pan&els"));
    panels->setEnabled(false);
    connect(workspaces_, &Workspaces::entered, panels, [panels] { panels->setEnabled(true); });
    for (QDockWidget* dock : workspaces_->docks()) {
        panels->addAction(dock->toggleViewAction());
    }
    panels->addSeparator();
    panels->addAction(tr("&Reset the layout"), workspaces_, &Workspaces::resetLayout);
}

void MainWindow::showWorkspace() {
    active_tool_.cancel();
    drawing_bar_->setVisible(isEditingView(workspaces_->current()));
    if (!isEditingView(workspaces_->current())) {
        emit active_tool_.finished();
    }
    const bool is_drill = workspaces_->current() == Workspace::Drill;
    pages_->setCurrentIndex(static_cast<int>(is_drill ? Workspace::Simulate : workspaces_->current()));
    if (!is_drill && run_.drill() != nullptr) {
        run_.reset();
    }
    verdicts_->show();
    results_->enlargeAction()->setChecked(false);
}

void MainWindow::enterEditingView() {
    workspaces_->enter(isEditingView(workspaces_->current()) ? workspaces_->current() : Workspace::Simulate);
}

void MainWindow::openScene(const std::filesystem::path& path) {
    file_actions_->open(path);
}

void MainWindow::openAnyFile(const std::filesystem::path& path) {
    const QString ending = toQtPath(path.extension()).toLower();
    const bool is_picture = QStringList{".png", ".jpg", ".jpeg", ".pdf"}.contains(ending);
    // A model that is dropped on an open scene is more likely furniture than a building.
    if (isSourceFile(path) && !(isModelFile(path) && document_.isOpen())) {
        file_actions_->importFile(path);
        return;
    }
    if (!is_picture && (ending == ".json" || !isModelFile(path))) {
        if (file_actions_->mayClose()) {
            openScene(path);
        }
        return;
    }
    if (!document_.isOpen()) {
        file_actions_->create();
    }
    workspaces_->enter(Workspace::Draw);
    is_picture ? draw_actions_->addUnderlay(path) : library_->addModel(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    // If a move were accepted, the program that it comes from might delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(droppedFile(*event->mimeData()).has_value());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const std::optional<std::filesystem::path> file = droppedFile(*event->mimeData())) {
        // Opening is deferred, so that a dialog does not block the program that the file was dragged from.
        QTimer::singleShot(0, this, [this, path = *file] { openAnyFile(path); });
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    typing_->commit();
    event->setAccepted(file_actions_->mayClose());
    if (event->isAccepted()) {
        workspaces_->saveLayouts();
    }
}

void MainWindow::showTitle() {
    // Qt reads [*] in a title as the place for the mark of unsaved work, and [*][*] as the text itself.
    const QString file = toQtPath(document_.path().filename()).replace("[*]", "[*][*]");
    setWindowTitle(document_.isOpen() ? (file.isEmpty() ? tr("Untitled") : file) + "[*] – Earshot" : "Earshot[*]");
    setWindowModified(document_.isModified());
}

void MainWindow::showProblem(const Problem& problem) {
    const std::optional<Item> item = itemNamed(document_.scene(), problem.subject);
    // Only the plan shows a building that has errors, and marks the place of a fault.
    if (problem.place || !item || (item->kind != ItemKind::Alarm && item->kind != ItemKind::Group)) {
        workspaces_->enter(Workspace::Draw);
    }
    plan_->jumpTo(item.value_or(Item{}),
                  problem.place ? std::optional(Vec2{(*problem.place)[0], (*problem.place)[1]}) : std::nullopt);
}

void MainWindow::showSpot(const ProbePoint& probe) {
    workspaces_->enter(Workspace::Simulate);
    run_.selectPerson(kNone);
    document_.select({});
    document_.setProbe(probe);
    view_->jumpTo(probe);
}

void MainWindow::showAbout() {
    QMessageBox::about(
        this, tr("About Earshot"),
        tr("<h3>Earshot %1</h3><p>Will everyone in this building notice the alarm, and get out in time?</p><p>%2</p>"
           "<p>Free software under the GNU General Public License, version 3 or later, with no warranty.</p>")
            .arg(toQt(programVersion()), toQt(caveatOf(document_.scene().settings.acoustics))));
}

}  // namespace earshot
