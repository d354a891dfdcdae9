#include "ui/shell/viewpoints/tour_player.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWindow>

#include "ui/views/tour.h"

namespace earshot {

TourPlayer::TourPlayer(const Document& document, BuildingView& view) : QObject(&view), view_(view) {
    constexpr int kFrameMs = 16;
    timer_.setInterval(kFrameMs);
    connect(&timer_, &QTimer::timeout, this, &TourPlayer::advance);
    connect(&document, &Document::opened, this, &TourPlayer::stop);
}

void TourPlayer::play() {
    if (view_.viewpoints().empty()) {
        return;
    }
    view_.showViewpoint(view_.viewpoints().front());
    time_s_ = 0;
    since_frame_.start();
    timer_.start();
    QCoreApplication::instance()->installEventFilter(this);
}

void TourPlayer::stop() {
    timer_.stop();
    QCoreApplication::instance()->removeEventFilter(this);
}

void TourPlayer::advance() {
    // A slow frame, such as one that makes the walls again, holds the tour up and does not make it jump.
    constexpr double kLongestStepS = 0.2;
    time_s_ += std::min(kLongestStepS, static_cast<double>(since_frame_.restart()) / 1000);
    view_.showTourAt(time_s_);
    if (time_s_ >= tourLengthS(view_.viewpoints().size()) || !view_.isVisible()) {
        stop();
    }
}

bool TourPlayer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool is_escape = (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) &&
                           static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (is_escape || type == QEvent::MouseButtonPress || type == QEvent::Wheel || type == QEvent::WindowBlocked) {
        stop();
    }
    // The click that stops the tour must not also act on whatever was passing under the pointer.
    return type == QEvent::MouseButtonPress && watched == view_.surface();
}

}  // namespace earshot
