#pragma once

#include <optional>

#include <QStringList>

#include "core/project/scene.h"

namespace earshot {

/// The unit in which one kind of quantity is shown, with its conversions from and to the SI unit.
struct DisplayUnit {
    QString symbol{};
    double (*from_si)(double) = [](double value) { return value; };
    double (*to_si)(double) = [](double value) { return value; };
};

/// Returns whether imperial units have another unit in place of this SI unit.
bool hasImperialUnit(std::string_view si_unit);

/// Shows quantities in a project's units, and reads what the user types in them. An SI unit is named by its symbol, as
/// in the field tables. Times, sound levels, heat release rates and the like are the same in both systems.
class DisplayUnits {
public:
    /// Metric units.
    DisplayUnits() = default;
    explicit DisplayUnits(UnitSystem system) : system_(system) {}
    /// The scene's units, which keep all of its names and other texts as they are written.
    explicit DisplayUnits(const Scene& scene);

    /// Has converted() leave this text of the user's as it is, wherever it occurs.
    void keepAsWritten(const QString& text);

    UnitSystem system() const { return system_; }
    /// Returns the unit that is shown in place of an SI unit.
    DisplayUnit unitFor(std::string_view si_unit) const;

    /// Formats a quantity for an editor, with its unit. Imperial lengths are in feet and inches.
    QString quantity(double si_value, std::string_view si_unit) const;
    /// Parses a typed quantity into SI units, or returns nothing if it is invalid. A bare number is in the unit that is
    /// shown; the SI unit may be typed too.
    std::optional<double> parse(const QString& text, std::string_view si_unit) const;

    /// Converts each quantity in a message, such as "1.5 m", "20 to 60 °C" or "(m²)", to as many decimals and to two
    /// figures at least. The models write all their messages in SI units.
    QString converted(const QString& text) const;
    /// Converts a number that is written without its unit, as on a scale. Any other text is returned unchanged.
    QString convertedNumber(const QString& number, std::string_view si_unit) const;

    bool operator==(const DisplayUnits&) const = default;

private:
    UnitSystem system_ = UnitSystem::Metric;
    /// The user's texts that contain something like a quantity, such as a room called "50 m pool".
    QStringList users_texts_;
};

}  // namespace earshot
