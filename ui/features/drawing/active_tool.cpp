#include "ui/features/drawing/active_tool.h"

#include "ui/document/selection_edits.h"
#include "ui/features/drawing/drawing_tools.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

void passPointer(PlanTool& tool, PointerEvent::Action action, const PlanPointer& pointer) {
    switch (action) {
        case PointerEvent::Action::Press:
            tool.press(pointer);
            break;
        case PointerEvent::Action::DoubleClick:
            tool.doubleClick(pointer);
            break;
        case PointerEvent::Action::Move:
            tool.move(pointer);
            break;
        case PointerEvent::Action::Release:
            tool.release(pointer);
            break;
        case PointerEvent::Action::Wheel:
            break;
    }
}

}  // namespace

ActiveTool::ActiveTool(Document& document) : context_{.document = document}, tool_(makeSelectTool(context_)) {
    context_.finish = [this] { QMetaObject::invokeMethod(this, &ActiveTool::finished, Qt::QueuedConnection); };
    context_.frame = [this](const Box& box) { emit framingRequested(box); };
    connect(&document, &Document::opened, this, &ActiveTool::start);
    connect(&document, &Document::selectionChanged, this, &ActiveTool::followSelection);
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!hasStorey() && !context_.scene().storeys.empty()) {
            setStorey(storeysUpward(context_.scene()).back());
        }
        storeyOfSelection() != followed_storey_ ? followSelection() : emit changed();
    });
    connect(&ShownUnits::instance(), &ShownUnits::changed, this, &ActiveTool::changed);
}

// A scene opens on the storey that is nearest to ground level.
void ActiveTool::start() {
    const std::vector<Storey>& storeys = context_.scene().storeys;
    const auto entrance =
        std::ranges::min_element(storeys, {}, [](const Storey& storey) { return std::abs(storey.elevation_m); });
    context_.storey = static_cast<Index>(entrance - storeys.begin());
    emit storeyChanged();
    emit finished();
}

void ActiveTool::setStorey(Index storey) {
    if (storey < context_.scene().storeys.size() && std::exchange(context_.storey, storey) != storey) {
        emit storeyChanged();
        emit changed();
    }
}

Index ActiveTool::storeyOfSelection() const {
    const Items& selected = context_.document.selection();
    return selected.empty() ? kNone : storeyOf(context_.scene(), selected.front());
}

void ActiveTool::followSelection() {
    followed_storey_ = storeyOfSelection();
    if (std::ranges::none_of(context_.document.selection(),
                             [this](const Item& item) { return isOn(context_.scene(), item, storey()); })) {
        setStorey(followed_storey_);
    }
    emit changed();
}

void ActiveTool::setTool(std::unique_ptr<PlanTool> tool) {
    tool_ = std::move(tool);
    typed_.clear();
    message_.clear();
    emit toolChanged();
    emit changed();
}

bool ActiveTool::cancel() {
    bool has_cancelled = !std::exchange(typed_, {}).isEmpty();
    tryOrShowError([&] { has_cancelled = has_cancelled || tool_->cancel(); });
    return has_cancelled;
}

void ActiveTool::point(PointerEvent::Action action, const PlanPointer& pointer, PlanTool* other) {
    if (action == PointerEvent::Action::Press) {
        typed_.clear();
        message_.clear();
    }
    if (hasStorey()) {
        tryOrShowError([&, kept = message_] {
            message_ = kept;
            passPointer(other != nullptr ? *other : *tool_, action, pointer);
        });
    }
}

void ActiveTool::tryOrShowError(const std::function<void()>& work) {
    message_.clear();
    try {
        work();
    } catch (const InputError& error) {
        message_ = inShownUnits(QString::fromStdString(error.problem().message));
    }
    emit changed();
}

void ActiveTool::showMessage(const QString& message) {
    message_ = message;
    emit changed();
}

Sketch ActiveTool::sketch() const {
    Sketch sketch = hasStorey() ? tool_->sketch() : Sketch();
    sketch.note = typed_.isEmpty() ? sketch.note : typed_ + "_";
    return sketch;
}

// A length starts with a digit. After that, letters are its unit and not shortcuts.
bool ActiveTool::isTyping(const QKeyEvent& key) const {
    const QString text = key.text();
    if (!tool_->acceptsTypedInput() || text.isEmpty() || !text[0].isPrint() ||
        key.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    return !typed_.isEmpty() || text[0].isDigit() || QString(".-").contains(text[0]);
}

// During an operation, Undo, Redo and Delete act on it, and not on edits that are already finished.
bool ActiveTool::isUndoingInput(const QKeyEvent& key) const {
    return tool_->acceptsTypedInput() &&
           (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) || key.matches(QKeySequence::Delete) ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

bool ActiveTool::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return QObject::eventFilter(watched, event);
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool is_taken =
        hasStorey() && (event->type() == QEvent::KeyPress ? handleKey(key) : isTyping(key) || isUndoingInput(key));
    if (is_taken) {
        event->accept();
    }
    return is_taken;
}

bool ActiveTool::handleKey(const QKeyEvent& key) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (isTyping(key)) {
        tryOrShowError([&] { typed_ += key.text(); });
    } else if (key.key() == Qt::Key_Backspace || isUndoingInput(key)) {
        tryOrShowError([this] { typed_.isEmpty() ? tool_->undoLastInput() : typed_.chop(1); });
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        tryOrShowError([this] { tool_->enter(std::exchange(typed_, {})); });
    } else if (arrows.contains(key.key()) && !tool_->acceptsTypedInput()) {
        tryOrShowError([&] { nudge(arrows.at(key.key()), key.modifiers()); });
    } else {
        return false;
    }
    return true;
}

void ActiveTool::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers) {
    const double step_m = std::max(context_.options.grid_m, 0.01) * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    moveSelection(context_.document, tr("Move"), {.by = direction * step_m});
}

}  // namespace earshot
