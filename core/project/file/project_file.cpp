#include "core/project/file/project_file.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/project/catalogue_use.h"
#include "core/project/checks/check_limits.h"
#include "core/project/file/value_writer.h"
#include "core/project/file/variant_json.h"
#include "core/project/tags.h"

namespace earshot {
namespace {

void requireKnownVersion(const Json& root, const Subject& file) {
    if (!root.is_object() || (!root.contains("earshot") && !root.contains("storeys"))) {
        throw InputError(file,
                         "It is not an Earshot scene, which is a JSON object with the keys 'earshot' and 'storeys'.");
    }
    const Json version = root.value("earshot", Json(kFormatVersion));
    if (version.is_number() && version > kFormatVersion) {
        throw InputError(file,
                         fmt::format("It is in format {}, and this Earshot reads up to format {}. Use a newer Earshot.",
                                     excerptOf(version), kFormatVersion));
    }
    if (version != kFormatVersion) {
        throw InputError(
            file, fmt::format("'earshot' must be the format number, {}, not {}.", kFormatVersion, excerptOf(version)));
    }
}

/// The reader and the writer hold the same limits, so that whatever is saved opens again.
void requireWithinLimits(const Project& project, const Subject& file) {
    Problems problems;
    checkLimits(project.base, problems);
    for (const VariantKind& kind : kVariantKinds) {
        if (const Index count = (project.*kind.list).size(); count > kMaxVariants) {
            problems.error(file, fmt::format("It has {} {}; the limit is {}.", count, kind.key, kMaxVariants));
        }
    }
    if (problems.hasErrors()) {
        const Problem& first = problems.all().front();
        const bool is_of_part = !first.subject.id.empty() && first.subject != file;
        throw InputError(file, (is_of_part ? "In " + toText(first.subject) + ": " : "") + first.message);
    }
}

/// The list under one of kProjectKeys. It is empty if the file has something else there, which is then kept unread.
const Json& projectList(const Json& root, std::string_view key, Scene& base) {
    static const Json none = Json::array();
    const auto found = root.find(key);
    if (found != root.end() && !found->is_array() && !found->is_null()) {
        base.unread.push_back(
            {.key = std::string(key),
             .json = compactJson(*found),
             .message = fmt::format("'{}' must be a list of objects, not {}.", key, excerptOf(*found))});
    }
    return found != root.end() && found->is_array() ? *found : none;
}

/// The project's own entries, and those of `installed` that it uses.
Catalogue entriesToSave(const Project& project, const Catalogue& installed) {
    Problems ignored;
    Catalogue entries = catalogueOf(project.base, installed, ignored);
    for (const VariantKind& kind : kVariantKinds) {
        for (const Variant& variant : project.*kind.list) {
            Scene scene = project.base;
            applyVariant(variant, scene, {}, ignored);
            entries = mergedCatalogues(std::move(entries), catalogueOf(scene, installed, ignored));
        }
    }
    return entries;
}

}  // namespace

std::filesystem::path folderOfScene(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return (error ? absolute : real).parent_path();
}

Project parseProject(std::string_view text, const std::filesystem::path& file) {
    const Subject subject{"file", file.string()};
    Json root = parseJson(text, subject, kMaxSceneValues);
    requireKnownVersion(root, subject);
    root.erase("earshot");
    ValueReader reader(folderOfScene(file));
    if (Catalogue own; root.contains("catalogue")) {
        reader.readObject(root["catalogue"], own);
        reader.useCatalogue(std::move(own));
    }
    Project project;
    reader.readObject(root, project.base, kProjectKeys);
    for (Unread& entry : project.base.unread) {
        if (std::ranges::count(kChangeKeys, entry.key) > 0 && entry.json.starts_with('{')) {
            entry.severity = Severity::Error;
            entry.message = fmt::format("'{}' belongs in one of the 'designs' or 'scenarios'.", entry.key);
        }
    }
    for (const VariantKind& kind : kVariantKinds) {
        for (const Json& variant : projectList(root, kind.key, project.base)) {
            (project.*kind.list).push_back(readVariant(variant, kind.name, reader));
        }
    }
    for (const Json& option : projectList(root, "options", project.base)) {
        reader.readObject(option, project.options.emplace_back());
    }
    requireWithinLimits(project, subject);
    return project;
}

Project loadProject(const std::filesystem::path& file) {
    return parseProject(readTextFile(file), file);
}

Scene parseScene(std::string_view text, const std::filesystem::path& file) {
    return resolve(parseProject(text, file), {});
}

Scene loadScene(const std::filesystem::path& file) {
    return resolve(loadProject(file), {});
}

Catalogue parseCatalogue(std::string_view text, const std::filesystem::path& file) {
    const Json root = parseJson(text, {"file", file.string()}, kMaxSceneValues);
    Catalogue catalogue;
    const bool is_rule_set = root.contains("id") || root.contains("edition");
    ValueReader(folderOfScene(file))
        .readObject(root, is_rule_set ? Value(catalogue.rules.emplace_back()) : Value(catalogue));
    return catalogue;
}

std::string formatProject(const Project& project, const std::filesystem::path& file) {
    const std::filesystem::path folder = folderOfScene(file);
    Json root{{"earshot", kFormatVersion}};
    root.update(jsonOf(project.base, folder));
    Json own = Json::object();
    for (const VariantKind& kind : kVariantKinds) {
        for (const Variant& variant : project.*kind.list) {
            own[std::string(kind.key)].push_back(variantJson(variant, folder));
        }
    }
    for (const DesignOption& option : project.options) {
        own["options"].push_back(jsonOf(option, folder));
    }
    root.update(own);
    return prettyJson(root);
}

std::string formatScene(const Scene& scene, const std::filesystem::path& file) {
    return formatProject({scene}, file);
}

void saveProject(Project project, const std::filesystem::path& file, const Catalogue& installed) {
    tagDevices(project);
    // A catalogue that could not be read is written back as it was.
    if (Scene& base = project.base;
        !isUnread(base.unread, "catalogue") &&
        std::ranges::count(base.catalogue.unread, Severity::Error, &Unread::severity) == 0) {
        base.catalogue = entriesToSave(project, installed);
    }
    const Subject subject{"file", file.string()};
    requireWithinLimits(project, subject);
    const std::string text = formatProject(project, file);
    if (text.size() > kLargestTextMiB << 20U) {
        throw InputError(subject, fmt::format("It would be larger than the limit of {} MiB.", kLargestTextMiB));
    }
    validateJsonText(text, subject, kMaxSceneValues);
    writeFile(file, text);
}

}  // namespace earshot
