#pragma once

#include <QPointF>

namespace earshot {

/// What the mouse did in the view.
struct Pointer {
    enum class Action { Press, Move, Release, Wheel };
    Action action = Action::Move;
    QPointF at_px{};
    /// The one that was pressed or released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers{};
    double wheel_notches = 0;
};

}  // namespace earshot
