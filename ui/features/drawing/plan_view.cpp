#include "ui/features/drawing/plan_view.h"

#include <QDragEnterEvent>
#include <QMouseEvent>

#include "core/import/underlays.h"
#include "ui/document/selection_edits.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

PlanView::PlanView(Document& document, const LiveMap& map, const LiveRun& run)
    : document_(document), map_(map), run_(run), context_{.document = document}, tool_(makeSelectTool(context_)) {
    setObjectName("plan-view");
    setAccessibleName(tr("Plan"));
    setMinimumSize(340, 200);
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    context_.finish = [this] { QMetaObject::invokeMethod(this, &PlanView::finished, Qt::QueuedConnection); };

    connect(&document, &Document::opened, this, &PlanView::start);
    connect(&document, &Document::sceneChanged, this, &PlanView::followSelection);
    connect(&document, &Document::selectionChanged, this, &PlanView::followSelection);
    connect(&document, &Document::worldChanged, this, &PlanView::findItemsWithErrors);
    connect(&document, &Document::filterChanged, this, qOverload<>(&QWidget::update));
    connect(&document.attachments().buildingModels(), &BuildingModels::read, this, qOverload<>(&QWidget::update));
    connect(&run, &LiveRun::changed, this, qOverload<>(&QWidget::update));
    connect(&ShownUnits::instance(), &ShownUnits::changed, this, qOverload<>(&QWidget::update));
    connect(&map, &LiveMap::changed, this, [this] {
        map_image_ = {};
        update();
    });
}

void PlanView::start() {
    const std::vector<Storey>& storeys = document_.scene().storeys;
    const auto entrance =
        std::ranges::min_element(storeys, {}, [](const Storey& storey) { return std::abs(storey.elevation_m); });
    context_.storey = static_cast<Index>(entrance - storeys.begin());
    items_with_errors_.clear();
    fit();
    emit storeyChanged();
    emit finished();
}

void PlanView::setStorey(Index storey) {
    if (storey < document_.scene().storeys.size() && std::exchange(context_.storey, storey) != storey) {
        map_image_ = {};
        marked_.reset();
        update();
        emit storeyChanged();
    }
}

void PlanView::setTool(std::unique_ptr<PlanTool> tool) {
    tool_ = std::move(tool);
    typed_.clear();
    tryOrShowError([] {});
}

bool PlanView::cancel() {
    bool has_cancelled = !std::exchange(typed_, {}).isEmpty();
    tryOrShowError([&] { has_cancelled = has_cancelled || tool_->cancel(); });
    return has_cancelled;
}

void PlanView::followSelection() {
    const Scene& scene = document_.scene();
    const Items& selected = document_.selection();
    if (!hasStorey() && !scene.storeys.empty()) {
        setStorey(storeysUpward(scene).back());
    }
    if (!selected.empty() &&
        std::ranges::none_of(selected, [&](const Item& item) { return isOn(scene, item, storey()); })) {
        setStorey(storeyOf(scene, selected.front()));
    }
    marked_.reset();
    update();
}

void PlanView::findItemsWithErrors() {
    constexpr Index kMaxHighlighted = 100;
    items_with_errors_.clear();
    for (const Problem& problem : document_.world()->problems.all()) {
        const bool is_wanted = problem.severity == Severity::Error && items_with_errors_.size() < kMaxHighlighted;
        if (const std::optional<Item> item =
                is_wanted ? itemNamed(document_.world()->scene, problem.subject) : std::nullopt) {
            items_with_errors_.push_back(*item);
        }
    }
    update();
}

void PlanView::fit() {
    const Scene& scene = document_.scene();
    Items items = itemsOf(scene);
    std::erase_if(items, [](const Item& item) { return item.kind == ItemKind::Underlay; });
    Box box = boundsOf(scene, items);
    for (const Underlay& underlay : scene.underlays) {
        for (const Vec2 corner :
             scene.findStorey(underlay.storey) == storey() && isInRange(underlay.at) && !isModelUnderlay(underlay)
                 ? cornersOf(underlay, document_.attachments().aspectOf(underlay))
                 : Ring()) {
            box.add(corner);
        }
    }
    context_.camera.frame(box.empty() ? Box{{0, 0}, {26, 14}} : box.grown(0.2), 44);
    is_fitted_ = true;
    update();
}

void PlanView::zoom(double factor) {
    context_.camera.zoom(factor, rect().center());
    is_fitted_ = false;
    update();
}

void PlanView::jumpTo(const Item& item, std::optional<Vec2> place) {
    constexpr double kAroundM = 4;
    document_.select({item});
    Box box = place ? Box{*place, *place} : boundsOf(document_.scene(), {item});
    for (const PlanMark& mark : box.empty() ? marksOn(document_.scene(), storey(), 0) : std::vector<PlanMark>()) {
        box = mark.item == item ? Box{mark.at, mark.at} : box;
    }
    if (!box.empty()) {
        context_.camera.frame(box.grown(kAroundM), 0);
        marked_ = box.low == box.high ? std::optional(box.low) : std::nullopt;
        is_fitted_ = false;
    }
    update();
}

void PlanView::tryOrShowError(const std::function<void()>& work) {
    message_.clear();
    try {
        work();
    } catch (const InputError& error) {
        message_ = inShownUnits(QString::fromStdString(error.problem().message));
    }
    if (hasStorey()) {
        setCursor(pan_from_px_ ? Qt::ClosedHandCursor : tool_->cursor());
        emit hintChanged(tool_->hint());
    }
    update();
}

void PlanView::showMessage(const QString& message) {
    message_ = message;
    update();
}

void PlanView::point(PlanTool& tool, void (PlanTool::*handle)(const PlanPointer&), QPointF at_px,
                     Qt::KeyboardModifiers modifiers) {
    // A message stays until the next click or key.
    const QString previous_message = message_;
    pointer_px_ = at_px;
    const Vec2 at = context_.camera.pointAt(at_px);
    if (hasStorey()) {
        tryOrShowError([&] { (tool.*handle)({at, modifiers}); });
        message_ = message_.isEmpty() ? previous_message : message_;
        emit pointerMoved(at);
    }
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    is_fitted_ = false;
    if (event->button() == Qt::LeftButton) {
        typed_.clear();
        message_.clear();
        point(*tool_, &PlanTool::press, event->position(), event->modifiers());
    } else {
        pan_from_px_ = pointer_px_ = event->position();
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (pan_from_px_) {
        context_.camera.pan(event->position() - pointer_px_);
    }
    point(*tool_, &PlanTool::move, event->position(), event->modifiers());
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        point(*tool_, &PlanTool::release, event->position(), event->modifiers());
        return;
    }
    const std::optional<QPointF> from_px = std::exchange(pan_from_px_, std::nullopt);
    if (event->button() == Qt::RightButton && from_px && (event->position() - *from_px).manhattanLength() < 4 &&
        hasStorey() && !cancel()) {
        const std::optional<PlanHit> hit =
            pickInPlan(document_.scene(), storey(), {}, context_.camera.pointAt(*from_px),
                       context_.camera.metresPerPixel(), document_.filter());
        if (hit && !holds(document_.selection(), hit->item)) {
            document_.select({hit->item});
        }
        emit contextMenuRequested(event->globalPosition().toPoint());
    }
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event) {
    event->button() == Qt::LeftButton ? point(*tool_, &PlanTool::doubleClick, event->position(), event->modifiers())
                                      : mousePressEvent(event);
}

void PlanView::wheelEvent(QWheelEvent* event) {
    constexpr double kUnitsPerNotch = 120;
    context_.camera.zoom(std::pow(1.2, event->angleDelta().y() / kUnitsPerNotch), event->position());
    is_fitted_ = false;
    update();
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    context_.camera.setViewSize(size());
    if (is_fitted_) {
        fit();
    }
}

// A length starts with a digit. After that, letters are its unit and not shortcuts.
bool PlanView::isTyping(const QKeyEvent& key) const {
    const QString text = key.text();
    if (!tool_->acceptsTypedInput() || text.isEmpty() || !text[0].isPrint() ||
        key.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    return !typed_.isEmpty() || text[0].isDigit() || QString(".-").contains(text[0]);
}

// During an operation, Undo, Redo and Delete act on it, and not on edits that are already finished.
bool PlanView::isUndoingInput(const QKeyEvent& key) const {
    return tool_->acceptsTypedInput() &&
           (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) || key.matches(QKeySequence::Delete) ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

bool PlanView::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (isTyping(*key) || isUndoingInput(*key))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (!hasStorey() || event->key() == Qt::Key_Shift) {
        return;
    }
    tryOrShowError([&] {
        if (isTyping(*event)) {
            typed_ += event->text();
        } else if (event->key() == Qt::Key_Backspace || isUndoingInput(*event)) {
            typed_.isEmpty() ? tool_->undoLastInput() : typed_.chop(1);
        } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            tool_->enter(std::exchange(typed_, {}));
        } else if (arrows.contains(event->key()) && !tool_->acceptsTypedInput()) {
            nudge(arrows.at(event->key()), event->modifiers());
        } else {
            event->ignore();
        }
    });
}

void PlanView::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers) {
    const double step_m = std::max(context_.options.grid_m, 0.01) * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    moveSelection(document_, tr("Move"), {.by = direction * step_m});
}

void PlanView::dragEnterEvent(QDragEnterEvent* event) {
    if (std::optional<Scene> fragment = fragment_from_drag ? fragment_from_drag(*event->mimeData()) : std::nullopt) {
        drop_tool_ = makeStampTool(context_, std::move(*fragment), true);
        event->acceptProposedAction();
    }
}

void PlanView::dragMoveEvent(QDragMoveEvent* event) {
    if (drop_tool_) {
        point(*drop_tool_, &PlanTool::move, event->position(), event->modifiers());
    }
}

void PlanView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    drop_tool_.reset();
    update();
}

void PlanView::dropEvent(QDropEvent* event) {
    if (const std::unique_ptr<PlanTool> stamp = std::move(drop_tool_)) {
        message_.clear();
        point(*stamp, &PlanTool::press, event->position(), event->modifiers());
        setFocus();
        // Shift proposes a move, which would take the entry out of the library.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PlanView::paintMap(QPainter& painter, PlanPainter& plan) {
    const Audibility* audibility = map_.audibility().get();
    if (audibility == nullptr || storey() >= audibility->grids.size() || audibility->grids[storey()].values.empty() ||
        document_.scene().alarms.empty()) {
        return;
    }
    const FloorGrid& grid = audibility->grids[storey()];
    if (map_image_.isNull()) {
        map_image_ = mapImage(grid, scaleOf(audibility->choice));
    }
    const Vec2 origin = audibility->world->building().origin;
    painter.setOpacity(audibility->world->scene == document_.scene() ? 1 : 0.6);
    plan.map(document_.scene().storeys[storey()], map_image_, {grid.bounds.low + origin, grid.bounds.high + origin});
    painter.setOpacity(1);
}

void PlanView::paintStorey(QPainter& painter, PlanPainter& plan) {
    const Scene& scene = document_.scene();
    const World* world = document_.world().get();
    const bool is_built = world != nullptr && world->scene.storeys == scene.storeys;
    const auto is_here = [&](const Underlay& underlay) {
        return scene.findStorey(underlay.storey) == storey() && document_.filter().shows(underlay);
    };
    plan.setFilter(document_.filter());
    plan.rooms(scene.storeys[storey()], is_built ? world->building().storeys[storey()].envelope : Polygons(),
               is_built ? world->building().origin : Vec2{}, std::ranges::any_of(scene.underlays, is_here));
    paintMap(painter, plan);
    plan.grid(context_.options.grid_m);
    plan.referenceWalls(scene, adjacentStorey(scene, storey(), -1));
    for (const Underlay& underlay : scene.underlays) {
        if (is_here(underlay)) {
            plan.linework(*document_.attachments().lines(underlay), underlay.opacity);
            plan.underlay(underlay,
                          document_.attachments().picture(
                              underlay, underlay.width_m / context_.camera.metresPerPixel() * devicePixelRatio()));
        }
    }
    plan.fittings(scene, storey());
    if (is_built && run_.snapshot() && run_.snapshot()->world->site == world->site) {
        plan.people(*world, *run_.frame(), storey());
    }
    plan.roomLabels(scene, storey());
    plan.marks(scene, storey());
    if (world != nullptr && world->scene == scene) {
        plan.highlight(scene, storey(), items_with_errors_, kAlarmRed);
    }
    plan.highlight(scene, storey(), document_.selection(), kAccent);
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(themed(kBackground)));
    PlanPainter plan(painter, context_.camera, shownUnits().system());
    if (!hasStorey()) {
        plan.badge(tr("Add a storey from the Draw menu to begin."), rect().center(), kForeground, 0);
        return;
    }
    paintStorey(painter, plan);
    if (marked_) {
        plan.ring(*marked_, kAlarmRed);
    }
    Sketch sketch = (drop_tool_ ? drop_tool_ : tool_)->sketch();
    sketch.note = typed_.isEmpty() ? sketch.note : typed_ + "_";
    plan.sketch(sketch, pointer_px_);
    plan.scaleBar();
    const Audibility* audibility = map_.audibility().get();
    if (audibility != nullptr && !audibility->grids.empty() && !document_.scene().alarms.empty()) {
        plan.legend(scaleOf(audibility->choice));
    }
    if (!message_.isEmpty()) {
        plan.badge(message_, {width() / 2.0, 16}, 0xFFFFFFFF, kFailColour);
    } else if (itemsOn(document_.scene(), storey()).empty() && !tool_->acceptsTypedInput()) {
        plan.badge(tr("Draw a room (R), or put a plan under this storey to trace (U)."), {width() / 2.0, 16},
                   kForeground, 0xFFFFFFFF);
    }
}

}  // namespace earshot
