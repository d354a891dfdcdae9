#include "core/base/files.h"
#include "core/project/catalogue_use.h"
#include "core/project/file/catalogue_files.h"
#include "core/project/file/scene_file.h"
#include "core/project/file/scene_limits.h"
#include "core/project/file/scene_to_json.h"

namespace earshot {

std::string formatScene(const Scene& scene, const std::filesystem::path& file) {
    Json root{{"earshot", kFormatVersion}};
    root.update(SceneToJson(folderOfScene(file))(scene));
    return layOutJson(root);
}

void saveScene(const Scene& scene, const std::filesystem::path& file, const Catalogue& installed) {
    // A catalogue that could not be read is written back as it was.
    const bool is_whole = !isUnread(scene.unread, "catalogue") &&
                          std::ranges::count(scene.catalogue.unread, Severity::Error, &Unread::severity) == 0;
    Scene saved = scene;
    if (Problems ignored; is_whole) {
        saved.catalogue = catalogueOf(scene, installed, ignored);
    }
    const Subject subject{"file", file.string()};
    requireWithinLimits(saved, subject);
    const std::string text = formatScene(saved, file);
    if (text.size() > kLargestTextMiB << 20U) {
        throw InputError(subject, fmt::format("It would be larger than the limit of {} MiB.", kLargestTextMiB));
    }
    scrutiniseJson(text, subject, kMostSceneValues);
    writeFile(file, text);
}

void saveScene(const Scene& scene, const std::filesystem::path& file) {
    saveScene(scene, file, installedCatalogue());
}

}  // namespace earshot
