#include "ui/report/sheets/panel_timeline.h"

#include "ui/report/paper_text.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/round_step.h"

namespace earshot {
namespace {

constexpr double kLaneHeightPx = 17;
constexpr double kLaneNamePx = 110;
constexpr double kTimelineTopPx = 24;
constexpr double kTimeAxisPx = 22;

PanelTimeline timelineOf(const World& world, const PanelState& panel, Tick until, const QString& title) {
    PanelTimeline timeline{title, until, {}, panelLogOf(world, panel, until)};
    const PanelLogic& logic = *world.panel_logic;
    for (Index zone = 0; zone < panel.schedule.zones.size(); ++zone) {
        const QString rest = zone == 0 ? QObject::tr("Whole building") : QObject::tr("In no zone");
        PanelTimeline::Lane lane{zone < logic.unzoned ? plainText(world.scene.zones[zone].id) : rest,
                                 panel.schedule.zones[zone]};
        for (const Detection& detection : panel.detections) {
            if (detection.tick != kNever && detection.tick <= until &&
                (detection.is_general || logic.zoneOf(detection.room) == zone)) {
                lane.detections.push_back(detection.tick);
            }
        }
        if (zone < logic.unzoned || std::ranges::count(logic.room_zones, zone) > 0) {
            timeline.lanes.push_back(std::move(lane));
        }
    }
    return timeline;
}

void paintDetectionMark(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(Qt::white, 0.8));
    painter.setBrush(QColor(kForeground));
    painter.drawPolygon(QPolygonF{{-4.5, 0}, {0, -5.5}, {4.5, 0}, {0, 5.5}}.translated(centre));
}

// The two signals differ in height as well as in colour.
void paintSignalBar(QPainter& painter, const QRectF& box, AlarmSignal signal) {
    const double inset_px = signal == AlarmSignal::Alert ? 5.5 : 2.5;
    painter.fillRect(box.adjusted(0, inset_px, 0, -inset_px),
                     QColor(signal == AlarmSignal::Alert ? kStrobeAmber : kAlarmRed));
}

void paintTimelineKey(QPainter& painter, const QString& title, double width_px) {
    constexpr double kEntryPx = 76;
    const QRectF first(width_px - 3 * kEntryPx, 3, 14, kLaneHeightPx);
    writeLine(painter, title, {6, first.top(), first.left() - 8, first.height()}, 10, kMutedForeground);
    paintDetectionMark(painter, first.center());
    paintSignalBar(painter, first.translated(kEntryPx, 0), AlarmSignal::Alert);
    paintSignalBar(painter, first.translated(2 * kEntryPx - 14, 0), AlarmSignal::Evacuate);
    for (const auto& [text, x_px] : {std::pair{QObject::tr("Detection"), 0.0},
                                     {QObject::tr("Alert"), kEntryPx},
                                     {QObject::tr("Evacuate"), 2 * kEntryPx - 14}}) {
        writeLine(painter, text, first.adjusted(x_px + 18, 0, x_px + kEntryPx, 0), 10, kForeground);
    }
}

void paintTimeline(QPainter& painter, const PanelTimeline& timeline, double width_px) {
    const QRectF plot(kLaneNamePx, kTimelineTopPx, width_px - kLaneNamePx - 24,
                      kLaneHeightPx * static_cast<double>(timeline.lanes.size()));
    const double span_s = std::max(toSeconds(timeline.end), 10.0);
    const auto x_of = [&](Tick tick) {
        return plot.left() +
               plot.width() * toSeconds(tick == kNever ? timeline.end : std::min(tick, timeline.end)) / span_s;
    };
    paintTimelineKey(painter, timeline.title, width_px);
    const double step_s = roundStep(span_s * 50 / plot.width());
    for (int i = 0; i * step_s <= span_s; ++i) {
        const double x_px = plot.left() + plot.width() * i * step_s / span_s;
        painter.setPen(QPen(QColor(kDividerColour), 1));
        painter.drawLine(QLineF(x_px, plot.top(), x_px, plot.bottom() + 3));
        writeLine(painter, QObject::tr("%1 s").arg(i * step_s), {x_px - 30, plot.bottom() + 3, 60, 14}, 9, kForeground,
                  Qt::AlignHCenter);
    }
    QRectF box(plot.topLeft(), QSizeF(0, kLaneHeightPx));
    for (const PanelTimeline::Lane& lane : timeline.lanes) {
        writeLine(painter, lane.name, {6, box.top(), kLaneNamePx - 16, box.height()}, 10, kForeground, Qt::AlignRight);
        box.setLeft(x_of(lane.times.first()));
        box.setRight(x_of(lane.times.evacuate));
        paintSignalBar(painter, box, AlarmSignal::Alert);
        box.setLeft(box.right());
        box.setRight(x_of(timeline.end));
        paintSignalBar(painter, box, AlarmSignal::Evacuate);
        for (const Tick tick : lane.detections) {
            paintDetectionMark(painter, {x_of(tick), box.center().y()});
        }
        box.translate(0, kLaneHeightPx);
    }
}

}  // namespace

PanelTimeline timelineOfRun(const World& world, const State& state) {
    return timelineOf(world, state.panel, state.followedUntil(), QObject::tr("This run"));
}

PanelTimeline forecastTimeline(const World& world, const FireForecast* forecast) {
    constexpr Tick kAfterLastSignal = 60 * kTicksPerSecond;
    PanelState panel;
    forecast != nullptr ? static_cast<void>(panel = forecast->state.panel) : panel.adopt(world, 0);
    // Later detections change nothing, and would crowd the stages to the left.
    Tick last = 0;
    for (const PanelEvent& event : panelLogOf(world, panel, std::numeric_limits<Tick>::max())) {
        last = event.kind != PanelEvent::Kind::Detection || last == 0 ? event.tick : last;
    }
    const Tick until = last + kAfterLastSignal;
    if (forecast == nullptr) {
        return timelineOf(
            world, panel, until,
            panel.detections.empty() ? QObject::tr("Add a fire to see it") : QObject::tr("Without a fire"));
    }
    const Tick followed = forecast->state.followedUntil();
    return timelineOf(world, panel, panel.detections.empty() ? followed : std::min(until, followed),
                      QObject::tr("The fire in the empty building"));
}

Diagram diagramOf(const PanelTimeline& timeline) {
    if (timeline.lanes.empty()) {
        return {};
    }
    return {360, kTimelineTopPx + kLaneHeightPx * static_cast<double>(timeline.lanes.size()) + kTimeAxisPx,
            [timeline](QPainter& painter, double width_px) { paintTimeline(painter, timeline, width_px); }};
}

}  // namespace earshot
