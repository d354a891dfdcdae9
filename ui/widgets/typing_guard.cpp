#include "ui/widgets/typing_guard.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace earshot {
namespace {

QLineEdit* textOf(QWidget* field) {
    return qobject_cast<QAbstractSpinBox*>(field) != nullptr ? field->findChild<QLineEdit*>()
                                                             : qobject_cast<QLineEdit*>(field);
}

bool belongsToTheWindow(const QKeyEvent& key, QWidget* field) {
    const bool is_history = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    const bool is_space = key.key() == Qt::Key_Space;
    const bool is_number = field->inputMethodHints().testFlag(Qt::ImhPreferNumbers);
    return ((is_history || (is_space && is_number)) && !textOf(field)->isModified()) ||
           (is_space && textOf(field) != field);
}

/// Returns the item view whose cell this field edits, or null.
QAbstractItemView* viewAround(const QWidget& field) {
    const QWidget* viewport = field.parentWidget();
    return viewport != nullptr ? qobject_cast<QAbstractItemView*>(viewport->parentWidget()) : nullptr;
}

void commitCell(QAbstractItemView& view, QWidget& field) {
    textOf(&field)->setModified(false);
    emit view.itemDelegate()->commitData(&field);
    emit view.itemDelegate()->closeEditor(&field);
    // A panel may take the edit by a queued call.
    for (QObject* owner = &view; owner != nullptr; owner = owner->parent()) {
        QCoreApplication::sendPostedEvents(owner, QEvent::MetaCall);
    }
}

}  // namespace

TypingGuard::TypingGuard(QWidget& window) : QObject(&window) {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && textOf(now) != nullptr && qobject_cast<QDialog*>(now->window()) == nullptr) {
            field_ = now;
        }
    });
}

void TypingGuard::commit() {
    if (field_.isNull() || !textOf(field_)->isModified()) {
        return;
    }
    if (auto* box = qobject_cast<QAbstractSpinBox*>(field_)) {
        box->interpretText();
    } else if (auto* view = viewAround(*field_)) {
        commitCell(*view, *field_);
    } else if (textOf(field_)->hasAcceptableInput()) {
        emit textOf(field_)->editingFinished();
    }
}

bool TypingGuard::eventFilter(QObject* watched, QEvent* event) {
    if (field_.isNull()) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride && watched == field_) {
        return belongsToTheWindow(*static_cast<QKeyEvent*>(event), field_);
    }
    const bool is_click = event->type() == QEvent::MouseButtonPress && watched->isWindowType();
    if (event->type() == QEvent::Shortcut ||
        (is_click && !field_->rect().contains(
                         field_->mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint())))) {
        commit();
    }
    return false;
}

}  // namespace earshot
