#pragma once

#include <QPointer>
#include <QWidget>

namespace earshot {

/// Makes a value that is being typed in one of a window's panels take effect before whatever the user does next. Qt
/// waits for the focus to move, which a click on a tool button or in the 3D view does not do. It also lets undo, redo
/// and Space reach the window from a field that has no use for them.
class TypingGuard : public QObject {
public:
    explicit TypingGuard(QWidget& window);

    void commit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The spin box or line edit that last had the focus.
    QPointer<QWidget> field_;
};

}  // namespace earshot
