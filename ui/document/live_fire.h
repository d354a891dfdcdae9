#pragma once

#include "core/assessment/fire/fire_map.h"
#include "ui/document/live_run.h"

namespace earshot {

/// Keeps a forecast of the document's fire, and a floor map of that or of the run, up to date on background threads.
class LiveFire : public QObject {
    Q_OBJECT

public:
    LiveFire(const Document& document, const LiveRun& run);

    /// Returns the fire of the run once that has begun, and until then the latest forecast. It is missing if the scene
    /// has no smoke or has errors, and before the first forecast.
    std::optional<FireHistory> history() const;
    /// Returns the latest forecast, also during a run, or null.
    const FireForecast* forecast() const { return forecast_.get(); }
    /// Returns whether a forecast for the document's world is still being made.
    bool isForecasting() const { return is_forecasting_; }
    /// Returns why the fire model failed in the run or the forecast, or an empty string.
    std::string failure() const;

    /// Returns the moment that is shown: the run's, or else the chosen time of the forecast.
    Tick tick() const;
    /// Chooses the moment of the forecast to show.
    void setForecastTime(Tick tick);

    /// Returns the kind of map, or nothing while the floors show another map.
    std::optional<FireMapKind> kind() const { return kind_; }
    /// Chooses the kind of map, discards the present one and starts computing the new one.
    void setKind(std::optional<FireMapKind> kind);
    /// Returns the latest map of the chosen kind, or null.
    const std::shared_ptr<const FireMap>& map() const { return map_; }

    /// Returns whether the forecast is of the document's world, and any map is of what is shown.
    bool isCurrent() const { return !is_forecasting_ && mapped_ == wantedMap(); }

signals:
    /// The forecast, its chosen time or the run has changed.
    void changed();
    void mapChanged();

private:
    /// What a map is made from. The history is missing if no map is wanted.
    using MapInput = std::pair<std::optional<FireHistory>, Tick>;

    bool hasRunBegun() const { return run_.snapshot() && run_.snapshot()->state.tick > 0; }
    MapInput wantedMap() const;
    void requestForecast();
    void requestMap();
    void update();

    const Document& document_;
    const LiveRun& run_;
    /// The world that a forecast was last asked for, or null if none is wanted.
    std::shared_ptr<const World> requested_;
    /// Increases whenever the forecast is discarded, so that one still on its way is too.
    int generation_ = 0;
    bool is_forecasting_ = false;
    std::shared_ptr<const FireForecast> forecast_;
    std::string failure_;
    Tick forecast_tick_ = 0;

    std::optional<FireMapKind> kind_;
    std::shared_ptr<const FireMap> map_;
    MapInput mapped_;
    /// Limits the rate of maps, because one for every snapshot would take a core from the run.
    QTimer timer_;

    /// Only the thread of `map_job_` uses this.
    FireMapper mapper_;
    LatestJobWorker forecast_job_;
    LatestJobWorker map_job_;
};

}  // namespace earshot
