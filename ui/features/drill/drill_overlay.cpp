#include "ui/features/drill/drill_overlay.h"

#include <QGuiApplication>
#include <QPainter>

#include "core/assessment/egress/debrief.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

QString hearingStatusText(const RunMoment& moment, Index person) {
    if (moment.frame.poses[person].status == Status::Out) {
        return QObject::tr("You are outside. Go on to the green sign.");
    }
    if (moment.isAsleep(person)) {
        return QObject::tr("You are asleep, and no alarm has woken you");
    }
    const EarReading ear = earReadingAt(moment, person);
    if (ear.margin_db <= 0) {
        return QObject::tr("You hear no alarm");
    }
    return ear.margin_db < 10 ? QObject::tr("You hear an alarm, faintly") : QObject::tr("You hear an alarm");
}

}  // namespace

QStringList drillStatusOf(const RunMoment& moment, const DrillLog& log) {
    const Tick now = std::max(log.began, log.end == DrillEnd::None ? moment.frame.tick : log.ended);
    const auto left_s = static_cast<int>(std::ceil(toSeconds(std::max<Tick>(0, log.deadline - now))));
    QStringList lines{QString("%1:%2").arg(left_s / 60).arg(left_s % 60, 2, 10, QChar('0')),
                      QObject::tr("Health %1%").arg(moment.frame.poses[log.person].health)};
    if (log.end != DrillEnd::None) {
        return lines;
    }
    lines << hearingStatusText(moment, log.person);
    if (magnitudeAt(moment.world.scene.earthquakes, moment.frame.tick) > 0) {
        lines << QObject::tr("The ground is shaking");
    }
    if (log.carried != kNone) {
        lines << QObject::tr("You carry an extinguisher");
    }
    if (log.interaction != Interaction::None) {
        lines << std::array{QString(), QObject::tr("E: take the extinguisher"), QObject::tr("E: spray the fire"),
                            QObject::tr("E: use the lift"),
                            QObject::tr("E: jump the railing")}[static_cast<Index>(log.interaction)];
    }
    return lines;
}

QString noticeAt(const RunMoment& moment, const DrillLog* log) {
    constexpr Tick kShownTicks = 6 * kTicksPerSecond;
    if (log != nullptr && log->end != DrillEnd::None) {
        return QString::fromStdString(debriefOf(moment.world, moment.latest, *log).verdict);
    }
    std::pair<Tick, std::string_view> newest{moment.frame.tick - kShownTicks, {}};
    const auto consider = [&](Tick tick, std::string_view text) {
        newest = tick >= newest.first && tick <= moment.frame.tick && !text.empty() ? std::pair(tick, text) : newest;
    };
    for (const TriggerActivation& activation : moment.latest.activations) {
        if (log == nullptr || activation.person == log->person) {
            consider(activation.tick, moment.world.scene.triggers[activation.trigger].message);
        }
    }
    for (const DrillEvent& drill_event : log != nullptr ? std::span(log->events) : std::span<const DrillEvent>()) {
        consider(drill_event.tick, drill_event.notice);
    }
    return inShownUnits(QString::fromUtf8(newest.second.data(), static_cast<qsizetype>(newest.second.size())));
}

QImage textBoxImage(const QStringList& lines, double most_width_px, double pixel_ratio) {
    constexpr double kPadPx = 10;
    constexpr double kTallestPx = 400;
    const auto font_of = [&lines](qsizetype line) {
        QFont font = QGuiApplication::font();
        const int first_px = lines.size() > 1 ? 26 : 16;
        font.setPixelSize(line == 0 ? first_px : 14);
        font.setBold(line == 0);
        return font;
    };
    std::vector<QRectF> boxes;
    QRectF whole;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QRectF room(kPadPx, std::max(kPadPx, whole.bottom() + 2), most_width_px - 2 * kPadPx, kTallestPx);
        whole |= boxes.emplace_back(QFontMetricsF(font_of(i))
                                        .boundingRect(room, Qt::TextWordWrap, lines[i])
                                        .intersected(room)
                                        .adjusted(0, 0, 2, 0));
    }
    if (whole.isEmpty()) {
        return {};
    }
    const QRectF background(0, 0, whole.right() + kPadPx, whole.bottom() + kPadPx);
    QImage image((background.size() * pixel_ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(withOpacity(kForeground, 0.85)));
    painter.drawRoundedRect(background, 6, 6);
    painter.setPen(Qt::white);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        painter.setFont(font_of(i));
        painter.drawText(boxes[static_cast<Index>(i)], Qt::TextWordWrap, lines[i]);
    }
    return image;
}

}  // namespace earshot
