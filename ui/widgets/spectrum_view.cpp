#include "ui/widgets/spectrum_view.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kLevelStepDb = 20;

}  // namespace

SpectrumView::SpectrumView() {
    setMinimumHeight(90);
}

void SpectrumView::setSpectrum(const ThirdOctaves& bands, std::vector<Curve> curves, const QString& blank) {
    bands_ = bands;
    curves_ = std::move(curves);
    blank_ = blank;
    setMinimumHeight(curves_.empty() ? 90 : 170);
    update();
}

Range SpectrumView::levelsShownDb() const {
    const double top_db = kLevelStepDb * std::ceil(toDecibels(std::ranges::max(bands_)) / kLevelStepDb);
    return curves_.empty() ? Range{top_db - 3 * kLevelStepDb, top_db} : Range{0, std::max(100.0, top_db)};
}

void SpectrumView::paintKey(QPainter& painter) const {
    double x_px = 4;
    const auto name = [&](const QString& text) {
        painter.setPen(QColor(themed(kForeground)));
        painter.drawText(QPointF(x_px + 17, 10), text);
        x_px += 25 + painter.fontMetrics().horizontalAdvance(text);
    };
    painter.fillRect(QRectF(x_px + 7, 2, 7, 9), QColor(themed(kAccent)));
    name(tr("Alarm"));
    for (const Curve& curve : curves_) {
        painter.setPen(QPen(QColor(themed(curve.colour)), 1.5, curve.style));
        painter.drawLine(QPointF(x_px, 6.5), QPointF(x_px + 14, 6.5));
        name(curve.name);
    }
}

void SpectrumView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(QColor(themed(kMutedForeground)));
    if (curves_.empty() && std::ranges::max(bands_) <= 0) {
        painter.drawText(rect(), Qt::AlignCenter, blank_);
        return;
    }
    const QRectF plot = QRectF(rect()).adjusted(38, curves_.empty() ? 6 : 22, -4, -16);
    const Range shown_db = levelsShownDb();
    const auto y_of = [&](double level_db) {
        return plot.top() +
               plot.height() * std::min(1.1, (shown_db.most - level_db) / (shown_db.most - shown_db.least));
    };
    for (int step = 0; shown_db.least + step * kLevelStepDb <= shown_db.most; ++step) {
        const double level_db = shown_db.least + step * kLevelStepDb;
        painter.fillRect(QRectF(plot.left(), y_of(level_db), plot.width(), 1), QColor(themed(kDividerColour)));
        painter.drawText(QRectF(0, y_of(level_db) - 7, 34, 14), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 dB").arg(level_db));
    }
    const double band_px = plot.width() / kThirdOctaveCount;
    const auto x_of = [&](Index band) { return plot.left() + band_px * (static_cast<double>(band) + 0.5); };
    for (const auto& [hertz, text] :
         {std::pair{31.5, "31.5"}, {125, "125"}, {500, "500"}, {2000, "2k"}, {8000, "8k Hz"}}) {
        painter.fillRect(QRectF(x_of(thirdOctaveBandOf(hertz)), plot.bottom(), 1, 3), QColor(themed(kMutedForeground)));
        painter.drawText(QRectF(x_of(thirdOctaveBandOf(hertz)) - 25, plot.bottom() + 2, 50, 14), Qt::AlignCenter, text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (!curves_.empty()) {
        paintKey(painter);
    }
    painter.setClipRect(plot);
    for (Index band = 0; band < kThirdOctaveCount; ++band) {
        painter.fillRect(
            QRectF(x_of(band) - band_px / 2 + 0.75, y_of(toDecibels(bands_[band])), band_px - 1.5, 2 * plot.height()),
            QColor(themed(kAccent)));
    }
    for (const Curve& curve : curves_) {
        QPolygonF line;
        for (Index band = 0; band < kThirdOctaveCount; ++band) {
            line << QPointF(x_of(band), y_of(toDecibels(curve.bands[band])));
        }
        painter.setPen(QPen(QColor(themed(curve.colour)), 1.5, curve.style));
        painter.drawPolyline(line);
    }
}

}  // namespace earshot
