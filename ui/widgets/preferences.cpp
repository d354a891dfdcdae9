#include "ui/widgets/preferences.h"

#include <algorithm>

#include <QFile>
#include <QStandardPaths>

#include "core/base/hash.h"

namespace earshot {

Preferences::Preferences()
    : is_dark_(store().value("dark").toBool()),
      render_quality_(static_cast<RenderQuality>(
          std::clamp(store().value("quality").toInt(), 0, static_cast<int>(RenderQuality::High)))) {}

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

QSettings Preferences::store() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/earshot/window.ini",
            QSettings::IniFormat};
}

QString Preferences::keyFor(const QString& topic, const std::filesystem::path& scene) {
    return topic + '/' + QString::number(Hash().addText(scene.string()).value(), 16);
}

std::filesystem::path Preferences::dataFolder(const std::string& name) {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return std::filesystem::path(QFile::encodeName(data).toStdString()) / "earshot" / name;
}

UnitSystem Preferences::unitsOfNewProjects() {
    return store().value("feet").toBool() ? UnitSystem::Imperial : UnitSystem::Metric;
}

void Preferences::setUnitsOfNewProjects(UnitSystem units) {
    store().setValue("feet", units == UnitSystem::Imperial);
}

void Preferences::setDark(bool is_dark) {
    is_dark_ = is_dark;
    store().setValue("dark", is_dark);
    emit themeChanged();
}

void Preferences::setRenderQuality(RenderQuality quality) {
    render_quality_ = quality;
    store().setValue("quality", static_cast<int>(quality));
    emit renderQualityChanged();
}

std::vector<std::filesystem::path> Preferences::recentFiles() {
    std::vector<std::filesystem::path> files;
    for (const QString& name : store().value("recent").toStringList()) {
        if (QFile::exists(name)) {
            files.emplace_back(QFile::encodeName(name).toStdString());
        }
    }
    return files;
}

void Preferences::addRecentFile(const std::filesystem::path& file) {
    constexpr qsizetype kMaxFiles = 8;
    QStringList names = store().value("recent").toStringList();
    names.prepend(QFile::decodeName(file.c_str()));
    names.removeDuplicates();
    store().setValue("recent", names.mid(0, kMaxFiles));
    emit recentFilesChanged();
}

}  // namespace earshot
