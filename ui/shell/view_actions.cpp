#include "ui/shell/view_actions.h"

#include "ui/shell/viewpoints/viewpoint_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/preferences.h"

namespace earshot {
namespace {

void addQualityMenu(QMenu& view_menu) {
    QMenu* menu = view_menu.addMenu(ViewActions::tr("&Quality"));
    menu->menuAction()->setObjectName("quality");
    menu->menuAction()->setStatusTip(ViewActions::tr("Choose between the looks and the speed of the 3D view"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](RenderQuality quality, const QString& name, const QString& text, const QString& tip) {
        QAction* action = group->addAction(makeAction(name, text, {}, menu));
        action->setStatusTip(tip);
        action->setCheckable(true);
        action->setChecked(quality == Preferences::instance().renderQuality());
        QObject::connect(action, &QAction::triggered, menu,
                         [quality] { Preferences::instance().setRenderQuality(quality); });
    };
    add(RenderQuality::Automatic, "quality-automatic", ViewActions::tr("&Automatic"),
        ViewActions::tr("High on a graphics card, and medium on a software driver"));
    add(RenderQuality::Low, "quality-low", ViewActions::tr("&Low"), ViewActions::tr("Plain shading, which is fastest"));
    add(RenderQuality::Medium, "quality-medium", ViewActions::tr("&Medium"),
        ViewActions::tr("Shadows and edges, with antialiasing while the picture is still"));
    add(RenderQuality::High, "quality-high", ViewActions::tr("&High"),
        ViewActions::tr("Shadows and edges, with antialiasing in every frame"));
    menu->addActions(group->actions());
}

}  // namespace

ViewActions::ViewActions(Document& document, BuildingView& view, QMenu& menu, QToolBar& toolbar)
    : QObject(&view),
      view_(view),
      plan_(makeAction("plan", tr("From abo&ve"), Qt::Key_0, this)),
      walls_(makeAction("full-walls", tr("Full-height &walls"), Qt::Key_4, this)),
      ghosts_(makeAction("ghost-storeys", tr("&Ghost other storeys"), {}, this)) {
    const auto add_mode = [this](StoreyMode mode, const QString& name, const QString& text, Qt::Key key) {
        QAction* action = modes_->addAction(makeAction(name, text, key, this));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, mode] {
            change([mode](ViewOptions& options) {
                options.mode = mode;
                options.is_plan = options.is_plan && mode == StoreyMode::One;
            });
        });
    };
    add_mode(StoreyMode::One, "one", tr("&One storey"), Qt::Key_1);
    add_mode(StoreyMode::All, "all", tr("&All storeys"), Qt::Key_2);
    add_mode(StoreyMode::Exploded, "apart", tr("Pulled apa&rt"), Qt::Key_3);

    plan_->setCheckable(true);
    walls_->setCheckable(true);
    connect(plan_, &QAction::triggered, this,
            [this](bool on) { change([on](ViewOptions& options) { options.is_plan = on; }); });
    connect(walls_, &QAction::triggered, this,
            [this](bool on) { change([on](ViewOptions& options) { options.full_walls = on; }); });
    ghosts_->setCheckable(true);
    ghosts_->setStatusTip(tr("Show one storey, with the others as faint outlines"));
    connect(ghosts_, &QAction::triggered, this,
            [this](bool on) { change([on](ViewOptions& options) { options.has_ghosts = on; }); });

    menu.addActions(modes_->actions());
    menu.addActions({ghosts_});
    menu.addSeparator();
    menu.addActions({plan_, walls_});
    addSectionMenu(menu);
    new ViewpointActions(document, view, menu);
    addQualityMenu(menu);
    toolbar.addActions(modes_->actions() << plan_);
    showIconsOnly(toolbar, modes_->actions() << plan_);
    connect(&view, &BuildingView::optionsChanged, this, &ViewActions::showOptions);
    showOptions();
}

void ViewActions::addSectionMenu(QMenu& view_menu) {
    constexpr double kStepM = 0.5;
    QMenu* menu = view_menu.addMenu(tr("Se&ction plane"));
    menu->menuAction()->setObjectName("section");
    menu->menuAction()->setStatusTip(tr("Cut through the building with a vertical plane"));
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, const QString& tip,
                         const std::function<void(SectionTool&)>& apply) {
        QAction* action = makeAction(name, text, key, this);
        action->setStatusTip(tip);
        connect(action, &QAction::triggered, this, [this, apply] { view_.changeSection(apply); });
        menu->addAction(action);
        return action;
    };
    const auto add_axis = [&](SectionAxis axis, const QString& name, const QString& text, const QString& tip) {
        section_axes_->addAction(add(name, text, {}, tip, [axis](SectionTool& section) { section.setAxis(axis); }))
            ->setCheckable(true);
    };
    add_axis(SectionAxis::None, "section-none", tr("&None"), tr("Show the whole building"));
    add_axis(SectionAxis::WestEast, "section-west-east", tr("&West to east"),
             tr("Cut along a line from west to east. Drag the blue frame to move it"));
    add_axis(SectionAxis::SouthNorth, "section-south-north", tr("&South to north"),
             tr("Cut along a line from south to north. Drag the blue frame to move it"));
    menu->addSeparator();
    section_moves_ = {
        add("section-more", tr("Cut away &more"), Qt::Key_BracketRight, tr("Move the plane into the building"),
            [](SectionTool& section) { section.advance(kStepM); }),
        add("section-less", tr("Cut away &less"), Qt::Key_BracketLeft, tr("Move the plane out of the building"),
            [](SectionTool& section) { section.advance(-kStepM); }),
        add("section-reverse", tr("&Reverse"), {}, tr("Cut away the other side of the plane"),
            [](SectionTool& section) { section.reverse(); })};
}

void ViewActions::isolateStorey() {
    change([](ViewOptions& options) {
        options.mode = options.is_plan || options.has_ghosts ? options.mode : StoreyMode::One;
    });
}

void ViewActions::change(const std::function<void(ViewOptions&)>& apply) {
    ViewOptions options = view_.options();
    apply(options);
    view_.setOptions(options);
}

void ViewActions::showOptions() {
    const ViewOptions& options = view_.options();
    plan_->setChecked(options.is_plan);
    walls_->setChecked(options.full_walls);
    ghosts_->setChecked(options.has_ghosts);
    section_axes_->actions().at(static_cast<int>(view_.section().axis()))->setChecked(true);
    for (QAction* action : std::as_const(section_moves_)) {
        action->setEnabled(view_.section().axis() != SectionAxis::None);
    }
    modes_->actions().at(static_cast<int>(options.is_plan ? StoreyMode::One : options.mode))->setChecked(true);
}

}  // namespace earshot
