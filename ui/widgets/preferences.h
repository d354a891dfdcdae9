#pragma once

#include <filesystem>

#include <QObject>
#include <QSettings>

#include "core/base/unit_system.h"

namespace earshot {

/// How much work the 3D view does for its looks.
enum class RenderQuality : std::uint8_t {
    /// High on a graphics card, and Medium on a software driver.
    Automatic,
    /// Plain shading.
    Low,
    /// Shadows, ambient occlusion and edges, with antialiasing while the picture is still.
    Medium,
    /// The same, with antialiasing in every frame.
    High
};

/// The user's settings that apply to every project and are kept between launches.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Returns the one instance.
    static Preferences& instance();
    /// Returns the settings file, for any other state that is kept between launches.
    static QSettings store();
    /// Returns the key in store() for a setting that belongs to one scene file.
    static QString keyFor(const QString& topic, const std::filesystem::path& scene);
    /// Returns the path of a named folder in the program's user data. It may not exist yet.
    static std::filesystem::path dataFolder(const std::string& name);

    /// Returns the units with which a new project starts: those that the user last chose for any project.
    static UnitSystem unitsOfNewProjects();
    static void setUnitsOfNewProjects(UnitSystem units);
    bool isDark() const { return is_dark_; }
    /// Stores the choice of theme, and emits themeChanged().
    void setDark(bool is_dark);
    RenderQuality renderQuality() const { return render_quality_; }
    /// Stores the quality of the 3D view, and emits renderQualityChanged().
    void setRenderQuality(RenderQuality quality);

    /// Returns the recently used files that still exist, newest first.
    static std::vector<std::filesystem::path> recentFiles();
    /// Puts a file at the top of the list of recent files.
    void addRecentFile(const std::filesystem::path& file);

signals:
    void themeChanged();
    void renderQualityChanged();
    void recentFilesChanged();

private:
    Preferences();

    bool is_dark_;
    RenderQuality render_quality_;
};

}  // namespace earshot
