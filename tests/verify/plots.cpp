#include "tests/cases/experiments.h"
#include "tests/cases/laboratory.h"
#include "tests/verify/report.h"
#include "ui/widgets/charts/chart_export.h"
#include "ui/widgets/palette.h"

namespace earshot::test {
namespace {

constexpr QRgb kObservedColour = kAccent;
constexpr QRgb kDesignColour = 0xFFE2661F;

ScatterSeries bottleneckSeries(Flow flow, Index seeds, const Threads& threads) {
    std::vector<double> flows_per_s(seeds * kBottleneckWidthsM.size());
    threads.forEachTask(flows_per_s.size(), [&](Index i) {
        Scene scene = verificationScene("lab-bottleneck", i % seeds + 1);
        scene.settings.flow = flow;
        flows_per_s[i] = bottleneckFlowPerS(scene, kBottleneckWidthsM[i / seeds]);
    });
    ScatterSeries series{QString("Earshot, %1").arg(QString::fromUtf8(nameOf(flow))),
                         flow == Flow::Design ? kDesignColour : kObservedColour,
                         true,
                         {}};
    for (Index w = 0; w < kBottleneckWidthsM.size(); ++w) {
        const std::span<const double> by_seed = std::span(flows_per_s).subspan(w * seeds, seeds);
        series.points.emplace_back(kBottleneckWidthsM[w], medianOf({by_seed.begin(), by_seed.end()}));
    }
    return series;
}

ScatterChart bottleneckChart(Index seeds, const Threads& threads) {
    constexpr std::array<QRgb, 7> kStudyColours{0xB01F2937, 0xB035A77C, 0xB0C026A3, 0xB0F2C230,
                                                0xB07A1040, 0xB056B4E9, 0xB08FA3B8};
    ScatterChart chart{"Flow through a bottleneck",
                       "Measurements: the studies named, as collected by JuPedSim, Forschungszentrum Jülich. Earshot: "
                       "the median over the seeds.",
                       "Width (m)",
                       "Flow (persons/s)",
                       {}};
    for (const Experiment& experiment : bottleneckExperiments()) {
        const QString name = QString::fromStdString(experiment.name);
        ScatterSeries series{
            name.mid(4) + " " + name.left(4), kStudyColours[chart.series.size() % kStudyColours.size()], false, {}};
        for (const Vec2 point : experiment.points) {
            if (point.x <= 3) {
                series.points.emplace_back(point.x, point.y);
            }
        }
        chart.series.push_back(series);
    }
    chart.series.push_back(bottleneckSeries(Flow::Observed, seeds, threads));
    chart.series.push_back(bottleneckSeries(Flow::Design, seeds, threads));
    return chart;
}

ScatterChart corridorChart(Index seeds, const Threads& threads) {
    ScatterSeries measured{"Measured", 0x8064748B, false, {}};
    for (const Experiment& experiment : corridorExperiments()) {
        for (const Vec2 point : experiment.points) {
            measured.points.emplace_back(point.x, point.y);
        }
    }
    std::vector<std::vector<CrowdSample>> by_seed(seeds);
    threads.forEachTask(
        seeds, [&by_seed](Index i) { by_seed[i] = corridorSamples(verificationScene("lab-corridor", i + 1)); });
    std::vector<CrowdSample> samples;
    for (const std::vector<CrowdSample>& some : by_seed) {
        samples.insert(samples.end(), some.begin(), some.end());
    }
    ScatterSeries medians{"Measured medians", kForeground, true, {}};
    ScatterSeries fed{"Earshot, as in the laboratory", kObservedColour, true, {}};
    ScatterSeries filled{"Earshot, evenly filled", 0xFF35A77C, true, {}};
    for (const auto [density_per_m2, speed_mps] : kMedians) {
        medians.points.emplace_back(density_per_m2, speed_mps);
        fed.points.emplace_back(density_per_m2, medianSpeedMps(samples, density_per_m2));
        filled.points.emplace_back(
            density_per_m2, crowdInFilledCorridor(verificationScene("lab-filled-corridor"), density_per_m2).speed_mps);
    }
    return {"Speed against density in a 3 m corridor",
            "Measurements: Forschungszentrum Jülich, from JuPedSim's validation data. Earshot: observed flow.",
            "Density (persons/m²)",
            "Speed (m/s)",
            {measured, medians, fed, filled}};
}

}  // namespace

void writePlots(const std::filesystem::path& folder, Index seeds, const Threads& threads) {
    exportChart(bottleneckChart(seeds, threads), folder / "bottlenecks.png");
    exportChart(corridorChart(seeds, threads), folder / "corridor.png");
}

}  // namespace earshot::test
