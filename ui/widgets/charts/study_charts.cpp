#include "ui/widgets/charts/study_charts.h"

#include <numeric>

#include <QObject>

#include "core/acoustics/caveat.h"
#include "core/assessment/study/study_text.h"
#include "core/base/files.h"
#include "ui/widgets/charts/chart_export.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/round_step.h"

namespace earshot {

namespace {

/// Okabe and Ito's colours, which stay apart under colour blindness, and two more.
constexpr std::array<QRgb, 9> kSeriesColours{0xFF0072B2, 0xFFD55E00, 0xFF009E73, 0xFFCC79A7, 0xFFE69F00,
                                             0xFF56B4E9, 0xFF5B2A86, 0xFF8C6D31, 0xFF1F2937};
/// These are indexed by Outcome.
constexpr std::array<QRgb, Names<Outcome>::kNames.size()> kOutcomeColours{
    0xFFA8D8C2, 0xFF5B2A86, 0xFF0072B2, 0xFFE69F00, 0xFFD55E00, 0xFF56B4E9,
    0xFFCC79A7, 0xFF8C6D31, 0xFF8FA3B8, 0xFF1F2937, 0xFF009E73};
constexpr double kBlank = std::numeric_limits<double>::quiet_NaN();
constexpr qsizetype kMaxHorizontalBars = 12;

QString shortName(const OptionResult& option) {
    const QString name = plainText(option.option.name);
    return name.size() > 28 ? name.left(10) + "…" + name.right(17) : name;
}

/// Gives a chart its title and footnote. `option` is null for a chart that compares all options.
template <class Kind>
NamedChart namedStudyChart(const StudyResult& study, const OptionResult* option, const std::string& key,
                           const QString& label, const QString& note, Kind chart) {
    const bool names_option = option != nullptr && study.options.size() > 1;
    chart.title = chartTitle(study.plan.scene, names_option ? label + " (" + shortName(*option) + ")" : label);
    chart.footnote = note + ' ' + capitalised(plainText(runsText(study))) + '.';
    for (const std::string& caveat : study.plan.caveats) {
        chart.footnote += '\n' + plainText(caveat);
    }
    return {key, capitalised(label), note, std::move(chart)};
}

StepSeries bandSeries(const QString& name, std::string key, QRgb colour, const PercentileBand& band) {
    return {name, std::move(key), colour, false, band.mean, band.low, band.high};
}

/// Makes a chart of series sampled every `step_s`, which ends at the last change in any of them.
TimeChart timeChartOf(std::vector<StepSeries> series, double step_s) {
    Index length = 1;
    for (const StepSeries& one : series) {
        for (Index i = 1; i < one.values.size(); ++i) {
            length = one.values[i] != one.values[i - 1] ? std::max(length, i + 1) : length;
        }
    }
    TimeChart chart{{}, {}, QObject::tr("People"), {}, std::move(series)};
    for (Index i = 0; i < length; ++i) {
        chart.times_s.push_back(static_cast<double>(i) * step_s);
    }
    for (StepSeries& one : chart.series) {
        for (std::vector<double>* values : {&one.values, &one.low, &one.high}) {
            if (!values->empty()) {
                values->resize(length, values->back());
            }
        }
    }
    return chart;
}

TimeChart headcountChart(const OptionResult& option) {
    return timeChartOf(
        {bandSeries(QObject::tr("Aware so far"), "aware", 0xFFE09B00, option.headcounts[0]),
         bandSeries(QObject::tr("Moving"), "moving", kAccent, option.headcounts[1]),
         bandSeries(QObject::tr("Out"), "out", kExitGreen, option.headcounts[2]),
         {QObject::tr("Everyone"), "people", kMutedForeground, true, {static_cast<double>(option.people)}}},
        option.step_s);
}

BarChart egressHistogram(const OptionResult& option, const Statistics& last_out_s) {
    const double width_s = std::max(1.0, roundStep(std::max(last_out_s.most - last_out_s.least, 1.0) / 10));
    const double first = std::floor(last_out_s.least / width_s);
    const auto bin_of = [&](double time_s) { return static_cast<qsizetype>(std::floor(time_s / width_s) - first); };
    const QList<double> none(bin_of(last_out_s.most) + 1);
    BarChart chart{
        {},
        {},
        QObject::tr("Runs"),
        {},
        {{QObject::tr("Everyone out"), kAccent, none}, {QObject::tr("People left inside"), 0xFFD55E00, none}},
        {.is_stacked = true},
        QObject::tr("Time of the last person out (s)")};
    for (qsizetype bin = 0; bin < none.size(); ++bin) {
        const double start_s = (first + static_cast<double>(bin)) * width_s;
        chart.categories << QString("%1–%2").arg(start_s).arg(start_s + width_s);
    }
    for (const RunRow& run : option.runs) {
        if (run.last_out_s) {
            ++chart.series[run.inside > run.safe ? 1 : 0].values[bin_of(*run.last_out_s)];
        }
    }
    return chart;
}

BarChart outcomeChart(const std::map<std::string, Counts>& by_class, std::span<const std::string_view> classes,
                      const QString& class_label) {
    BarChart chart{{}, {}, QObject::tr("Share of those people (%)"), {}, {}, {.is_stacked = true}, class_label};
    for (Index outcome = 0; outcome < kOutcomeColours.size(); ++outcome) {
        chart.series.push_back(
            {capitalised(plainText(outcomePhrase(static_cast<Outcome>(outcome)))), kOutcomeColours[outcome], {}});
    }
    for (const std::string_view name : classes) {
        const auto found = by_class.find(std::string(name));
        if (found == by_class.end()) {
            continue;
        }
        const Index all = std::accumulate(found->second.begin(), found->second.end(), Index{0},
                                          [](Index sum, const auto& count) { return sum + count.second; });
        for (Index outcome = 0; outcome < chart.series.size(); ++outcome) {
            const Index some = countOf(found->second, Names<Outcome>::kNames[outcome]);
            chart.series[outcome].values << 100 * static_cast<double>(some) / static_cast<double>(all);
        }
        // Rounded up, so that somebody never shows as nobody.
        const double safe_percent = chart.series[static_cast<Index>(Outcome::InSafeCompartment)].values.back();
        const double inside_percent = std::ceil(10 * (100 - chart.series[0].values.back() - safe_percent) - 1e-9) / 10;
        chart.categories << (safe_percent > 0 ? QObject::tr("%1, %2% not safe") : QObject::tr("%1, %2% inside"))
                                .arg(capitalised(plainText(name)))
                                .arg(std::abs(inside_percent));
    }
    std::erase_if(chart.series,
                  [](const BarSeries& series) { return series.values.count(0.0) == series.values.size(); });
    return chart;
}

BarChart meanCueChart(const OptionResult& option) {
    const auto runs = static_cast<double>(option.runs.size());
    std::array<double, Names<Sense>::kNames.size()> counts{};
    Index never = option.people * option.runs.size();
    for (Index sense = 1; sense < counts.size(); ++sense) {
        const Index people = countOf(option.first_cues, Names<Sense>::kNames[sense]);
        counts[sense] = static_cast<double>(people) / runs;
        never -= people;
    }
    counts[0] = static_cast<double>(never) / runs;
    BarChart chart = firstCueBars(counts);
    chart.categories.back() = QObject::tr("Never");
    return chart;
}

BarChart horizontalBarChart(const QString& value_label, std::vector<BarSeries> series, bool is_stacked) {
    return {{}, {}, value_label, {}, std::move(series), {is_stacked, true}, {}, kMaxHorizontalBars};
}

BarChart doorFlowChart(const OptionResult& option) {
    BarChart chart =
        horizontalBarChart(QObject::tr("Flow (persons/s)"),
                           {{QObject::tr("Exit"), kExitGreen, {}}, {QObject::tr("Door"), kAccent, {}}}, true);
    for (const DoorResult& door : option.doors) {
        if (door.flow_per_s) {
            chart.categories << QObject::tr("%1 (%2 people)")
                                    .arg(plainText(door.id),
                                         QString::number(door.people, 'f', door.people < 10 ? 1 : 0));
            chart.series[0].values << (door.is_exit ? *door.flow_per_s : kBlank);
            chart.series[1].values << (door.is_exit ? kBlank : *door.flow_per_s);
        }
    }
    return chart;
}

/// Returns text such as " (2.0 incapacitated, 10.6 inside)", or an empty string if everyone always gets out.
QString notOutText(const OptionResult& option) {
    QStringList parts;
    for (const auto& [people, text] : {std::pair(option.incapacitated, QObject::tr("%1 incapacitated")),
                                       {option.remaining, QObject::tr("%1 inside")}}) {
        if (people && people->most > 0) {
            parts << text.arg(plainText(meanPeopleText(people)));
        }
    }
    return parts.isEmpty() ? QString() : " (" + parts.join(", ") + ')';
}

/// Charts the ASET (available) and RSET (needed) of each room that becomes untenable or is never left.
BarChart asetRsetChart(const OptionResult& option) {
    BarChart chart =
        horizontalBarChart(QObject::tr("Time (s)"),
                           {{QObject::tr("Needed"), 0xFFD55E00, {}}, {QObject::tr("Available"), kAccent, {}}}, false);
    // A room that was never left needs more than any time on the chart.
    constexpr double kNeverLeftShare = 1.1;
    double longest_s = 1;
    for (const RoomResult& room : option.rooms) {
        longest_s = std::max({longest_s, room.rset_s.value_or(0), room.aset_s.value_or(0)});
    }
    for (const RoomResult& room : option.rooms) {
        if (room.aset_s || room.runs_never_left > 0) {
            chart.categories
                << plainText(room.id) + (room.is_stair ? QObject::tr(" (stair)") : QString()) +
                       (room.runs_never_left > 0
                            ? QObject::tr(": NEVER LEFT in %1 of %2").arg(room.runs_never_left).arg(option.runs.size())
                            : QString());
            chart.series[0].values << room.rset_s.value_or(std::ceil(kNeverLeftShare * longest_s));
            chart.series[1].values << room.aset_s.value_or(kBlank);
        }
    }
    return chart;
}

}  // namespace

std::vector<NamedChart> optionCharts(const StudyResult& study, Index option) {
    const OptionResult& own = study.options[option];
    std::vector<NamedChart> charts;
    if (own.runs.empty() || own.people == 0) {
        return charts;
    }
    const auto add_bars = [&](const std::string& key, const QString& label, const QString& note, BarChart chart) {
        if (!chart.categories.empty()) {
            charts.push_back(namedStudyChart(study, &own, key, label, note, std::move(chart)));
        }
    };
    charts.push_back(
        namedStudyChart(study, &own, "progress", QObject::tr("people aware, moving and out"),
                        QObject::tr("Lines are means, and bands run from the 5th to the 95th percentile of the runs."),
                        headcountChart(own)));
    if (own.last_out_s) {
        add_bars("egress", QObject::tr("egress times"),
                 QObject::tr("Only a run in which everyone got out has an egress time."),
                 egressHistogram(own, *own.last_out_s));
    }
    add_bars("age", QObject::tr("outcome by age"), QObject::tr("Where people were when the runs ended."),
             outcomeChart(own.by_age, kAgeBands, QObject::tr("Age (years)")));
    add_bars("hearing", QObject::tr("outcome by hearing"), QObject::tr("Where people were when the runs ended."),
             outcomeChart(own.by_hearing, Names<HearingClass>::kNames, QObject::tr("Hearing, or its loss")));
    add_bars("first-cue", QObject::tr("how people first learned"), QObject::tr("The mean of the runs."),
             meanCueChart(own));
    add_bars("doors", QObject::tr("door flows"),
             QObject::tr("The busiest doors, from the first person through to the last."), doorFlowChart(own));
    add_bars("time-available", QObject::tr("time available (ASET) against time needed (RSET)"),
             QObject::tr("The worst rooms: the earliest that each was untenable, and the latest that it was left, in "
                         "any run. The bar of a room that was never left has no true end."),
             asetRsetChart(own));
    return charts;
}

std::vector<NamedChart> comparisonCharts(const StudyResult& study) {
    // Both charts are of those who go outside, and in a horizontal evacuation nobody may.
    const auto is_horizontal = [](const OptionResult& option) { return !option.last_out_s && option.safe_indoors > 0; };
    if (study.options.size() < 2 || study.runs() == 0 || std::ranges::all_of(study.options, is_horizontal)) {
        return {};
    }
    BarChart times = horizontalBarChart(QObject::tr("Mean time of the last person out (s)"), {}, true);
    for (Index part = 0; part < kRsetComponentLabels.size(); ++part) {
        times.series.push_back({plainText(kRsetComponentLabels[part]), kSeriesColours[(part + 4) % 7], {}});
    }
    std::vector<StepSeries> out;
    for (const OptionResult& option : study.options) {
        times.categories << shortName(option) + notOutText(option);
        for (Index part = 0; part < kRsetComponentLabels.size(); ++part) {
            times.series[part].values << (option.last_out_components_s.empty()
                                              ? kBlank
                                              : option.last_out_components_s[part].mean.value);
        }
        // An option with a much longer time limit is sampled less often, so it cannot share the others' time axis.
        if (option.step_s == study.baseline().step_s && out.size() < kSeriesColours.size()) {
            out.push_back(
                bandSeries(shortName(option), option.option.name, kSeriesColours[out.size()], option.headcounts[2]));
        }
    }
    TimeChart progress = timeChartOf(std::move(out), study.baseline().step_s);
    progress.value_label = QObject::tr("People out");
    return {
        namedStudyChart(study, nullptr, "options-out", QObject::tr("people out, by option"),
                        QObject::tr("Lines are means, and bands run from the 5th to the 95th percentile of the runs."),
                        std::move(progress)),
        namedStudyChart(study, nullptr, "options-time", QObject::tr("parts of the time, by option"),
                        QObject::tr("Where people stay inside, this is no egress time; the mean numbers who are "
                                    "incapacitated (down) and who remain inside are beside the name."),
                        std::move(times))};
}

NamedChart roomMarginChart(const World& world, const Coverage& coverage) {
    BarChart chart =
        horizontalBarChart(QObject::tr("Worst level less that required (dB)"),
                           {{QObject::tr("Passes"), kAccent, {}}, {QObject::tr("Fails"), 0xFFD55E00, {}}}, true);
    for (const Index room : worstFirst(coverage)) {
        const RoomVerdict& verdict = coverage.rooms[room];
        if (verdict.required_dba) {
            const double margin_db = roundedDownDb(std::max(verdict.worst_dba, 0.0) - *verdict.required_dba);
            chart.categories << plainText(coverage.check(room).id);
            chart.series[0].values << (verdict.passed ? margin_db : kBlank);
            chart.series[1].values << (verdict.passed ? kBlank : margin_db);
        }
    }
    const QString note =
        QObject::tr("The worst %1 of %2 rooms under %3, with the doors shut. Silence counts as 0 dBA.")
            .arg(QString::number(std::min(chart.categories.size(), chart.max_drawn)),
                 QString::number(chart.categories.size()), plainText(coverage.checklist->rules.fullName()));
    chart.title = chartTitle(world.scene.title(), QObject::tr("room margins"));
    chart.footnote = note + '\n' + plainText(caveatOf(Acoustics::Rooms));
    return {"room-margins", QObject::tr("Room margins"), note, std::move(chart)};
}

std::vector<NamedChart> allCharts(const StudyResult& study) {
    std::vector<NamedChart> charts = comparisonCharts(study);
    for (Index option = 0; option < study.options.size(); ++option) {
        for (NamedChart& chart : optionCharts(study, option)) {
            if (option > 0) {
                chart.key = "option-" + std::to_string(option) + '-' + chart.key;
                chart.label += " (" + shortName(study.options[option]) + ')';
            }
            charts.push_back(std::move(chart));
        }
    }
    return charts;
}

std::vector<std::filesystem::path> exportCharts(std::span<const NamedChart> charts, const std::filesystem::path& folder,
                                                const std::string& ending) {
    makeFolder(folder);
    std::vector<std::filesystem::path> written;
    for (const NamedChart& chart : charts) {
        exportChart(chart.chart, written.emplace_back(folder / (chart.key + '.' + ending)));
        exportChart(chart.chart, folder / (chart.key + ".csv"));
    }
    return written;
}

}  // namespace earshot
