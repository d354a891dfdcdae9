#include "ui/shell/drill_controller.h"

#include <QApplication>
#include <QKeyEvent>

namespace earshot {

DrillController::DrillController(LiveRun& run, BuildingView& view, DrillPanel& panel)
    : QObject(&panel), run_(run), view_(view), panel_(panel) {
    connect(&run, &LiveRun::changed, this, &DrillController::followRun);
    connect(&view, &Viewport::pointerInput, this, &DrillController::handlePointer);
    connect(&timer_, &QTimer::timeout, this, &DrillController::steer);
    connect(&panel, &DrillPanel::cameraModeChanged, this, [this] {
        if (run_number_) {
            view_.setCameraMode(panel_.cameraMode());
        }
    });
}

void DrillController::followRun() {
    const std::optional<std::uint64_t> number =
        run_.drill() != nullptr ? std::optional(run_.snapshot()->run) : std::nullopt;
    if (std::exchange(run_number_, number) == number) {
        return;
    }
    held_keys_.clear();
    view_.setCameraMode(number ? panel_.cameraMode() : CameraMode::Free);
    if (number) {
        facing_ = run_.snapshot()->state.people.bodies[run_.drill()->person].facing;
        qApp->installEventFilter(this);
        clock_.start();
        timer_.start(30);
    } else {
        qApp->removeEventFilter(this);
        timer_.stop();
    }
}

// Keys are taken before any widget or shortcut has them, wherever the focus is.
bool DrillController::eventFilter(QObject* watched, QEvent* event) {
    static const std::set<int> keys{Qt::Key_W,    Qt::Key_A,     Qt::Key_S,     Qt::Key_D,     Qt::Key_Up,
                                    Qt::Key_Down, Qt::Key_Left,  Qt::Key_Right, Qt::Key_Shift, Qt::Key_E,
                                    Qt::Key_V,    Qt::Key_Space, Qt::Key_Escape};
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate) {
        held_keys_.clear();
    }
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !run_.isDrillUnderWay() || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr) {
        return QObject::eventFilter(watched, event);
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!keys.contains(key->key()) ||
        (type != QEvent::KeyRelease && key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))) {
        return false;
    }
    if (type != QEvent::ShortcutOverride && !key->isAutoRepeat()) {
        steer();
        if (type == QEvent::KeyRelease) {
            held_keys_.erase(key->key());
        } else if (held_keys_.insert(key->key()).second) {
            press(key->key());
        }
    }
    event->accept();
    return true;
}

void DrillController::press(int key) {
    if (key == Qt::Key_E) {
        run_.actAsPlayer();
    } else if (key == Qt::Key_V) {
        panel_.switchCameraMode();
    } else if (key == Qt::Key_Space) {
        run_.isPlaying() ? run_.pause() : run_.play();
    } else if (key == Qt::Key_Escape) {
        run_.reset();
    }
}

void DrillController::handlePointer(const PointerEvent& pointer) {
    constexpr double kRadPerPixel = 0.005;
    if (pointer.action == PointerEvent::Action::Move && dragged_px_) {
        facing_ = rotated(facing_, (*dragged_px_ - pointer.at_px.x()) * kRadPerPixel);
    }
    const bool is_held = pointer.action == PointerEvent::Action::Press ||
                         (dragged_px_ && pointer.action != PointerEvent::Action::Release);
    dragged_px_ = is_held ? std::optional(pointer.at_px.x()) : std::nullopt;
}

void DrillController::steer() {
    constexpr double kTurningRadPerS = 2.2;
    const auto is_held = [this](int one, int other = 0) {
        return held_keys_.contains(one) || held_keys_.contains(other) ? 1.0 : 0.0;
    };
    const double passed_s = static_cast<double>(clock_.restart()) / 1000;
    if (!run_.isDrillUnderWay() || !run_.isPlaying()) {
        return;
    }
    facing_ = rotated(facing_, (is_held(Qt::Key_Left) - is_held(Qt::Key_Right)) * kTurningRadPerS * passed_s);
    const Vec2 stride = facing_ * (is_held(Qt::Key_W, Qt::Key_Up) - is_held(Qt::Key_S, Qt::Key_Down)) +
                        leftOf(facing_) * (is_held(Qt::Key_A) - is_held(Qt::Key_D));
    run_.steerPlayer({facing_, unit(stride), held_keys_.contains(Qt::Key_Shift)});
}

}  // namespace earshot
