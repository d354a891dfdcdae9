#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/json_text.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/base/unicode.h"
#include "core/project/catalogue_use.h"
#include "core/project/file/catalogue_files.h"
#include "core/project/file/scene_file.h"
#include "core/project/file/scene_limits.h"
#include "core/project/file/unknown_keys.h"
#include "core/project/file/value_forms.h"
#include "core/project/population_presets.h"

namespace earshot {
namespace {

constexpr std::string_view kDeviceKey = "device";

std::string excerpt(const Json& json) {
    constexpr std::size_t kLongest = 48;
    std::string text = compactJson(json);
    if (text.size() > kLongest) {
        std::size_t end = kLongest;
        while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
            --end;
        }
        text = text.substr(0, end) + "...";
    }
    return text;
}

/// The keys that an object of this kind could have, and lacks.
std::vector<std::string_view> missingKeys(const Json& json, std::vector<std::string_view> known,
                                          std::string_view kind) {
    if (kind == Table<Alarm>::kKind) {
        known.push_back(kDeviceKey);
    }
    std::erase_if(known, [&json](std::string_view key) { return json.contains(key); });
    return known;
}

/// Each read() gives false for JSON of the wrong form, and may leave a more exact cause in `detail_`.
class SceneReader {
public:
    explicit SceneReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

    template <Tabled T>
    void readObject(const Json& json, T& object) {
        if (!json.is_object()) {
            object.unread.push_back(
                {.json = compactJson(json), .message = fmt::format("It must be an object, not {}.", excerpt(json))});
            return;
        }
        forEachField<T>([&](const auto& row) { readField(json, row, object); });
        const std::vector<std::string_view> known = keysOf<T>();
        for (const auto& [key, value] : json.items()) {
            if (!key.empty() && std::ranges::count(known, key) == 0) {
                object.unread.push_back(unknownKey(key, compactJson(value), Table<T>::kKind, known,
                                                   missingKeys(json, known, Table<T>::kKind)));
            }
        }
    }

private:
    template <class Owner, class Value>
    void readField(const Json& json, const Field<Owner, Value>& row, Owner& object) {
        const std::string key(row.key);
        const auto found = json.find(key);
        if (found == json.end() || found->is_null()) {
            if (row.required) {
                object.unread.push_back({.key = key, .message = fmt::format("'{}' is missing.", key)});
            }
            return;
        }
        Value value{};
        if (read(*found, value)) {
            object.*row.member = std::move(value);
        } else {
            object.unread.push_back(
                {.key = key,
                 .json = compactJson(*found),
                 .message = fmt::format("'{}' must be {}, not {}.{}", key, formOf<Value>(), excerpt(*found), detail_)});
        }
        detail_.clear();
    }

    template <class T>
    bool read(const Json& json, T& value) {
        if constexpr (Tabled<T>) {
            if (json.is_object()) {
                readObject(json, value);
            }
            return json.is_object();
        } else if constexpr (kIsOptional<T>) {
            return read(json, value.emplace());
        } else if constexpr (kIsList<T>) {
            return json.is_array() && std::all_of(json.begin(), json.end(), [&](const Json& item) {
                       return readItem(item, value.emplace_back());
                   });
        } else if constexpr (std::is_enum_v<T>) {
            return json.is_string() && readName(json.get<std::string>(), value);
        } else {
            return readPlain(json, value);
        }
    }

    /// One bad object does not spoil its list.
    template <class T>
    bool readItem(const Json& json, T& item) {
        if constexpr (Tabled<T>) {
            readObject(json, item);
            return true;
        } else {
            const bool is_read = read(json, item);
            if (!is_read && detail_.empty()) {
                detail_ = fmt::format(" See {}.", excerpt(json));
            }
            return is_read;
        }
    }

    template <class Enum>
    bool readName(const std::string& name, Enum& value) {
        const auto& names = Names<Enum>::kNames;
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            detail_ = suggestion(name, names);
            return false;
        }
        value = static_cast<Enum>(found - names.begin());
        return true;
    }

    template <class T>
    static bool take(bool fits, const Json& json, T& value) {
        if (fits) {
            value = json.get<T>();
        }
        return fits;
    }

    static bool isWhole(const Json& json, Range range) {
        return json.is_number() && range.holds(json.get<double>()) &&
               json.get<double>() == std::trunc(json.get<double>());
    }

    static bool readPlain(const Json& json, bool& value) { return take(json.is_boolean(), json, value); }
    static bool readPlain(const Json& json, double& value) { return take(json.is_number(), json, value); }
    static bool readPlain(const Json& json, std::string& value) {
        const bool is_text = take(json.is_string(), json, value);
        value = normalisedText(value);
        return is_text;
    }
    static bool readPlain(const Json& json, int& value) { return take(isWhole(json, {-2e9, 2e9}), json, value); }
    static bool readPlain(const Json& json, std::uint64_t& value) {
        return take(json.is_number_unsigned() || isWhole(json, {0, 1e15}), json, value);
    }

    static bool readNumbers(const Json& json, std::initializer_list<double*> targets) {
        Index next = 0;
        return json.is_array() && json.size() == targets.size() &&
               std::ranges::all_of(targets, [&](double* target) { return readPlain(json[next++], *target); });
    }

    static bool readPlain(const Json& json, Vec2& point) { return readNumbers(json, {&point.x, &point.y}); }
    static bool readPlain(const Json& json, Vec3& point) { return readNumbers(json, {&point.x, &point.y, &point.z}); }

    bool readPlain(const Json& json, OctaveValues& octaves) {
        return json.is_number() ? readPlain(json, octaves.values.emplace_back())
                                : json.size() == 7 && read(json, octaves.values);
    }

    template <class Figures>
    bool readPlain(const Json& json, std::variant<std::string, Figures>& value) {
        return json.is_string() ? read(json, value.template emplace<0>()) : read(json, value.template emplace<1>());
    }

    bool readPlain(const Json& json, Sound& sound) {
        if (!json.is_string()) {
            return read(json, sound.emplace<Tone>());
        }
        return readPath(json, sound.emplace<SoundFile>().path);
    }

    template <class File>
        requires kIsFile<File>
    bool readPlain(const Json& json, File& file) const {
        return json.is_string() && readPath(json, file.path);
    }

    bool readPath(const Json& json, std::string& absolute) const {
        // A scene typed on Windows has backslashes.
        std::string path = json.get<std::string>();
        std::ranges::replace(path, '\\', '/');
        absolute = (folder_ / path).lexically_normal().string();
        return !path.empty();
    }

    bool readPlain(const Json& json, Distribution& distribution) {
        if (json.is_number()) {
            return readPlain(json, distribution.first);
        }
        return json.is_object() && json.size() == 1 && readName(json.begin().key(), distribution.kind) &&
               distribution.kind != Distribution::Kind::Fixed &&
               readNumbers(json.front(), {&distribution.first, &distribution.second});
    }

    template <class Shares>
    static bool readPreset(const Json& json, const std::vector<Preset<Shares>>& presets, Shares& shares) {
        const auto found = std::ranges::find(presets, json.get<std::string>(), &Preset<Shares>::name);
        if (found != presets.end()) {
            shares = found->shares;
        }
        return found != presets.end();
    }

    static bool readPlain(const Json& json, AgeShares& ages) {
        if (json.is_string()) {
            return readPreset(json, agePresets(), ages);
        }
        for (const auto& [key, share] : json.items()) {
            const std::optional<double> age = parseNumber<double>(key);
            if (!age || !share.is_number()) {
                return false;
            }
            ages[*age] += share.get<double>();
        }
        return json.is_object();
    }

    bool readPlain(const Json& json, HearingShares& shares) {
        if (json.is_string()) {
            return readPreset(json, hearingPresets(), shares);
        }
        for (const auto& [key, share] : json.items()) {
            HearingClass hearing{};
            if (!readName(key, hearing) || !readPlain(share, shares[static_cast<Index>(hearing)])) {
                return false;
            }
        }
        return json.is_object();
    }

    std::filesystem::path folder_;
    std::string detail_;
};

/// The scene's entries and the installed ones, which are read from disk once, and only if a name needs them.
class NamedEntries {
public:
    explicit NamedEntries(const Catalogue& own) : own_(own) {}

    const Catalogue& all() { return all_ ? *all_ : all_.emplace(overlaid(own_, installedCatalogue())); }

private:
    const Catalogue& own_;
    std::optional<Catalogue> all_;
};

/// The catalogue's entry that a key names, where the key could not be read as a field. It is then no longer unread.
template <class Entry>
std::optional<Entry> takeNamed(std::vector<Unread>& unread, std::string_view key, std::vector<Entry> Catalogue::* list,
                               NamedEntries& named) {
    const auto entry = std::ranges::find(unread, key, &Unread::key);
    if (entry == unread.end()) {
        return std::nullopt;
    }
    const std::vector<Entry>& entries = named.all().*list;
    const Json value = Json::parse(entry->json);
    const std::string name = value.is_string() ? normalisedText(value.get<std::string>()) : entry->json;
    if (const Entry* found = findEntry(entries, name)) {
        unread.erase(entry);
        return *found;
    }
    entry->severity = Severity::Error;
    entry->message = fmt::format("'{}' names '{}', and there is no such {}.{}", key, name, Table<Entry>::kKind,
                                 suggestedId(name, entries));
    return std::nullopt;
}

void expandOccupancy(Group& group, const Json& json, NamedEntries& entries) {
    const std::string key(fieldFor(&Group::pre_movement_s).key);
    if (json.contains(key) && json[key].is_string()) {
        if (const std::optional<Occupancy> named = takeNamed(group.unread, key, &Catalogue::occupancies, entries)) {
            group.pre_movement_s = named->pre_movement_s;
        }
    }
}

/// "device" is no field: it stands for the fields of a catalogue's device that the alarm does not give itself.
void expandDevice(Alarm& alarm, const Json& json, NamedEntries& entries) {
    const std::optional<Device> device = takeNamed(alarm.unread, kDeviceKey, &Catalogue::devices, entries);
    if (!device) {
        return;
    }
    Alarm fitted = alarm;
    fitDevice(fitted, *device);
    if (json.contains("level_dba") || json.contains("level_db")) {
        fitted.rating.reset();
    }
    forEachField<Alarm>([&](const auto& row) {
        if (!json.contains(row.key)) {
            alarm.*row.member = fitted.*row.member;
        }
    });
}

void requireKnownVersion(const Json& root, const Subject& file) {
    if (!root.is_object() || (!root.contains("earshot") && !root.contains("storeys"))) {
        throw InputError(file,
                         "It is not an Earshot scene, which is a JSON object with the keys 'earshot' and 'storeys'.");
    }
    const Json version = root.value("earshot", Json(kFormatVersion));
    if (version.is_number() && version > kFormatVersion) {
        throw InputError(file,
                         fmt::format("It is in format {}, and this Earshot reads up to format {}. Use a newer Earshot.",
                                     excerpt(version), kFormatVersion));
    }
    if (version != kFormatVersion) {
        throw InputError(
            file, fmt::format("'earshot' must be the format number, {}, not {}.", kFormatVersion, excerpt(version)));
    }
}

}  // namespace

std::filesystem::path folderOfScene(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return (error ? absolute : real).parent_path();
}

Scene parseScene(std::string_view text, const std::filesystem::path& file) {
    const Subject subject{"file", file.string()};
    Json root = parseJson(text, subject, kMostSceneValues);
    requireKnownVersion(root, subject);
    root.erase("earshot");
    Scene scene;
    SceneReader(folderOfScene(file)).readObject(root, scene);
    requireWithinLimits(scene, subject);
    NamedEntries entries(scene.catalogue);
    for (Index i = 0; i < scene.alarms.size(); ++i) {
        expandDevice(scene.alarms[i], root["alarms"][i], entries);
    }
    for (Index i = 0; i < scene.groups.size(); ++i) {
        expandOccupancy(scene.groups[i], root["groups"][i], entries);
    }
    return scene;
}

Catalogue parseCatalogue(std::string_view text, const std::filesystem::path& file) {
    const Json root = parseJson(text, {"file", file.string()}, kMostSceneValues);
    Catalogue catalogue;
    SceneReader reader(folderOfScene(file));
    if (root.contains("id") || root.contains("edition")) {
        reader.readObject(root, catalogue.rules.emplace_back());
    } else {
        reader.readObject(root, catalogue);
    }
    return catalogue;
}

Scene loadScene(const std::filesystem::path& file) {
    return parseScene(readTextFile(file), file);
}

}  // namespace earshot
