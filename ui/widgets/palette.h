#pragma once

#include <QColor>
#include <QString>

#include "core/assessment/egress/crowd_map.h"
#include "core/assessment/egress/egress_verdict.h"
#include "core/assessment/sound/sound_map.h"

// Every colour with a meaning. They differ in lightness as well as hue, and no scale runs from red to green.

namespace earshot {

inline constexpr QRgb kInk = 0xFF1F2937;
inline constexpr QRgb kMutedInk = 0xFF64748B;
inline constexpr QRgb kRule = 0xFFD9DFE7;
inline constexpr QRgb kAccent = 0xFF1D6FB8;
inline constexpr QRgb kBackdrop = 0xFFEDF1F6;
inline constexpr QRgb kAlarmRed = 0xFFD7263D;
inline constexpr QRgb kExitGreen = 0xFF0E9F6E;

inline constexpr QRgb kStrobeAmber = 0xFFF5B301;
inline constexpr QRgb kPathColour = 0xFFC026A3;
inline constexpr QRgb kFlameOrange = 0xFFF26B1D;
inline constexpr QRgb kSmokeGrey = 0xFF34363B;
inline constexpr QRgb kOdourOchre = 0xFFA38A00;
inline constexpr QRgb kGroundColour = 0xFFDCE4D6;
inline constexpr QRgb kSafeColour = 0xFFA9DCC2;
inline constexpr QRgb kFailInk = 0xFFB3401E;

/// Red, amber or green.
inline QRgb inkOf(Grade grade) {
    return std::array<QRgb, Names<Grade>::kNames.size()>{kFailInk, 0xFF946200, 0xFF0B7350}[static_cast<Index>(grade)];
}

/// `opacity` runs from 0 to 1.
inline QRgb faded(QRgb colour, double opacity) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), static_cast<int>(255 * opacity));
}

/// A colour of the light theme with its lightness turned over, and its hue kept.
QRgb forTheDark(QRgb colour);
/// A colour of the light theme, as the present theme has it.
QRgb themed(QRgb colour);
bool isDarkTheme();

enum class Colouring { State, Age, Hearing, Alerted, Queuing, Role, Emotion, Disposition, Life, Hidden };

QRgb colourOf(Status status);
QRgb colourOf(HearingClass hearing);
QRgb colourOfAge(double age_years);
QRgb colourOf(Colouring colouring, const Group& group, const Traits& traits, const Pose& pose, Alerted alerted);

struct KeyEntry {
    QRgb colour;
    QString label;
};
std::vector<KeyEntry> keyOf(Colouring colouring);

/// Equal bands of a floor map's values.
struct MapScale {
    QString title{};
    Range range{0, 1};
    std::vector<QRgb> bands{};
    /// From one end of the range to the other, evenly.
    QStringList labels{};
    bool has_contours = false;
    /// Values below this are hatched, so that no reader needs the colour.
    double hatched_below = -kInfinity;
    /// The bands are equal in the square root of the value.
    bool is_by_root = false;
};
/// Values run from 0 to 1 along the scale, and are -1 away from the rooms.
std::vector<float> alongScale(const FloorGrid& grid, const MapScale& scale);

MapScale scaleOf(const MapChoice& choice);
MapScale scaleOfCrowd(CrowdMapKind kind);

/// "man of 75, +20 dB, aids in"
QString listenerText(const Listener& listener);
/// What one value of a map means. Empty where it has none.
QString valueText(float value, MapKind kind);
QString valueText(float value, CrowdMapKind kind);

}  // namespace earshot
