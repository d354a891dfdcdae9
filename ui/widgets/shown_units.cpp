#include "ui/widgets/shown_units.h"

#include "core/project/editing/lengths.h"

namespace earshot {

ShownUnits& ShownUnits::instance() {
    static ShownUnits shown;
    return shown;
}

void ShownUnits::setUnits(DisplayUnits units) {
    if (units != units_) {
        units_ = std::move(units);
        emit changed();
    }
}

const DisplayUnits& shownUnits() {
    return ShownUnits::instance().units();
}

QString shownQuantity(double si_value, std::string_view si_unit) {
    return shownUnits().quantity(si_value, si_unit);
}

QString shownLength(double length_m) {
    return shownQuantity(length_m, "m");
}

QString shownPlace(Vec2 place) {
    return shownUnits().system() == UnitSystem::Imperial
               ? shownLength(place.x) + ", " + shownLength(place.y)
               : QString("%1, %2 m").arg(place.x, 0, 'f', 2).arg(place.y, 0, 'f', 2).replace("-0.00", "0.00");
}

QString inShownUnits(const QString& text) {
    return shownUnits().converted(text);
}

std::optional<double> typedNumber(const QString& text) {
    return parseTypedNumber(text.toStdString());
}

std::optional<double> typedQuantity(const QString& text, std::string_view si_unit) {
    return shownUnits().parse(text, si_unit);
}

std::optional<double> typedLength(const QString& text) {
    return typedQuantity(text, "m");
}

}  // namespace earshot
