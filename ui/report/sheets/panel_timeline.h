#pragma once

#include "core/assessment/control/panel_log.h"
#include "core/simulation/fire_forecast.h"
#include "ui/widgets/diagram_view.h"

namespace earshot {

/// What reached a panel, and which signal each zone gave when.
struct PanelTimeline {
    /// One zone, or all that is in none.
    struct Lane {
        QString name{};
        SignalTimes times{};
        std::vector<Tick> detections{};
    };

    /// Where it comes from, such as "This run".
    QString title{};
    Tick end = 0;
    std::vector<Lane> lanes{};
    std::vector<PanelEvent> events{};
};

/// Returns the timeline of a run so far.
PanelTimeline timelineOfRun(const World& world, const State& state);
/// Returns the timeline of a fire in the empty building. Without a forecast it has only what the settings fix.
PanelTimeline forecastTimeline(const World& world, const FireForecast* forecast);

/// Draws a timeline with a bar for each zone.
Diagram diagramOf(const PanelTimeline& timeline);

}  // namespace earshot
