#include "ui/features/drawing/selection_actions.h"

#include "core/project/editing/object_library.h"
#include "core/project/editing/rooms.h"
#include "ui/document/selection_edits.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {

SelectionActions::SelectionActions(ActiveTool& active, DrawActions& draw, QMenu& menu, QToolBar& toolbar)
    : QObject(&draw), active_(active), document_(active.context().document), window_(*toolbar.window()), draw_(draw) {
    QAction* undo = document_.undoStack().createUndoAction(this);
    QAction* redo = document_.undoStack().createRedoAction(this);
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QAction* remove = add("delete", tr("&Delete"), QKeySequence::Delete, 1, [this] {
        active_.cancel();
        const Items items = movableSelection(document_);
        removeSelection(document_);
        if (items.size() == 1 && items[0].kind == ItemKind::Room) {
            active_.showMessage(
                tr("The room is deleted. To take out only a wall, undo, select both rooms and press J."));
        }
    });
    menu.addActions({undo, redo});
    menu.addSeparator();
    addClipboard(menu);
    menu.addAction(remove);
    menu.addSeparator();
    addArranging(menu);
    menu.addSeparator();
    toolbar.addActions({undo, redo, remove});
    showIconsOnly(toolbar, {undo, redo, remove});

    connect(&document_, &Document::selectionChanged, this, &SelectionActions::enable);
    enable();
}

QAction* SelectionActions::add(const QString& name, const QString& text, const QKeySequence& shortcut, Index least,
                               const std::function<void()>& work) {
    QAction* action = makeAction(name, text, shortcut, this);
    connect(action, &QAction::triggered, this, [this, work] { active_.tryOrShowError(work); });
    min_selection_.emplace_back(action, least);
    return action;
}

void SelectionActions::addClipboard(QMenu& menu) {
    const QList<QAction*> actions{
        add("cut", tr("Cu&t"), QKeySequence::Cut, 1,
            [this] {
                copySelection(document_);
                removeSelection(document_);
            }),
        add("copy", tr("&Copy"), QKeySequence::Copy, 1, [this] { copySelection(document_); }),
        add("paste", tr("&Paste"), QKeySequence::Paste, 0, [this] { paste(false); }),
        add("paste-in-place", tr("Paste in p&lace"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, 0, [this] { paste(true); }),
        add("select-all", tr("Select &all"), QKeySequence::SelectAll, 0, [this] {
            Items items = shownItemsOn(document_.scene(), active_.storey(), document_.filter());
            std::erase_if(items, [](const Item& item) { return item.kind == ItemKind::Underlay; });
            document_.select(items);
        })};
    menu.addActions(actions);
    plan_actions_ << actions;
}

void SelectionActions::addArranging(QMenu& menu) {
    const QList<QAction*> actions{
        add("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, 1,
            [this] {
                const Items items = movableSelection(document_);
                document_.editAndSelect(undoTextFor(tr("Duplicate"), items), [&](Scene& scene) {
                    return repeat(scene, withContents(scene, items), defaultStep(), 1);
                });
            }),
        add("repeat", tr("Repeat in a &row…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, 1, [this] { repeatInRow(); }),
        add("turn-left", tr("Turn l&eft"), Qt::Key_T, 0, [this] { turn(90, false); }),
        add("turn-right", tr("Turn r&ight"), Qt::SHIFT | Qt::Key_T, 0, [this] { turn(-90, false); }),
        add("turn-by", tr("Turn &by…"), {}, 1, [this] { turnByAngle(); }),
        add("flip-across", tr("&Flip east and west"), Qt::Key_H, 0, [this] { turn(0, true); }),
        add("flip-over", tr("Flip &north and south"), Qt::SHIFT | Qt::Key_H, 0, [this] { turn(180, true); }),
        add("join", tr("&Join rooms"), Qt::Key_J, 2, [this] {
            Items rooms = document_.selection();
            std::erase_if(rooms, [](const Item& item) { return item.kind != ItemKind::Room; });
            document_.editAndSelect(tr("Join rooms"),
                                    [&rooms](Scene& scene) { return Items{joinRooms(scene, rooms)}; });
        })};
    menu.addActions(actions);
    plan_actions_ << actions;
}

void SelectionActions::enable() {
    for (const auto& [action, least] : min_selection_) {
        action->setEnabled(movableSelection(document_).size() >= least);
    }
}

void SelectionActions::paste(bool is_in_place) {
    std::optional<Scene> fragment = copiedFragment();
    if (!fragment || document_.scene().storeys.empty()) {
        throw InputError({"clipboard", ""}, fragment ? "Add a storey first." : "Nothing of a plan has been copied.");
    }
    if (is_in_place) {
        document_.editAndSelect(tr("Paste in place"), [&, held = *fragment](Scene& scene) {
            adoptEntries(scene, held.catalogue, document_.installed());
            return placeFragment(scene, held, active_.storey(), {}, {});
        });
        return;
    }
    const Items items = itemsOf(*fragment);
    if (const Box box = boundsOf(*fragment, items); !box.empty()) {
        moveItems(*fragment, items, {.by = -roundedLength(box.centre())});
    }
    draw_.stamp(*fragment, true);
}

void SelectionActions::turn(double turn_deg, bool flips) {
    if (!active_.tool().turn(turn_deg, flips)) {
        active_.cancel();
        moveSelection(document_, flips ? tr("Flip") : tr("Turn"), {.turn_deg = turn_deg, .flips = flips});
    }
}

void SelectionActions::turnByAngle() {
    FormDialog dialog(&window_, tr("Turn"));
    const QDoubleSpinBox* angle = dialog.addNumber(tr("Anticlockwise"), "angle", {-360, 360}, "°", 45);
    if (dialog.ask()) {
        turn(angle->value(), false);
    }
}

Vec2 SelectionActions::defaultStep() const {
    constexpr double kSymbolSpacingM = 2;
    Items rooms = document_.selection();
    std::erase_if(rooms, [](const Item& item) { return item.kind != ItemKind::Room; });
    const Box box = boundsOf(document_.scene(), rooms.empty() ? document_.selection() : rooms);
    const double gap_m = rooms.empty() ? 1 : active_.context().options.wall_m;
    return {box.empty() || box.size().x == 0 ? kSymbolSpacingM : roundedLength(box.size().x + gap_m), 0};
}

// The copies are previewed as the numbers change, and make one undo step.
void SelectionActions::repeatInRow() {
    constexpr Range kStepRangeM{-1000, 1000};
    const Scene before = document_.scene();
    const Items items = movableSelection(document_);
    FormDialog dialog(&window_, tr("Repeat in a row"));
    const std::array boxes{dialog.addNumber(tr("Copies"), "copies", {1, 200}, "", 3),
                           dialog.addNumber(tr("Each, east by"), "step-x", kStepRangeM, "m", defaultStep().x),
                           dialog.addNumber(tr("and north by"), "step-y", kStepRangeM, "m", 0)};
    const auto show_copies = [&](int copies) {
        document_.editAndSelectInGesture(undoTextFor(tr("Repeat"), items), [&](Scene& scene) {
            scene = before;
            Items all = items;
            std::ranges::copy(repeat(scene, withContents(scene, items), {boxes[1]->value(), boxes[2]->value()}, copies),
                              std::back_inserter(all));
            return all;
        });
    };
    const auto show_all = [&] { show_copies(static_cast<int>(boxes[0]->value())); };
    for (const QDoubleSpinBox* box : boxes) {
        connect(box, &QDoubleSpinBox::valueChanged, &dialog, show_all);
    }
    document_.endGesture();
    show_all();
    const bool is_wanted = dialog.ask();
    for (QDoubleSpinBox* box : boxes) {
        box->interpretText();
        box->disconnect(&dialog);
    }
    if (!is_wanted) {
        show_copies(0);
    }
    document_.endGesture();
}

}  // namespace earshot
