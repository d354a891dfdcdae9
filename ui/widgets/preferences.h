#pragma once

#include <filesystem>

#include <QObject>
#include <QSettings>

#include "core/project/editing/lengths.h"

namespace earshot {

/// What the user has chosen for every scene. It is kept between starts.
class Preferences : public QObject {
    Q_OBJECT

public:
    static Preferences& instance();
    /// For whatever else is to be remembered.
    static QSettings store();
    /// The key in store() for something that is remembered of one scene file.
    static QString keyFor(const QString& topic, const std::filesystem::path& scene);
    /// A folder of the program's own under the user's data. It may not exist yet.
    static std::filesystem::path dataFolder(const std::string& name);

    LengthUnit unit() const { return unit_; }
    void setUnit(LengthUnit unit);
    bool isDark() const { return is_dark_; }
    void setDark(bool is_dark);

    /// The newest first.
    static std::vector<std::filesystem::path> recentFiles();
    void addRecentFile(const std::filesystem::path& file);

signals:
    void unitChanged();
    void themeChanged();
    void recentFilesChanged();

private:
    Preferences();

    LengthUnit unit_;
    bool is_dark_;
};

/// In the user's unit.
QString shownLength(double length_m);
QString shownPlace(Vec2 place);
std::optional<double> typedNumber(const QString& text);
std::optional<double> typedLength(const QString& text);

}  // namespace earshot
