#pragma once

#include <QObject>

#include "ui/widgets/display_units.h"

namespace earshot {

/// The units of the open project, which every widget shows. The Document keeps them up to date. Use them only on the
/// window's thread.
class ShownUnits : public QObject {
    Q_OBJECT

public:
    /// Returns the one instance.
    static ShownUnits& instance();

    const DisplayUnits& units() const { return units_; }
    /// Replaces the units, and emits changed() if they differ.
    void setUnits(DisplayUnits units);

signals:
    void changed();

private:
    ShownUnits() = default;

    DisplayUnits units_;
};

/// Returns the units of the open project.
const DisplayUnits& shownUnits();
/// Formats a quantity in the project's units: see DisplayUnits::quantity().
QString shownQuantity(double si_value, std::string_view si_unit);
/// Formats a length in the project's units.
QString shownLength(double length_m);
/// Formats the X and Y of a position in the project's units.
QString shownPlace(Vec2 place);
/// Converts the quantities in a message to the project's units: see DisplayUnits::converted().
QString inShownUnits(const QString& text);

/// Parses a number typed with a decimal point or comma, or returns nothing if it is invalid.
std::optional<double> typedNumber(const QString& text);
/// Parses a typed quantity into SI units: see DisplayUnits::parse().
std::optional<double> typedQuantity(const QString& text, std::string_view si_unit);
/// Parses a typed length into metres, or returns nothing if it is invalid. The default unit is the project's.
std::optional<double> typedLength(const QString& text);

}  // namespace earshot
