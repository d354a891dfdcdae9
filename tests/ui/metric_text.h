#pragma once

#include <string>

#include <QRegularExpression>

namespace earshot::test {

/// Returns each place in a text that has a metric unit for which there is an imperial one, a line for each.
inline QString metricQuantitiesIn(const std::string& text) {
    // The reference distance in a sounder's rating is a convention, and is not converted.
    static const QRegularExpression metric(
        R"([^\n]{0,40}((?<!dBA at |dB at )\b\d[\d.]* (m|mm|km)\b|\(m\)|m²|m³|m/s|\d ?%?/m\b|°C|\bkg\b|\b[Mm]etres?\b)[^\n]{0,20})");
    QString found;
    for (const QRegularExpressionMatch& match : metric.globalMatch(QString::fromStdString(text))) {
        found += match.captured() + '\n';
    }
    return found;
}

}  // namespace earshot::test
