#pragma once

#include <QPointer>
#include <QWidget>

namespace earshot {

/// Commits a value that is being typed in one of a window's panels before the user's next click or shortcut. Qt would
/// wait for the focus to move, which a click on a tool button or in the 3D view does not cause. It also lets undo, redo
/// and Space reach the window from a field that has no use for them.
class TypingGuard : public QObject {
public:
    explicit TypingGuard(QWidget& window);

    /// Applies the text in the last focused field, if it has been modified.
    void commit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The spin box or line edit that last had the focus.
    QPointer<QWidget> field_;
};

}  // namespace earshot
