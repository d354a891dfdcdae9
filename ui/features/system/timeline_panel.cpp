#include "ui/features/system/timeline_panel.h"

#include <QBoxLayout>

#include "ui/report/sheets/panel_timeline.h"

namespace earshot {

TimelinePanel::TimelinePanel(const LiveRun& run, const LiveFire& fire)
    : run_(run), fire_(fire), table_(new DataTable({tr("Time (s)"), tr("Event")})) {
    table_->setObjectName("panel-log");
    chart_->setObjectName("panel-timeline");
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 0, 0, 0);
    box->addWidget(chart_, 1);
    box->addWidget(table_, 1);

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &TimelinePanel::showTimeline);
    const auto show_soon = [this] {
        if (!timer_.isActive()) {
            timer_.start(run_.isPlaying() ? 400 : 0);
        }
    };
    connect(&run, &LiveRun::changed, this, show_soon);
    connect(&fire, &LiveFire::changed, this, show_soon);
}

void TimelinePanel::showEvent(QShowEvent* /*event*/) {
    showTimeline();
}

void TimelinePanel::showTimeline() {
    const Snapshot* snapshot = run_.snapshot().get();
    if (!isVisible()) {
        return;
    }
    PanelTimeline timeline;
    if (snapshot != nullptr && snapshot->state.tick > 0) {
        timeline = timelineOfRun(*snapshot->world, snapshot->state);
    } else if (snapshot != nullptr && !snapshot->world->problems.hasErrors()) {
        const FireForecast* forecast = fire_.forecast();
        timeline = forecastTimeline(forecast != nullptr ? *forecast->world : *snapshot->world, forecast);
    }
    std::vector<TableRow> rows;
    rows.reserve(timeline.events.size());
    for (const PanelEvent& event : timeline.events) {
        rows.push_back(
            {{QString::number(toSeconds(event.tick), 'f', 1), toSeconds(event.tick)}, {toQt(panelEventText(event))}});
    }
    table_->setRows(std::move(rows));
    chart_->setDiagram(diagramOf(timeline));
}

}  // namespace earshot
