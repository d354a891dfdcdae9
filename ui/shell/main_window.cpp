#include "ui/shell/main_window.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QStatusBar>

#include "core/acoustics/caveat.h"
#include "core/base/version.h"
#include "core/scene/hazard_lists.h"
#include "ui/panels/alarm_panel.h"
#include "ui/panels/behaviour_panel.h"
#include "ui/panels/coverage_panel.h"
#include "ui/panels/cues_panel.h"
#include "ui/panels/decision_panel.h"
#include "ui/panels/display_panel.h"
#include "ui/panels/doors_panel.h"
#include "ui/panels/failure_panel.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/hazards_panel.h"
#include "ui/panels/person_panel.h"
#include "ui/panels/places_panel.h"
#include "ui/panels/point_panel.h"
#include "ui/panels/population_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/readings_panel.h"
#include "ui/panels/room_panel.h"
#include "ui/panels/run_panel.h"
#include "ui/panels/senses_panel.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/smoke_panel.h"
#include "ui/shell/edit_actions.h"

namespace earshot {
namespace {

QScrollArea* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setMinimumWidth(270);
    return area;
}

/// The storey that a room, door or stair is on, or kNone.
Index storeyOf(const Scene& scene, const Subject& subject) {
    if (const Index stair = indexOf(scene.stairs, subject.id); subject.kind == Table<Stair>::kKind && stair != kNone) {
        return scene.findStorey(scene.stairs[stair].bottom);
    }
    for (Index s = 0; s < scene.storeys.size(); ++s) {
        if ((subject.kind == Table<Room>::kKind && indexOf(scene.storeys[s].rooms, subject.id) != kNone) ||
            (subject.kind == Table<Door>::kKind && indexOf(scene.storeys[s].doors, subject.id) != kNone)) {
            return s;
        }
    }
    return kNone;
}

}  // namespace

MainWindow::MainWindow()
    : view_(new BuildingView(document_, map_, crowd_map_, run_)),
      population_(new PopulationPanel(document_, map_)),
      run_panel_(new RunPanel(document_, run_)),
      coverage_panel_(new CoveragePanel(document_, coverage_, map_)) {
    setCentralWidget(view_);
    addSideDocks();
    addBottomDocks();

    QToolBar* toolbar = addToolBar(tr("Toolbar"));
    toolbar->setMovable(false);
    toolbar->setIconSize({18, 18});
    toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolbar->toggleViewAction()->setVisible(false);
    addFileActions(*menuBar()->addMenu(tr("&File")), *toolbar);
    QMenu* edit_menu = menuBar()->addMenu(tr("&Edit"));
    addEditActions(document_, *view_, *edit_menu, *toolbar, *statusBar());
    edit_menu->addAction(coverage_panel_->suggestAction());
    QMenu* view_menu = menuBar()->addMenu(tr("&View"));
    view_actions_ = new ViewActions(document_, *view_, *view_menu, *toolbar);
    view_menu->addSeparator();
    for (QDockWidget* dock : std::as_const(docks_)) {
        view_menu->addAction(dock->toggleViewAction());
    }
    toolbar->addSeparator();
    toolbar->addAction(run_panel_->runActions().front());
    toolbar->widgetForAction(run_panel_->runActions().front())->setObjectName("play");
    menuBar()->addMenu(tr("&Run"))->addActions(run_panel_->runActions());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Earshot"), this, &MainWindow::showAbout);
    addStatusBar();

    connect(&document_, &Document::sceneChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::saved, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();
    // Until the layout has run, tabbed docks count side by side toward the least width.
    layout()->activate();
    resize(QSize(1560, 940).boundedTo(screen()->availableSize() * 0.97));
}

MainWindow::~MainWindow() {
    // The widgets refer to the members above, so they must go first.
    qDeleteAll(docks_);
    delete view_;
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

void MainWindow::addSideDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    auto* display_panel = new DisplayPanel(map_, crowd_map_);
    QDockWidget* display = addDock(tr("Display"), display_panel, Qt::LeftDockWidgetArea);
    QDockWidget* alarm = addDock(tr("Alarm"), scrolling(new AlarmPanel(document_)), Qt::LeftDockWidgetArea);
    QDockWidget* room = addDock(tr("Room"), scrolling(new RoomPanel(document_)), Qt::LeftDockWidgetArea);
    QDockWidget* population = addDock(tr("Population"), scrolling(population_), Qt::RightDockWidgetArea);
    QDockWidget* point = addDock(tr("Point"), scrolling(new PointPanel(document_, map_)), Qt::RightDockWidgetArea);
    QDockWidget* settings = addDock(tr("Settings"), scrolling(new SettingsPanel(document_)), Qt::RightDockWidgetArea);
    auto* behaviour_panel = new BehaviourPanel(document_);
    QDockWidget* behaviour = addDock(tr("Behaviour"), scrolling(behaviour_panel), Qt::RightDockWidgetArea);
    auto* senses_panel = new SensesPanel(document_);
    QDockWidget* senses = addDock(tr("Senses"), scrolling(senses_panel), Qt::RightDockWidgetArea);
    auto* hazards_panel = new HazardsPanel(document_);
    QScrollArea* hazards_area = scrolling(hazards_panel);
    QDockWidget* hazards = addDock(tr("Hazards"), hazards_area, Qt::LeftDockWidgetArea);
    auto* person_panel = new PersonPanel(document_, run_);
    QDockWidget* person = addDock(tr("Person"), scrolling(person_panel), Qt::LeftDockWidgetArea);
    QDockWidget* places = addDock(tr("Places"), scrolling(new PlacesPanel(document_)), Qt::LeftDockWidgetArea);
    for (QDockWidget* dock : {hazards, room, person, places}) {
        tabifyDockWidget(alarm, dock);
    }
    tabifyDockWidget(population, behaviour);
    tabifyDockWidget(behaviour, senses);
    tabifyDockWidget(senses, point);
    tabifyDockWidget(point, settings);
    alarm->raise();
    population->raise();
    resizeDocks({alarm, population}, {310, 350}, Qt::Horizontal);
    resizeDocks({display, alarm}, {1, 1000}, Qt::Vertical);

    connect(display_panel, &DisplayPanel::colouringChosen, view_, &BuildingView::setColouring);
    connect(display_panel, &DisplayPanel::pathsChosen, view_, &BuildingView::setPaths);
    connect(display_panel, &DisplayPanel::overlaysChosen, view_, &BuildingView::setOverlays);
    connect(person_panel, &PersonPanel::viewpointChosen, view_, &BuildingView::setViewpoint);
    connect(senses_panel, &SensesPanel::groupChosen, population_, &PopulationPanel::selectGroup);
    connect(population_, &PopulationPanel::groupSelected, senses_panel, &SensesPanel::selectGroup);
    connect(hazards_panel, &HazardsPanel::sectionWanted, this, [hazards, hazards_area](QWidget* section) {
        hazards->raise();
        hazards_area->ensureWidgetVisible(section);
    });
    connect(behaviour_panel, &BehaviourPanel::groupChosen, population_, &PopulationPanel::selectGroup);
    connect(population_, &PopulationPanel::groupSelected, behaviour_panel, &BehaviourPanel::selectGroup);
    connect(&run_, &LiveRun::personSelected, this, [this, person] {
        if (run_.selectedPerson() != kNone) {
            person->raise();
        }
    });
    connect(&document_, &Document::selectionChanged, this, [this, alarm] {
        if (document_.selectedAlarm() != kNone) {
            alarm->raise();
        }
    });
    connect(&document_, &Document::spotChanged, this, [this, room, point, places, hazards] {
        // Someone who is adding places or hazards keeps that panel in front.
        if (document_.spot() && places->visibleRegion().isEmpty() && hazards->visibleRegion().isEmpty()) {
            room->raise();
            point->raise();
        }
    });
}

void MainWindow::addBottomDocks() {
    auto* readings_panel = new ReadingsPanel(document_);
    auto* problems_panel = new ProblemsPanel(document_, coverage_);
    QDockWidget* rooms = addDock(tr("Coverage"), coverage_panel_, Qt::BottomDockWidgetArea);
    QDockWidget* run = addDock(tr("Run"), run_panel_, Qt::BottomDockWidgetArea);
    QDockWidget* failures = addDock(tr("If one fails"), new FailurePanel(coverage_, map_), Qt::BottomDockWidgetArea);
    QDockWidget* readings = addDock(tr("Readings"), readings_panel, Qt::BottomDockWidgetArea);
    QDockWidget* problems = addDock(tr("Problems"), problems_panel, Qt::BottomDockWidgetArea);
    QDockWidget* doors = addDock(tr("Doors"), new DoorsPanel(document_, run_), Qt::BottomDockWidgetArea);
    QDockWidget* smoke = addDock(tr("Smoke"), new SmokePanel(run_), Qt::BottomDockWidgetArea);
    QDockWidget* cues = addDock(tr("First cues"), new CuesPanel(document_, run_), Qt::BottomDockWidgetArea);
    QDockWidget* decisions = addDock(tr("Decisions"), new DecisionPanel(document_, run_), Qt::BottomDockWidgetArea);
    for (QDockWidget* dock : {run, smoke, cues, decisions, doors, failures, readings, problems}) {
        tabifyDockWidget(rooms, dock);
    }
    rooms->raise();
    resizeDocks({rooms}, {220}, Qt::Vertical);

    connect(coverage_panel_, &CoveragePanel::roomChosen, this, &MainWindow::showSpot);
    connect(coverage_panel_->suggestAction(), &QAction::triggered, rooms, &QDockWidget::raise);
    connect(run_panel_->runActions().front(), &QAction::triggered, run, &QDockWidget::raise);
    connect(readings_panel, &ReadingsPanel::readingChosen, this, &MainWindow::showSpot);
    connect(problems_panel, &ProblemsPanel::chosen, this, &MainWindow::showSubject);
    connect(problems_panel, &ProblemsPanel::countChanged, this, [this, problems](int count) {
        problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        if (document_.world() && document_.world()->problems.hasErrors()) {
            problems->show();
            problems->raise();
        }
    });
}

void MainWindow::addFileActions(QMenu& menu, QToolBar& toolbar) {
    file_actions_ = new FileActions(document_, *this, menu, toolbar);
    QMenu* exports = menu.addMenu(icon("export"), tr("&Export"));
    exports->addAction(coverage_panel_->exportAction());
    exports->addActions(run_panel_->exportActions());
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);
}

void MainWindow::addStatusBar() {
    QLabel* caveat = makeLabel({}, "caveat");
    const auto show_caveat = [this, caveat] {
        const bool is_refining = document_.world() && !document_.world()->isFinal();
        const Scene& scene = document_.scene();
        const QString smoke = !scene.fires.empty() && !scene.fds ? tr(" Smoke: a screening model.") : QString();
        caveat->setText(is_refining ? tr("These levels are a draft. Refining…")
                                    : toQt(caveatOf(scene.settings.acoustics)) + smoke);
    };
    connect(&document_, &Document::worldChanged, this, show_caveat);
    show_caveat();
    statusBar()->addPermanentWidget(caveat);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->showMessage(tr("Open a scene to begin (Ctrl+O)."));
    connect(view_, &BuildingView::hovered, this, [this](const QString& description) {
        if (document_.world()) {
            const QString hint = view_->options().is_plan ? tr("Drag to pan, scroll to zoom.")
                                                          : tr("Drag to orbit, right-drag to pan, scroll to zoom.");
            statusBar()->showMessage(description.isEmpty() ? hint : description);
        }
    });
    connect(view_, &Viewport::failed, this, [this](const QString& cause) {
        statusBar()->showMessage(tr("The graphics driver refused a shader: %1").arg(cause.simplified()));
    });
    connect(&document_, &Document::opened, this, [this] {
        statusBar()->showMessage(
            tr("Drag an alarm, click a door or a person, or click a floor to ask what is heard there."));
    });
    connect(&document_, &Document::saved, this,
            [this] { statusBar()->showMessage(tr("Saved %1").arg(toQtPath(document_.path())), 4000); });
}

void MainWindow::openScene(const std::filesystem::path& path) {
    file_actions_->open(path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    typing_->commit();
    event->setAccepted(file_actions_->mayClose());
}

void MainWindow::showTitle() {
    // Qt reads [*] in a title as the place for the mark of unsaved work, and [*][*] as the text itself.
    const QString file = toQtPath(document_.path().filename()).replace("[*]", "[*][*]");
    setWindowTitle(file.isEmpty() ? "Earshot[*]" : file + " [*]– Earshot");
    setWindowModified(document_.isModified());
}

void MainWindow::showSubject(const Subject& subject) {
    const Scene& scene = document_.scene();
    if (subject.kind == Table<Alarm>::kKind) {
        document_.selectAlarm(indexOf(scene.alarms, subject.id));
    } else if (const Index group = indexOf(scene.groups, subject.id);
               subject.kind == Table<Group>::kKind && group != kNone) {
        population_->selectGroup(group);
    } else if (const Index storey = storeyOf(scene, subject); storey != kNone) {
        view_actions_->showStorey(storey);
    }
    withHazard(scene, subject, [&](const auto&) { document_.selectHazard(subject); });
}

void MainWindow::showSpot(const Spot& spot) {
    document_.selectAlarm(kNone);
    document_.setSpot(spot);
    view_->jumpTo(spot);
}

void MainWindow::showAbout() {
    QMessageBox::about(
        this, tr("About Earshot"),
        tr("<h3>Earshot %1</h3><p>Will everyone in this building notice the alarm, and get out in time?</p><p>%2</p>"
           "<p>Free software under the GNU General Public License, version 3 or later, with no warranty.</p>")
            .arg(toQt(programVersion()), toQt(caveatOf(document_.scene().settings.acoustics))));
}

}  // namespace earshot
