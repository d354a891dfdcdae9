#include "ui/widgets/charts/chart_data.h"

#include <QObject>

#include "core/acoustics/caveat.h"
#include "core/assessment/egress/timeline.h"
#include "core/occupants/decision/emotion.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

QString footnoteOf(const World& world, const State& state) {
    return (state.exploratory ? QObject::tr("Exploratory: the scene was edited during this run. ")
                              : QObject::tr("Seed %1. ").arg(world.scene.settings.seed)) +
           QString::fromUtf8(caveatOf(world.scene.settings.acoustics)) +
           (world.scene.hasSmoke() ? '\n' + QString::fromUtf8(smokeCaveatOf(world.scene, world.hazards.get()))
                                   : QString()) +
           (world.scene.settings.emotion ? '\n' + QString::fromUtf8(emotionCaveatOf(world.scene)) : QString());
}

}  // namespace

QString plainText(std::string_view text) {
    QString plain = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& letter : plain) {
        letter = letter.category() == QChar::Other_Control || letter.unicode() >= 0xFFFE ? ' ' : letter;
    }
    return plain.simplified();
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString chartTitle(const std::string& scene, const QString& what) {
    const QString name = plainText(scene);
    return name.isEmpty() ? capitalised(what) : name + ": " + what;
}

BarChart firstCueBars(std::span<const double> counts) {
    BarChart chart{{}, {}, QObject::tr("People"), {}, {{QObject::tr("People"), kAccent, {}}}};
    const auto add = [&](Sense sense, const QString& name, bool is_usual) {
        if (const double count = counts[static_cast<Index>(sense)]; is_usual || count > 0) {
            chart.categories << name;
            chart.series[0].values << count;
        }
    };
    add(Sense::Alarm, QObject::tr("Alarm"), true);
    add(Sense::Alert, QObject::tr("Alert"), false);
    add(Sense::Strobe, QObject::tr("Strobe"), false);
    add(Sense::Shaker, QObject::tr("Shaker"), false);
    add(Sense::Sight, QObject::tr("Sight"), true);
    add(Sense::Smell, QObject::tr("Smell"), true);
    add(Sense::Noise, QObject::tr("Noise"), false);
    add(Sense::Shaking, QObject::tr("Shaking"), false);
    add(Sense::Told, QObject::tr("Told"), true);
    add(Sense::Crowd, QObject::tr("Crowd"), true);
    add(Sense::Staff, QObject::tr("Staff"), false);
    add(Sense::Known, QObject::tr("Knew"), false);
    add(Sense::None, QObject::tr("Not yet"), true);
    return chart;
}

BarChart firstCueChart(const World& world, const State& state, Tick until) {
    std::array<double, Names<Sense>::kNames.size()> counts{};
    for (const Mind& mind : state.people.minds) {
        ++counts[static_cast<Index>(mind.aware < until ? mind.first_cue : Sense::None)];
    }
    BarChart chart = firstCueBars(counts);
    chart.title = chartTitle(world.scene.title(), QObject::tr("how people first learned"));
    chart.footnote = footnoteOf(world, state);
    return chart;
}

BarChart publishedFigureChart(const ExperimentFigure& figure, int runs) {
    constexpr std::array<QRgb, 4> kColours{0xFF0072B2, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7};
    BarChart chart{
        QObject::tr("Figure %1 of Cony et al., remade: ").arg(figure.number) + QString::fromStdString(figure.title),
        QObject::tr("The mean of %1 runs. ").arg(runs) + QString::fromUtf8(caveatOf(Acoustics::Direct)),
        QString::fromStdString(figure.measure),
        {},
        {}};
    std::ranges::transform(figure.cases, std::back_inserter(chart.categories), QString::fromStdString);
    for (const ExperimentFigure::Series& series : figure.series) {
        chart.series.push_back({QString::fromStdString(series.name),
                                kColours[chart.series.size() % kColours.size()],
                                {series.percent.begin(), series.percent.end()}});
    }
    return chart;
}

TimeChart emotionChart(const World& world, const State& state, EmotionMeasure measure) {
    const auto index = static_cast<Index>(measure);
    const float MeanEmotion::* member =
        std::array{&MeanEmotion::fear, &MeanEmotion::hope, &MeanEmotion::speed_mps}[index];
    TimeChart chart;
    chart.title = chartTitle(world.scene.title(), std::array{QObject::tr("mean fear"), QObject::tr("mean hope"),
                                                             QObject::tr("mean free speed")}[index] +
                                                      QObject::tr(" by personality type"));
    chart.footnote = footnoteOf(world, state);
    chart.value_label =
        std::array{QObject::tr("Fear (%)"), QObject::tr("Hope (%)"), QObject::tr("Speed (cm/s)")}[index];
    chart.series = {{QObject::tr("Type C"), "c", 0xFF0072B2, false, {}},
                    {QObject::tr("Type AEO"), "aeo", 0xFF009E73, false, {}},
                    {QObject::tr("Type N"), "n", 0xFFD55E00, false, {}}};
    for (Index second = 0; second < std::max<Index>(1, state.mean_emotions.size()); ++second) {
        chart.times_s.push_back(static_cast<double>(second));
        for (Index type = 0; type < chart.series.size(); ++type) {
            // A personality type keeps its last value once all its occupants have gone.
            std::vector<double>& values = chart.series[type].values;
            const MeanEmotion mean_emotion =
                state.mean_emotions.empty() ? MeanEmotion{} : state.mean_emotions[second][type];
            values.push_back(mean_emotion.people > 0 || values.empty() ? 100.0 * (mean_emotion.*member)
                                                                       : values.back());
        }
    }
    return chart;
}

TimeChart progressChart(const World& world, const State& state, std::span<const Event> events) {
    std::vector<Headcount> timeline = timelineOf(events);
    if (timeline.back().tick < state.tick) {
        timeline.push_back({state.tick, timeline.back().aware, timeline.back().out});
    }
    std::vector<Tick> sheltered;
    for (const Mind& mind : state.people.minds) {
        sheltered.insert(sheltered.end(), mind.safe != kNever && mind.status < Status::Out ? 1 : 0, mind.safe);
    }
    std::ranges::sort(sheltered);
    // Each arrival in a place of safety has a point of its own.
    for (const Tick tick : sheltered) {
        if (const auto later = std::ranges::upper_bound(timeline, tick, {}, &Headcount::tick);
            later != timeline.begin() && std::prev(later)->tick < tick) {
            timeline.insert(later, {tick, std::prev(later)->aware, std::prev(later)->out});
        }
    }
    TimeChart chart;
    chart.title = chartTitle(world.scene.title(), QObject::tr("people aware and out"));
    chart.footnote = footnoteOf(world, state);
    chart.value_label = QObject::tr("People");
    chart.series = {{QObject::tr("Aware so far"), "aware", 0xFFE09B00, false, {}},
                    {QObject::tr("Out"), "out", kExitGreen, false, {}},
                    {QObject::tr("Everyone"), "people", kMutedForeground, true, {}}};
    for (const Headcount& count : timeline) {
        chart.times_s.push_back(toSeconds(count.tick));
        chart.series[0].values.push_back(static_cast<double>(count.aware));
        chart.series[1].values.push_back(static_cast<double>(count.out));
        chart.series[2].values.push_back(static_cast<double>(state.people.size()));
    }
    if (!sheltered.empty()) {
        chart.series.push_back({QObject::tr("Out, or safe indoors"), "safe", kAccent, false, {}});
        for (const Headcount& count : timeline) {
            const auto indoors = std::ranges::upper_bound(sheltered, count.tick) - sheltered.begin();
            chart.series.back().values.push_back(static_cast<double>(count.out) + static_cast<double>(indoors));
        }
    }
    return chart;
}

TimeChart doorChart(std::span<const Crossing> crossings, Index portal, Tick until) {
    TimeChart chart{.title = {},
                    .footnote = {},
                    .value_label = QObject::tr("People"),
                    .times_s = {0},
                    .series = {{QObject::tr("Passed"), "passed", kAccent, false, {0}}}};
    std::vector<double>& values = chart.series[0].values;
    double net = 0;
    for (const Crossing& crossing : crossings) {
        if (crossing.portal == portal && crossing.tick <= until) {
            net += crossing.is_forward ? 1 : -1;
            chart.times_s.push_back(toSeconds(crossing.tick));
            values.push_back(std::abs(net));
        }
    }
    chart.times_s.push_back(toSeconds(until));
    values.push_back(std::abs(net));
    return chart;
}

}  // namespace earshot
