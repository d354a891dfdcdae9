#include "ui/widgets/charts/fire_charts.h"

#include <ranges>

#include <QObject>

#include "ui/widgets/display_units.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

double readingOf(const FireSample& sample, Index source, FireMeasure measure, const Settings& settings) {
    if (measure == FireMeasure::Hrr) {
        return source < sample.hrr_kw.size() ? sample.hrr_kw[source] : 0;
    }
    const ProbeReading& reading = sample.probes[source];
    return std::array{reading.air.temperature_c, reading.layer_height_m,
                      visibilityM(reading.air.extinction_per_m, settings),
                      static_cast<double>(std::max(reading.dose.toxic, reading.dose.heat))}
        .at(static_cast<Index>(measure));
}

/// The samples since a probe was last added or removed, as it may be during a run.
std::span<const std::shared_ptr<const FireSample>> samplesOfProbes(const ProbeLog& log, Index probes) {
    const auto other = std::ranges::find_if(std::views::reverse(log),
                                            [probes](const auto& sample) { return sample->probes.size() != probes; });
    return {other.base(), log.end()};
}

bool hasReadings(const Hazards& hazards, const PlacedProbe& probe, FireMeasure measure, double until_s) {
    if (hazards.fds_coverage.empty()) {
        return measure != FireMeasure::LayerHeight || hazards.network;
    }
    const FdsCoverage& coverage = hazards.fds_coverage[probe.station.room];
    return measure != FireMeasure::LayerHeight && coverage.reason.empty() && until_s < coverage.known_until_s + 1;
}

QString axisTitleOf(FireMeasure measure, const DisplayUnit& unit) {
    // The measure's full name would not fit beside a low chart.
    const QString name = measure == FireMeasure::LayerHeight ? QObject::tr("Height")
                                                             : fireMeasureNames()[static_cast<qsizetype>(measure)];
    return unit.symbol.isEmpty() ? name : QString("%1 (%2)").arg(name, unit.symbol);
}

}  // namespace

QStringList fireMeasureNames() {
    return {QObject::tr("Temperature"), QObject::tr("Smoke layer height"), QObject::tr("Visibility"),
            QObject::tr("FED"), QObject::tr("HRR")};
}

std::optional<TimeChart> fireChart(const FireHistory& history, FireMeasure measure) {
    constexpr std::array<QRgb, 7> kColours{0xFF0072B2, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7,
                                           0xFF56B4E9, 0xFF4B1C6E, kForeground};
    const Scene& scene = history.world()->scene;
    const Hazards& hazards = *history.state().fire.hazards;
    const ProbeLog& log = history.state().fire.log;
    const bool is_hrr = measure == FireMeasure::Hrr;
    const auto index = static_cast<Index>(measure);
    const QString name = fireMeasureNames()[static_cast<qsizetype>(index)];
    const auto samples = is_hrr ? std::span(log) : samplesOfProbes(log, hazards.probes.size());
    const DisplayUnit unit = DisplayUnits(scene.units).unitFor(std::array{"°C", "m", "m", "", "kW"}.at(index));
    TimeChart chart{.title = chartTitle(scene.title(), is_hrr ? QObject::tr("HRR as burnt")
                                                              : QObject::tr("%1 at the probes").arg(name)),
                    .footnote = history.isForecast() ? QObject::tr("Forecast for the empty building. ")
                                                     : QObject::tr("One run, with seed %1. ").arg(scene.settings.seed),
                    .value_label = axisTitleOf(measure, unit),
                    .times_s = {},
                    .series = {},
                    .least_step = measure == FireMeasure::Fed || measure == FireMeasure::LayerHeight ? 0.01 : 1,
                    .most_drawn = measure == FireMeasure::Fed ? 1 : kInfinity,
                    .to_shown = unit.from_si};
    chart.footnote +=
        (history.state().exploratory ? QObject::tr("Exploratory: the scene was edited during it. ") : "") +
        plainText(smokeCaveatOf(scene, &hazards));
    for (Index i = 0; i < (is_hrr ? hazards.fires.size() : hazards.probes.size()); ++i) {
        if (!is_hrr && !hasReadings(hazards, hazards.probes[i], measure, history.followedS())) {
            continue;
        }
        const std::string& id = is_hrr ? hazards.fires[i].fire.id : hazards.probes[i].id;
        StepSeries& series =
            chart.series.emplace_back(StepSeries{plainText(id), id, kColours[i % kColours.size()], false, {}});
        for (const auto& sample : samples) {
            series.values.push_back(readingOf(*sample, i, measure, scene.settings));
        }
    }
    if (samples.empty() || chart.series.empty()) {
        return std::nullopt;
    }
    for (const auto& sample : samples) {
        chart.times_s.push_back(toSeconds(sample->tick));
    }
    if (!is_hrr) {
        const double limit = std::array{kAirTemperatureLimitC, scene.settings.tenable_height_m,
                                        scene.settings.tenable_visibility_m, kFedLimit}
                                 .at(index);
        chart.series.push_back(
            {measure == FireMeasure::LayerHeight ? QObject::tr("Tenable height") : QObject::tr("Tenability limit"),
             "limit", kFailColour, true, std::vector(samples.size(), limit)});
    }
    return chart;
}

TimeChart designFireChart(Fire fire) {
    constexpr int kSteps = 400;
    fire.start_s = 0;
    fire.out_s.reset();
    double end_s = fire.hrr_kw.empty() ? 60 : std::clamp(fire.hrr_kw.back().time_s, 60.0, kTimeRangeS.most);
    while (fire.hrr_kw.empty() && end_s < 7200 && hrrKw(fire, 0.8 * end_s) < fire.peak_kw) {
        end_s += 60;
    }
    TimeChart chart{{}, {}, QObject::tr("HRR (kW)"), {}, {{QObject::tr("HRR"), "hrr_kw", kFlameOrange, false, {}}}};
    for (int i = 0; i <= kSteps; ++i) {
        chart.times_s.push_back(end_s * i / kSteps);
        chart.series[0].values.push_back(hrrKw(fire, chart.times_s.back()));
    }
    return chart;
}

}  // namespace earshot
