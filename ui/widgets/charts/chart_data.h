#pragma once

#include <variant>
#include <vector>

#include <QColor>
#include <QPointF>
#include <QStringList>

#include "core/assessment/paper_experiments.h"
#include "core/simulation/simulation.h"

namespace earshot {

/// One line of a TimeChart.
struct StepSeries {
    QString name;
    /// The heading of the series' column in a CSV file.
    std::string key;
    QRgb colour = 0;
    /// The series is drawn as a dashed horizontal line at its last value.
    bool is_reference = false;
    /// One value for each time of the chart. Without a band, each value holds until the next time.
    std::vector<double> values;
    /// The lower and upper edges of a band around the line; empty if it has none.
    std::vector<double> low{};
    std::vector<double> high{};
};

/// The data of a chart of values against time. All text is plain, never markup.
struct TimeChart {
    QString title;
    QString footnote;
    QString value_label;
    std::vector<double> times_s;
    std::vector<StepSeries> series;
    /// The least interval between the ticks of the value axis. A CSV file has values to a hundredth of it.
    double least_step = 1;
    /// Greater values run off the top of the chart. A CSV file has them all.
    double most_drawn = kInfinity;
    /// Converts a value from its SI unit to the unit of `value_label`. A CSV file has the SI values.
    double (*to_shown)(double) = [](double value) { return value; };
};

/// One set of points of a ScatterChart.
struct ScatterSeries {
    QString name;
    QRgb colour = 0;
    /// The points are joined by a line.
    bool is_joined = false;
    QList<QPointF> points;
};

/// The data of a chart of one quantity against another, with both axes from zero. All text is plain.
struct ScatterChart {
    QString title;
    QString footnote;
    QString x_label;
    QString y_label;
    std::vector<ScatterSeries> series;
};

/// One set of bars of a BarChart, in one colour.
struct BarSeries {
    QString name;
    QRgb colour = 0;
    /// One value for each category; NaN leaves it blank.
    QList<double> values;
    bool operator==(const BarSeries&) const = default;
};

/// How the bars of a BarChart are arranged.
struct BarShape {
    /// The series are stacked end to end instead of side by side.
    bool is_stacked = false;
    /// The bars are horizontal, with the categories down the side.
    bool is_horizontal = false;

    bool operator==(const BarShape&) const = default;
};

/// The data of a chart of bars that start at zero. All text is plain.
struct BarChart {
    QString title;
    QString footnote;
    QString value_label;
    QStringList categories;
    std::vector<BarSeries> series;
    BarShape shape{};
    QString category_label{};
    /// Only this many categories are drawn. A CSV file has them all.
    qsizetype max_drawn = 100;
    bool operator==(const BarChart&) const = default;
};

/// The data of any kind of chart.
using Chart = std::variant<TimeChart, BarChart, ScatterChart>;

/// Converts UTF-8 text to a single line, without the control characters that an SVG file cannot hold.
QString plainText(std::string_view text);
/// Returns the text with its first letter in upper case.
QString capitalised(const QString& text);
/// Returns a title of the form "Scene: what it shows", or only the second part if the scene has no name.
QString chartTitle(const std::string& scene, const QString& what);
/// Charts how many occupants had each first cue. `counts` is indexed by Sense, where Sense::None counts the unaware.
/// Uncommon cues are shown only if their count is above zero.
BarChart firstCueBars(std::span<const double> counts);

/// Charts the cues that first made the occupants of a run aware, before the tick `until`.
BarChart firstCueChart(const World& world, const State& state, Tick until);

/// Charts Earshot's reproduction of a figure of Cony et al., as the mean of `runs` runs.
BarChart publishedFigureChart(const ExperimentFigure& figure, int runs);

/// The quantity that emotionChart() plots.
enum class EmotionMeasure : std::uint8_t { Fear, Hope, Speed };
/// Charts the mean fear or hope (in percent) or free speed (in cm/s) of each personality type over time. It corresponds
/// to figures 22 to 24 of the earthquake evacuation paper that docs/emotion.md follows.
TimeChart emotionChart(const World& world, const State& state, EmotionMeasure measure);

/// Charts how many occupants are aware and how many are out, up to the state's tick.
TimeChart progressChart(const World& world, const State& state, std::span<const Event> events);

/// Charts the net number of occupants who have passed a portal, up to a tick. One who comes back is subtracted.
TimeChart doorChart(std::span<const Crossing> crossings, Index portal, Tick until);

}  // namespace earshot
