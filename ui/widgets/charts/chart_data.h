#pragma once

#include <variant>
#include <vector>

#include <QColor>
#include <QPointF>
#include <QStringList>

#include "core/assessment/paper_experiments.h"
#include "core/simulation/simulation.h"

namespace earshot {

struct StepSeries {
    QString name;
    /// Its heading in a CSV file.
    std::string key;
    QRgb colour = 0;
    bool is_reference = false;
    /// One for each time of the chart; it holds until the next.
    std::vector<double> values;
    /// The edges of a band about it, if it has one.
    std::vector<double> low{};
    std::vector<double> high{};
};

/// Counts against time. All text is plain.
struct TimeChart {
    QString title;
    QString footnote;
    QString value_label;
    std::vector<double> times_s;
    std::vector<StepSeries> series;
};

struct ScatterSeries {
    QString name;
    QRgb colour = 0;
    /// Joined by a line, and drawn larger.
    bool is_joined = false;
    QList<QPointF> points;
};

/// One quantity against another, both from zero. All text is plain.
struct ScatterChart {
    QString title;
    QString footnote;
    QString x_label;
    QString y_label;
    std::vector<ScatterSeries> series;
};

struct BarSeries {
    QString name;
    QRgb colour = 0;
    /// One for each category.
    QList<double> values;
    bool operator==(const BarSeries&) const = default;
};

struct BarShape {
    /// The series are end to end, and not side by side.
    bool is_stacked = false;
    /// The categories run down the side.
    bool is_lying = false;

    bool operator==(const BarShape&) const = default;
};

/// Bars from zero. All text is plain.
struct BarChart {
    QString title;
    QString footnote;
    QString value_label;
    QStringList categories;
    std::vector<BarSeries> series;
    BarShape shape{};
    QString category_label{};
    /// Only the first categories are drawn. A CSV file has them all.
    qsizetype most_drawn = 100;
    bool operator==(const BarChart&) const = default;
};

using Chart = std::variant<TimeChart, BarChart, ScatterChart>;

/// On one line, and without the characters that an SVG file cannot hold.
QString plainText(std::string_view text);
/// With a capital for its first letter.
QString capitalised(const QString& text);
/// "Hotel: what it shows"
QString chartTitle(const std::string& scene, const QString& what);
/// From the number who learned by each Sense, and those who did not.
BarChart firstCueBars(std::span<const double> counts);

/// How people first learned, by sense, before a tick. The senses that few buildings call on show only if they were
/// used.
BarChart firstCueChart(const World& world, const State& state, Tick until);

BarChart paperChart(const PaperFigure& figure, int runs);

enum class MoodMeasure : std::uint8_t { Fear, Hope, Speed };
/// The paper's figures 22 to 24, as means over each type of personality. They are in hundredths.
TimeChart moodChart(const World& world, const State& state, MoodMeasure measure);

/// How many people are aware, and how many are out, up to the state's tick.
TimeChart progressChart(const World& world, const State& state, std::span<const Event> events);

/// How many people have passed a portal, up to a tick. One who comes back is taken off again.
TimeChart doorChart(std::span<const Crossing> crossings, Index portal, Tick until);

}  // namespace earshot
