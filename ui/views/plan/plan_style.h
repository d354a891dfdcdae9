#pragma once

#include <QFont>
#include <QRgb>

namespace earshot {

inline constexpr QRgb kPlanFloor = 0xFFFFFFFF;
inline constexpr QRgb kPlanWall = 0xFF3C4757;
inline constexpr QRgb kPaleWall = 0xFFA9C4E0;
inline constexpr QRgb kPlanWood = 0xFF9A6B3A;
inline constexpr double kPlanMapOpacity = 0.55;
inline constexpr double kPlanOuterWallM = 0.12;

/// Returns the font for text on the plan.
inline QFont planFont(int size_px, bool is_bold = false) {
    QFont font;
    font.setPixelSize(size_px);
    font.setWeight(is_bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

}  // namespace earshot
