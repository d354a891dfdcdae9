#include "core/project/design_option.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/json_text.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/base/trimmed.h"
#include "core/base/unicode.h"
#include "core/project/file/project_file.h"

namespace earshot {

namespace {

/// A key or a value that cannot be used. The caller adds the option's name.
struct BadChange : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Splits outside quotes and brackets, and drops the empty pieces.
std::vector<std::string> piecesOf(std::string_view text, char separator) {
    std::vector<std::string> pieces(1);
    int depth = 0;
    bool is_quoted = false;
    bool is_escaped = false;
    for (const char letter : text) {
        if (is_quoted) {
            is_quoted = is_escaped || letter != '"';
            is_escaped = !is_escaped && letter == '\\';
        } else if (letter == '"') {
            is_quoted = true;
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (letter == separator && depth == 0) {
            pieces.emplace_back();
            continue;
        }
        pieces.back() += letter;
    }
    std::ranges::transform(pieces, pieces.begin(), [](std::string_view piece) { return std::string(trimmed(piece)); });
    std::erase(pieces, "");
    return pieces;
}

Json valueOfChange(const std::string& text) {
    if (text.empty()) {
        throw BadChange("It has no value. To leave the key out, give null.");
    }
    try {
        return parseJson(text, {});
    } catch (const InputError& error) {
        if (text.find_first_of("{[\"") == 0) {
            throw BadChange(error.problem().message);
        }
        return text;
    }
}

/// The items of a list that the start of a path selects, and the length of that part of the path.
struct Match {
    std::vector<Index> items{};
    Index length = 0;
};

/// `*` is every item. An id may itself hold dots, so the longest that fits is taken.
Match matchIn(const Json& list, std::string_view path) {
    const std::string_view word = path.substr(0, path.find('.'));
    Match match;
    for (Index i = 0; i < list.size(); ++i) {
        const std::string id = list[i].contains("id") && list[i]["id"].is_string() ? list[i]["id"].get<std::string>()
                                                                                   : std::to_string(i + 1);
        if (word == "*") {
            match.items.push_back(i);
            match.length = 1;
        } else if ((path == id || path.starts_with(id + '.')) && id.size() > match.length) {
            match = {{i}, id.size()};
        }
    }
    return match;
}

[[noreturn]] void refuseMissing(const std::vector<Json*>& lists, std::string_view path) {
    const std::string_view word = path.substr(0, path.find('.'));
    std::vector<std::string_view> ids;
    for (const Json* list : lists) {
        for (const Json& item : *list) {
            if (item.contains("id") && item["id"].is_string()) {
                ids.emplace_back(item["id"].get_ref<const std::string&>());
            }
        }
    }
    throw BadChange(word == "*" ? "The scene has none of those."
                                : fmt::format("The scene has no '{}' among those.{}", word, suggestion(word, ids)));
}

void setAt(Json& node, std::string_view path, const Json& value);

void setInLists(const std::vector<Json*>& lists, std::string_view path, const Json& value) {
    bool is_found = false;
    for (Json* list : lists) {
        const Match match = matchIn(*list, path);
        is_found = is_found || !match.items.empty();
        for (auto item = match.items.rbegin(); item != match.items.rend(); ++item) {
            if (match.length < path.size()) {
                setAt((*list)[*item], path.substr(match.length + 1), value);
            } else if (value.is_null()) {
                list->erase(*item);
            } else {
                (*list)[*item] = value;
            }
        }
    }
    if (!is_found) {
        refuseMissing(lists, path);
    }
}

/// Rooms and doors have ids that are unique across storeys, so they are reached without naming one.
std::vector<Json*> listsAt(Json& node, const std::string& key) {
    std::vector<Json*> lists;
    if (node.contains(key) && node[key].is_array()) {
        lists.push_back(&node[key]);
    } else if (node.contains("storeys") && (key == "rooms" || key == "doors")) {
        for (Json& storey : node["storeys"]) {
            if (storey.contains(key) && storey[key].is_array()) {
                lists.push_back(&storey[key]);
            }
        }
    }
    return lists;
}

void setAt(Json& node, std::string_view path, const Json& value) {
    if (node.is_array()) {
        setInLists({&node}, path, value);
        return;
    }
    if (!node.is_object()) {
        node = Json::object();
    }
    const std::string key(path.substr(0, path.find('.')));
    if (key == "*") {
        refuseMissing({}, path);
    }
    if (key.size() == path.size()) {
        value.is_null() ? static_cast<void>(node.erase(key)) : static_cast<void>(node[key] = value);
    } else if (const std::vector<Json*> lists = listsAt(node, key); !lists.empty()) {
        setInLists(lists, path.substr(key.size() + 1), value);
    } else {
        setAt(node[key], path.substr(key.size() + 1), value);
    }
}

std::vector<std::string> unreadMessagesOf(const Scene& scene) {
    std::vector<std::string> messages;
    forEachObject(scene, [&messages](const ConstValue& object) {
        std::ranges::transform(object.unread(), std::back_inserter(messages), &Unread::message);
    });
    return messages;
}

/// The id in a change of the form design=ID or scenario=ID, where `word` is one of those two.
std::optional<std::string> idSelectedBy(std::string_view change, std::string_view word) {
    const Index equals = change.find('=');
    if (equals == std::string_view::npos || trimmed(change.substr(0, equals)) != word) {
        return std::nullopt;
    }
    const std::string text(trimmed(change.substr(equals + 1)));
    const Json value = Json::parse(text, nullptr, false);
    return normalisedText(value.is_string() ? value.get<std::string>() : text);
}

std::string changeSelecting(std::string_view word, const std::string& id) {
    return fmt::format("{}={}", word, compactJson(id));
}

Scene changed(const Scene& scene, const std::filesystem::path& file, const std::string& change) {
    constexpr std::ptrdiff_t kDeepest = 32;
    const Index equals = change.find('=');
    const std::string path = normalisedText(trimmed(change.substr(0, equals)));
    if (equals == std::string::npos || path.empty() || std::ranges::count(path, '.') > kDeepest) {
        throw BadChange("A change is KEY=VALUE, such as settings.alarm_delay_s=30.");
    }
    if (path == "settings.seed") {
        throw BadChange("All options run on the same seeds, so it cannot be changed here.");
    }
    if (std::ranges::any_of(kProjectKeys,
                            [&path](std::string_view key) { return path.substr(0, path.find('.')) == key; })) {
        throw BadChange(
            "An option changes one scene. To start from another design or scenario, give design=ID or scenario=ID.");
    }
    Json root = Json::parse(formatScene(scene, file));
    setAt(root, path, valueOfChange(std::string(trimmed(change.substr(equals + 1)))));
    Scene after = parseScene(compactJson(root), file);
    after.case_id = scene.case_id;
    after.case_problems = scene.case_problems;

    // In a file, a mistyped key is only a warning. Here it would give a comparison of two things that are the same.
    const std::vector<std::string> known = unreadMessagesOf(scene);
    for (const std::string& message : unreadMessagesOf(after)) {
        if (std::ranges::count(known, message) == 0) {
            throw BadChange(message);
        }
    }
    return after;
}

}  // namespace

DesignOption parseOption(std::string_view text) {
    const Index colon = text.find(':');
    const std::string_view name = text.substr(0, colon);
    const bool is_within_value = name.ends_with('"') && name.find("{\"") != std::string_view::npos;
    if (colon == std::string_view::npos || is_within_value) {
        throw InputError({"option", std::string(text)},
                         "It must be NAME: CHANGES, such as \"night: groups.*.asleep=true\".");
    }
    return {normalisedText(trimmed(name)), std::string(trimmed(text.substr(colon + 1)))};
}

std::vector<DesignOption> parseSweep(std::string_view text) {
    const Index equals = std::min(text.find('='), text.size());
    std::vector<DesignOption> options;
    for (const std::string& value : piecesOf(text.substr(std::min(equals + 1, text.size())), ',')) {
        const std::string change = fmt::format("{}={}", trimmed(text.substr(0, equals)), value);
        std::string name = normalisedText(change);
        std::erase(name, '"');
        std::ranges::replace(name, ':', ' ');
        options.push_back({name, change});
    }
    if (options.empty()) {
        throw InputError({"option", std::string(text)},
                         "It must be KEY=VALUE,VALUE,..., such as settings.alarm_delay_s=30,60.");
    }
    return options;
}

std::string changesSelecting(const CaseId& case_id) {
    return changeSelecting(kDesigns.name, case_id.design) + "; " + changeSelecting(kScenarios.name, case_id.scenario);
}

bool selectsCase(const DesignOption& option) {
    const std::vector<std::string> changes = piecesOf(option.changes, ';');
    return !changes.empty() && std::ranges::any_of(kVariantKinds, [&changes](const VariantKind& kind) {
        return idSelectedBy(changes.front(), kind.name).has_value();
    });
}

std::vector<DesignOption> optionsForAllCases(const Project& project, const CaseId& own, const CaseId& only) {
    const auto ids_of = [&](const VariantKind& kind) {
        return only.*kind.selected == kBaseId ? variantIds(project, kind) : std::vector{only.*kind.selected};
    };
    std::vector<DesignOption> options;
    for (const std::string& design : ids_of(kDesigns)) {
        for (const std::string& scenario : ids_of(kScenarios)) {
            if (const CaseId other{design, scenario}; other != own) {
                options.push_back({other.text(), changesSelecting(other)});
                std::ranges::replace(options.back().name, ':', ' ');
            }
        }
    }
    return options;
}

void renameInOption(DesignOption& option, std::string_view key, const std::string& from, const std::string& to) {
    const std::vector<std::string> before = piecesOf(option.changes, ';');
    const std::string path = fmt::format("{}.{}", key, from);
    std::vector<std::string> changes = before;
    for (std::string& change : changes) {
        if (idSelectedBy(change, key) == from) {
            change = changeSelecting(key, to);
        } else if (change.starts_with(path + '.') || change.starts_with(path + '=')) {
            change.replace(key.size() + 1, from.size(), to);
        }
    }
    if (changes != before && !to.empty() && !from.empty()) {
        option.changes = fmt::format("{}", fmt::join(changes, "; "));
    }
}

Scene sceneOfOption(const Project& project, CaseId case_id, const std::filesystem::path& file,
                    const DesignOption& option) {
    std::vector<std::string> changes = piecesOf(option.changes, ';');
    if (changes.empty()) {
        throw InputError({"option", option.name}, "It has no changes.");
    }
    std::optional<Project> other;
    if (changes.front().find('=') == std::string::npos && changes.front().ends_with(".json")) {
        other = loadProject(folderOfScene(file) / changes.front());
        changes.erase(changes.begin());
        // Another file may stand for a design, but a comparison in another scenario would mislead.
        case_id.design = indexOf(other->designs, case_id.design) != kNone ? case_id.design : kBaseId;
    }
    for (const VariantKind& kind : kVariantKinds) {
        std::erase_if(changes, [&](const std::string& change) {
            const std::optional<std::string> id = idSelectedBy(change, kind.name);
            case_id.*kind.selected = id.value_or(case_id.*kind.selected);
            return id.has_value();
        });
    }
    Scene result = resolve(other ? *other : project, case_id);
    for (const std::string& change : changes) {
        try {
            result = changed(result, file, change);
        } catch (const BadChange& fault) {
            throw InputError({"option", option.name}, fmt::format("{}: {}", change, fault.what()));
        }
    }
    return result;
}

}  // namespace earshot
