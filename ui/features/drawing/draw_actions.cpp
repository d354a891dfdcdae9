#include "ui/features/drawing/draw_actions.h"

#include "core/import/underlays.h"
#include "core/project/editing/names.h"
#include "core/project/editing/storeys.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {

DrawActions::DrawActions(Document& document, PlanView& plan, DrawingBar& bar)
    : QObject(&plan), document_(document), plan_(plan), bar_(bar), storeys_(makeChoice()) {
    addTool("pick", tr("&Select"), Qt::Key_V, makeSelectTool);
    addTool("rectangle", tr("&Room"), Qt::Key_R, makeRectangleTool);
    addTool("polygon", tr("&Polygon"), Qt::Key_P, makePolygonTool);
    addTool("wall", tr("&Wall"), Qt::Key_W, makeWallTool);
    addTool("door", tr("&Door"), Qt::Key_D, makeDoorTool);
    addTool("exit", tr("&Exit"), Qt::Key_E, makeExitTool);
    addTool("stair", tr("S&tair"), Qt::Key_S, makeStairTool);
    addTool("measure", tr("&Measure"), Qt::Key_M, makeMeasureTool);
    addTool("scale", tr("S&cale underlay"), Qt::Key_C, makeScaleTool);
    tools_->actions().front()->setIcon(icon("select"));
    addStoreyActions();
    plan.addAction(add("escape", tr("Cancel"), Qt::Key_Escape, [this] { escape(); }));

    storeys_->setObjectName("plan-storeys");
    storeys_->setToolTip(tr("The storey to draw on (Page Up, Page Down)"));
    storeys_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    storeys_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    storeys_->setMaximumWidth(130);
    connect(storeys_, &QComboBox::activated, this, [this](int row) {
        const std::vector<Index> order = storeysUpward(document_.scene());
        goToStorey(order.at(order.size() - 1 - static_cast<Index>(row)));
    });
    connect(&plan, &PlanView::finished, tools_->actions().front(), &QAction::trigger);
    connect(&plan, &PlanView::storeyChanged, this, &DrawActions::showStoreys);
    connect(&document, &Document::sceneChanged, this, &DrawActions::showStoreys);
    connect(&bar, &DrawingBar::changed, this, [this] {
        plan_.cancel();
        plan_.setFocus();
    });
    tools_->actions().front()->trigger();
}

QAction* DrawActions::add(const QString& name, const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& work) {
    all_ << makeAction(name, text, shortcut, this);
    connect(all_.back(), &QAction::triggered, this, work);
    return all_.back();
}

void DrawActions::addTool(const QString& name, const QString& text, Qt::Key key,
                          std::unique_ptr<PlanTool> (*make)(PlanContext&)) {
    tools_
        ->addAction(add(name, text, key,
                        [this, name, make] {
                            plan_.setTool(make(plan_.context()));
                            plan_.setFocus();
                            bar_.showFor(name);
                            emit toolChosen();
                        }))
        ->setCheckable(true);
}

void DrawActions::addStoreyActions() {
    const auto add_action = [this](const QString& name, const QString& picture, const QString& text,
                                   const std::function<Index(Scene&, Index)>& change) {
        storey_actions_ << add(name, text, {}, [this, text, change] { editStorey(QString(text).remove('&'), change); });
        storey_actions_.back()->setIcon(icon(picture));
    };
    const auto step = [](int by) {
        return [by](Scene& scene, Index storey) {
            moveStorey(scene, storey, by);
            return storey;
        };
    };
    add_action("add-storey", "add", tr("&Add storey"), [](Scene& scene, Index /*storey*/) { return addStorey(scene); });
    add_action("copy-storey", "copy", tr("Cop&y storey"), copyStorey);
    add_action("raise-storey", "up", tr("Move storey up"), step(1));
    add_action("lower-storey", "down", tr("Move storey down"), step(-1));
    add_action("remove-storey", "delete", tr("Delete storey"), [](Scene& scene, Index storey) {
        const Index below = adjacentStorey(scene, storey, -1);
        removeStorey(scene, storey);
        return below == kNone ? storeysUpward(scene).front() : below - (below > storey ? 1 : 0);
    });
}

void DrawActions::editStorey(const QString& text, const std::function<Index(Scene&, Index)>& change) {
    plan_.cancel();
    document_.editAndSelect(text,
                            [&](Scene& scene) { return Items{{ItemKind::Storey, change(scene, plan_.storey())}}; });
}

void DrawActions::addTo(QMenu& draw_menu, QMenu& view_menu, QToolBar& toolbar) {
    QAction* underlay = add("underlay", tr("&Underlay…"), Qt::Key_U, [this] {
        if (const auto file = askFileToOpen(&plan_, tr("Put a plan under this storey"), document_.path().parent_path(),
                                            tr("Plans (*.png *.jpg *.jpeg *.pdf *.dxf)"))) {
            addUnderlay(*file);
        }
    });
    QAction* fit = add("fit-plan", tr("&Fit"), Qt::Key_F, [this] { plan_.fit(); });
    fit->setIcon(icon("fit"));
    QAction* zoom_in = add("zoom-in", tr("Zoom &in"), {}, [this] { plan_.zoom(1.4); });
    zoom_in->setShortcuts({QKeySequence(QKeySequence::ZoomIn), Qt::CTRL | Qt::Key_Equal});
    view_menu.addActions(
        {add("plan-above", tr("Storey a&bove"), Qt::Key_PageUp,
             [this] { goToStorey(adjacentStorey(document_.scene(), plan_.storey(), 1)); }),
         add("plan-below", tr("Storey be&low"), Qt::Key_PageDown,
             [this] { goToStorey(adjacentStorey(document_.scene(), plan_.storey(), -1)); }),
         zoom_in, add("zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut, [this] { plan_.zoom(1 / 1.4); }), fit});
    QList<QAction*> tools = tools_->actions();
    tools.insert(tools.size() - 1, underlay);
    draw_menu.addActions(tools);
    draw_menu.addSeparator();
    draw_menu.addActions(storey_actions_);
    toolbar.addActions(tools);
    all_ << toolbar.addSeparator() << toolbar.addWidget(storeys_) << draw_menu.menuAction();
    toolbar.addAction(fit);
    // With these as icons only, the other buttons fit with their names on a screen 1366 pixels wide.
    showIconsOnly(toolbar, QList{tools.front(), fit} + tools.last(3));
}

void DrawActions::stamp(const Scene& fragment, bool is_once) {
    if (QAction* checked = tools_->checkedAction()) {
        checked->setChecked(false);
    }
    plan_.setTool(makeStampTool(plan_.context(), fragment, is_once));
    plan_.setFocus();
    bar_.showFor({});
}

void DrawActions::addUnderlay(const std::filesystem::path& file) {
    tryOrShowError(&plan_, tr("The plan was not added."), [&] {
        Underlay underlay{.file = {std::filesystem::absolute(file).lexically_normal().string()}};
        if (const int pages = pageCountOf(file); pages > 1) {
            FormDialog dialog(&plan_, tr("Put a plan under this storey"));
            const QDoubleSpinBox* page =
                dialog.addNumber(tr("Page, of %1").arg(pages), "page", {1, static_cast<double>(pages)}, "", 1);
            if (!dialog.ask()) {
                return;
            }
            underlay.page = static_cast<int>(page->value());
        }
        if (isVectorUnderlay(underlay)) {
            loadDrawingLines(file);
        } else {
            loadPicture(file, underlay.page);
        }
        document_.attachments().clearCache();
        document_.editAndSelect(tr("Add underlay"), [&](Scene& scene) {
            // The sheets of one building usually share a scale and an origin, so the last underlay's placement is
            // reused.
            if (!scene.underlays.empty()) {
                underlay.at = scene.underlays.back().at;
                underlay.width_m = scene.underlays.back().width_m;
                underlay.rotation_deg = scene.underlays.back().rotation_deg;
            } else if (const Box box = boundsOf(scene, itemsOf(scene)); !box.empty()) {
                underlay.at = box.low;
                underlay.width_m = std::clamp(box.size().x, 1.0, kGreatestExtentM);
            }
            underlay.id = unusedName(scene, ItemKind::Underlay, file.stem().string());
            const Index storey = scene.storeys.empty() ? addStorey(scene) : plan_.storey();
            underlay.storey = scene.storeys[storey].id;
            scene.underlays.push_back(underlay);
            return Items{{ItemKind::Underlay, scene.underlays.size() - 1}};
        });
        plan_.fit();
        tools_->actions().back()->trigger();
    });
}

void DrawActions::escape() {
    if (plan_.cancel()) {
        return;
    }
    if (tools_->actions().front()->isChecked()) {
        document_.select({});
    }
    tools_->actions().front()->trigger();
}

void DrawActions::goToStorey(Index storey) {
    if (storey != kNone) {
        plan_.cancel();
        document_.select({});
        plan_.setStorey(storey);
        plan_.setFocus();
    }
}

void DrawActions::showStoreys() {
    const Scene& scene = document_.scene();
    std::vector<Index> order = storeysUpward(scene);
    std::ranges::reverse(order);
    QStringList ids;
    for (const Index storey : order) {
        ids << toQt(scene.storeys[storey].id);
    }
    setItems(*storeys_, ids, static_cast<Index>(std::ranges::find(order, plan_.storey()) - order.begin()));
    const std::array is_enabled{true, !order.empty(), adjacentStorey(scene, plan_.storey(), 1) != kNone,
                                adjacentStorey(scene, plan_.storey(), -1) != kNone, order.size() > 1};
    for (Index i = 0; i < is_enabled.size(); ++i) {
        storey_actions_[static_cast<qsizetype>(i)]->setEnabled(is_enabled[i]);
    }
}

}  // namespace earshot
