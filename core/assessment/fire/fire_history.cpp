#include "core/assessment/fire/fire_history.h"

#include <fmt/core.h>

namespace earshot {

std::shared_ptr<const void> FireHistory::identity() const {
    return forecast_ ? std::shared_ptr<const void>(forecast_) : run_->history.frames().front();
}

Atmosphere FireHistory::airAt(Tick tick) const {
    const auto first_from = [tick](Tick period) { return static_cast<Index>((tick + period - 1) / period); };
    const SmokeField* field = state().fire.smoke_field.get();
    if (forecast_ && !forecast_->smoke_fields.empty()) {
        field =
            forecast_->smoke_fields[std::min(first_from(kTicksPerSecond), forecast_->smoke_fields.size() - 1)].get();
    } else if (run_ && first_from(run_->history.period()) < run_->history.frames().size()) {
        field = run_->history.frames()[first_from(run_->history.period())]->smoke_field.get();
    }
    return {*state().fire.hazards, field, tick};
}

std::vector<FireEvent> fireEventsOf(const State& state) {
    std::vector<FireEvent> events;
    const auto add_device = [&events](Subject subject, const SensorState& sensor, std::string details) {
        const bool has_operated = sensor.operated != kNever;
        events.push_back({std::move(subject), has_operated ? "operates" : "does not operate",
                          has_operated ? std::optional(toSeconds(sensor.operated)) : std::nullopt, std::move(details)});
    };
    const Sensors& sensors = state.sensors;
    for (Index i = 0; i < sensors.detectors.size(); ++i) {
        const Detector& detector = sensors.system->detectors[i].device;
        add_device(subjectOf(detector), sensors.detectors[i], detectorText(detector));
    }
    for (Index i = 0; i < sensors.sprinklers.size(); ++i) {
        const Sprinkler& sprinkler = sensors.system->sprinklers[i].device;
        add_device(subjectOf(sprinkler), sensors.sprinklers[i],
                   fmt::format("{:g} °C, RTI {:g} √(m·s)", sprinkler.activation_c, sprinkler.rti));
    }
    if (const std::optional<ZoneModel>& model = state.fire.model) {
        for (const Breach& breach : model->breaches()) {
            events.push_back({breach.subject, "fails", breach.time_s});
        }
        for (Index i = 0; i < std::min(model->fires().size(), state.fire.hazards->fires.size()); ++i) {
            if (const double starved_s = model->fires()[i].starved_s; std::isfinite(starved_s)) {
                events.push_back({subjectOf(state.fire.hazards->fires[i].fire), "runs short of oxygen", starved_s});
            }
        }
    }
    std::ranges::stable_sort(events, {}, [](const FireEvent& event) { return event.time_s.value_or(kInfinity); });
    return events;
}

}  // namespace earshot
