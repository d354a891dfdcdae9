#pragma once

#include <QPointF>

namespace earshot {

/// A mouse event in the 3D view.
struct PointerEvent {
    /// The kind of event. In the 3D view, a double click follows the second of its two presses.
    enum class Action { Press, DoubleClick, Move, Release, Wheel };
    Action action = Action::Move;
    QPointF at_px{};
    /// The button that was pressed or released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers{};
    double wheel_notches = 0;
};

}  // namespace earshot
