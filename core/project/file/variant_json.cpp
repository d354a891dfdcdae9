#include "core/project/file/variant_json.h"

#include <map>

#include <fmt/core.h>

#include "core/base/spelling.h"
#include "core/base/unicode.h"
#include "core/project/file/unknown_keys.h"
#include "core/project/file/value_writer.h"

namespace earshot {
namespace {

/// The rest of kChangeKeys are in the order of Change::Action, in which Replace has no key.
constexpr std::string_view kDoorStatesKey = kChangeKeys[0];

/// One key of a variant is wrong. The whole key is then kept unread, so that nothing is half applied.
struct BadKey : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class VariantReader {
public:
    explicit VariantReader(ValueReader& reader) : reader_(reader) {}

    Variant read(const Json& json, std::string_view kind) {
        if (!json.is_object()) {
            return {.unread = {{.json = compactJson(json),
                                .message = fmt::format("It must be an object, not {}.", excerptOf(json))}}};
        }
        std::vector<std::string_view> known{"id"};
        std::ranges::copy(kChangeKeys, std::back_inserter(known));
        for (const Field& field : Scene::schema().fields) {
            known.insert(known.end(), changeableField(field.key) != nullptr ? 1 : 0, field.key);
        }
        for (const auto& [key, value] : json.items()) {
            const auto before = static_cast<std::ptrdiff_t>(variant_.changes.size());
            try {
                if (std::ranges::count(known, key) > 0) {
                    readKey(key, value);
                }
            } catch (const BadKey& fault) {
                variant_.changes.erase(variant_.changes.begin() + before, variant_.changes.end());
                variant_.unread.push_back(
                    {.key = key, .json = compactJson(value), .message = fmt::format("'{}' {}", key, fault.what())});
            }
        }
        addUnknownKeys(json, kind, known, variant_.unread);
        // Anything that may have been meant as a change would otherwise leave the variant the same as its base.
        for (Unread& entry : variant_.unread) {
            if (!isRemark(entry.key) && entry.key != "name") {
                entry.severity = Severity::Error;
            }
        }
        std::ranges::stable_sort(variant_.changes, {}, &Change::action);
        return std::move(variant_);
    }

private:
    static const Json& require(bool fits, const Json& json, std::string_view form) {
        return fits ? json : throw BadKey(fmt::format("must be {}, not {}.", form, excerptOf(json)));
    }
    static std::string idIn(const Json& json, std::string_view form) {
        return normalisedText(
            require(json.is_string() && !json.get<std::string>().empty(), json, form).get<std::string>());
    }

    void readKey(const std::string& key, const Json& json) {
        const auto* const action = std::ranges::find(kChangeKeys, key);
        const Field* field = changeableField(key);
        if (key == "id") {
            variant_.id = idIn(json, "a name");
        } else if (json.is_null() && field != nullptr && field->type().listedKind() != nullptr) {
            throw BadKey("is null. Give [] for none, or leave the key out to keep those beneath.");
        } else if (json.is_null() && (field == nullptr || field->type().form != Form::Optional)) {
            return;
        } else if (key == kDoorStatesKey) {
            readDoorStates(json);
        } else if (field == nullptr) {
            readObjectChanges(static_cast<Change::Action>(action - kChangeKeys.begin()), json);
        } else if (field->type().form == Form::Object) {
            addSet(key, "", field->type(), require(json.is_object(), json, "an object"));
        } else {
            Change change{.action = Change::Action::Replace, .key = key, .value = OwnedValue(field->type())};
            if (json.is_null() || reader_.readKey(json, key, change.value.edit(), variant_.unread)) {
                variant_.changes.push_back(std::move(change));
            }
        }
    }

    void readDoorStates(const Json& json) {
        const std::string_view form = R"(states by door, such as {"front": "open"})";
        for (const auto& [id, state] : require(json.is_object(), json, form).items()) {
            addSet("doors", idIn(id, form), Door::schema(), {{"state", require(state.is_string(), state, form)}});
        }
    }

    void readObjectChanges(Change::Action action, const Json& json) {
        const std::string_view form =
            action == Change::Action::Remove
                ? R"(lists of ids by key, such as {"alarms": ["a1"]})"
                : R"(lists of objects with an 'id' by key, such as {"alarms": [{"id": "a1", ...}]})";
        for (const auto& [key, list] : require(json.is_object(), json, form).items()) {
            const ValueType& kind = kindListedUnder(key, action);
            for (const Json& item : require(list.is_array(), list, form)) {
                if (action == Change::Action::Remove) {
                    variant_.changes.push_back({.action = action, .key = key, .id = idIn(item, form)});
                    continue;
                }
                const std::string id = idIn(require(item.contains("id"), item, form)["id"], form);
                if (action == Change::Action::Set) {
                    addSet(key, id, kind, item);
                } else {
                    variant_.changes.push_back({.action = action, .key = key, .value = OwnedValue(kind)});
                    reader_.readObject(item, variant_.changes.back().value.edit());
                }
            }
        }
    }

    static const ValueType& kindListedUnder(const std::string& key, Change::Action action) {
        std::vector<std::string_view> keys;
        for (const ValueType* owner : {&Scene::schema(), &Storey::schema()}) {
            for (const Field& field : owner->fields) {
                const ValueType* kind = field.type().listedKind();
                if (kind != nullptr && field.key == key) {
                    return owner == &Scene::schema() || action == Change::Action::Set
                               ? *kind
                               : throw BadKey(
                                     fmt::format("cannot hold '{}', which belong to the building. 'change' can.", key));
                }
                keys.insert(keys.end(), kind != nullptr ? 1 : 0, field.key);
            }
        }
        throw BadKey(fmt::format("names '{}', which is no list of objects.{}", key, suggestion(key, keys)));
    }

    /// Two changes to one object become one.
    void addSet(const std::string& key, const std::string& id, const ValueType& kind, const Json& json) {
        OwnedValue given(kind);
        const std::vector<std::string> fields = reader_.readSomeKeys(json, given.edit());
        const auto [entry, is_new] = sets_.try_emplace({key, id}, variant_.changes.size());
        if (is_new || entry->second >= variant_.changes.size() || variant_.changes[entry->second].id != id) {
            entry->second = variant_.changes.size();
            variant_.changes.push_back(
                {.action = Change::Action::Set, .key = key, .id = id, .value = OwnedValue(kind)});
        }
        Change& change = variant_.changes[entry->second];
        for (const std::string& field : fields) {
            if (std::ranges::count(change.fields, field) > 0) {
                throw BadKey(fmt::format("gives '{}' of the {} '{}' a second time.", field, kind.name, id));
            }
            change.fields.push_back(field);
            change.value.edit()[field].assign(given.get()[field]);
        }
        std::ranges::copy(given.get().unread(), std::back_inserter(change.value.edit().unread()));
    }

    ValueReader& reader_;
    Variant variant_;
    /// Where the Set of each list and id is among the changes.
    std::map<std::pair<std::string, std::string>, Index> sets_;
};

Json setJson(const Change& change, const std::filesystem::path& folder) {
    Json json = change.id.empty() ? Json::object() : Json{{"id", change.id}};
    for (const std::string& key : change.fields) {
        json[key] = jsonOf(change.value.get()[key], folder);
    }
    restoreUnread(change.value.get().unread(), json);
    return json;
}

}  // namespace

Variant readVariant(const Json& json, std::string_view kind, ValueReader& reader) {
    return VariantReader(reader).read(json, kind);
}

Json variantJson(const Variant& variant, const std::filesystem::path& folder) {
    Json json = variant.id.empty() ? Json::object() : Json{{"id", variant.id}};
    for (const Change& change : variant.changes) {
        const std::string group(kChangeKeys.at(static_cast<Index>(change.action)));
        if (change.action == Change::Action::Replace) {
            json[change.key] = jsonOf(change.value.get(), folder);
        } else if (change.action == Change::Action::Remove) {
            json[group][change.key].push_back(change.id);
        } else if (change.action == Change::Action::Add) {
            json[group][change.key].push_back(jsonOf(change.value.get(), folder));
        } else if (const Json set = setJson(change, folder); change.id.empty()) {
            json[change.key] = set;
        } else if (change.key == "doors" && set.size() == 2 && set.value("state", Json()).is_string()) {
            json[std::string(kDoorStatesKey)][change.id] = set["state"];
        } else {
            json[group][change.key].push_back(set);
        }
    }
    restoreUnread(variant.unread, json);
    return json;
}

}  // namespace earshot
