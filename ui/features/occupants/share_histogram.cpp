#include "ui/features/occupants/share_histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <QMouseEvent>
#include <QPainter>

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kCaptionPx = 18;

}  // namespace

ShareHistogram::ShareHistogram() {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeVerCursor);
    setMinimumHeight(100);
    setToolTip(tr("Drag a bar to change its share, even during a run. The arrow keys work too."));
}

void ShareHistogram::setBars(std::vector<Bar> bars) {
    if (bars.size() != bars_.size()) {
        dragged_from_.clear();
        current_ = 0;
    }
    bars_ = std::move(bars);
    update();
}

QRectF ShareHistogram::slotOf(Index bar) const {
    const double width_px = width() / static_cast<double>(std::max<Index>(bars_.size(), 1));
    return {static_cast<double>(bar) * width_px, kCaptionPx, width_px, height() - 2 * kCaptionPx};
}

QPoint ShareHistogram::pointFor(Index bar, double percent) const {
    const QRectF slot = slotOf(bar);
    return QPointF(slot.center().x(), slot.bottom() - slot.height() * percent / 100).toPoint();
}

std::vector<double> ShareHistogram::percents() const {
    std::vector<double> shares(bars_.size());
    std::ranges::transform(bars_, shares.begin(), [](const Bar& bar) { return std::clamp(bar.share, 0.0, 1e12); });
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::ranges::transform(shares, shares.begin(),
                           [total](double share) { return total > 0 ? 100 * share / total : 0; });
    return shares;
}

void ShareHistogram::setPercent(std::vector<double> from, double percent) {
    percent = std::clamp(std::round(percent), 0.0, 100.0);
    from[current_] = 0;
    const double others = std::accumulate(from.begin(), from.end(), 0.0);
    for (double& share : from) {
        const double part = others > 0 ? share / others : 1 / static_cast<double>(from.size() - 1);
        share = std::round((100 - percent) * part * 100) / 100;
    }
    from[current_] = percent;
    emit sharesEdited(from);
}

void ShareHistogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const std::vector<double> shown = percents();
    for (Index i = 0; i < bars_.size(); ++i) {
        const QRectF slot = slotOf(i);
        const double gap_px = std::min(4.0, slot.width() / 6);
        const QRectF track = slot.adjusted(gap_px, 0, -gap_px, 0);
        const QRectF bar(QPointF(track.left(), pointFor(i, shown[i]).y()), track.bottomRight());
        painter.fillRect(track, QColor(themed(hasFocus() && i == current_ ? 0xFFDCEBF8 : 0xFFF1F4F8)));
        painter.fillRect(bar, QColor(bars_[i].colour));
        painter.setPen(QPen(QColor(themed(kForeground)), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bar.topLeft() + QPointF(1, 0), bar.topRight() - QPointF(1, 0));
        if (slot.width() > 22 || i == current_) {
            painter.drawText(QRectF(slot.center().x() - 30, bar.top() - kCaptionPx, 60, kCaptionPx - 2),
                             Qt::AlignCenter, tr("%1%").arg(std::round(shown[i])));
            painter.setPen(QColor(themed(kMutedForeground)));
            painter.drawText(QRectF(slot.center().x() - 40, slot.bottom() + 2, 80, kCaptionPx - 2), Qt::AlignCenter,
                             bars_[i].label);
        }
    }
}

void ShareHistogram::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && bars_.size() > 1) {
        current_ =
            std::min(static_cast<Index>(std::max(0.0, event->position().x()) / slotOf(0).width()), bars_.size() - 1);
        dragged_from_ = percents();
        update();
        // A click on a bar's caption only selects it.
        if (event->position().y() <= slotOf(current_).bottom() + 2) {
            mouseMoveEvent(event);
        }
    }
}

void ShareHistogram::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_from_.empty()) {
        const QRectF slot = slotOf(current_);
        setPercent(dragged_from_, 100 * (slot.bottom() - event->position().y()) / slot.height());
    }
}

void ShareHistogram::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        dragged_from_.clear();
        emit editFinished();
    }
}

void ShareHistogram::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (bars_.size() > 1 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        current_ = (current_ + (key == Qt::Key_Right ? 1 : bars_.size() - 1)) % bars_.size();
        update();
    } else if (bars_.size() > 1 && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        setPercent(percents(), percents()[current_] + (key == Qt::Key_Up ? 1 : -1));
        emit editFinished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace earshot
