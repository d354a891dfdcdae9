#include "core/export/documents/rule_checklist.h"

#include <set>

#include <fmt/format.h>

#include "core/assessment/control/system_check.h"
#include "core/assessment/escape/room_classification.h"
#include "core/base/hash.h"
#include "core/export/documents/citations.h"
#include "core/project/catalogue_use.h"
#include "core/project/products.h"

namespace earshot {
namespace {

/// These say what a set of rules is, or what Earshot may suggest, and are no figures of the code.
constexpr std::array<std::string_view, 10> kOtherKeys{
    "id", "edition", "title", "source", "aliases", "default_for", "devices", "sleeping_devices", "uses", "categories"};

std::string figuresOf(const ConstValue& object, std::span<const std::string_view> left_out = {});

/// Returns the text of a value, which is empty if it is absent, zero or false.
std::string figureOf(const ConstValue& value, const FieldInfo& info) {
    const auto with_unit = [&info](double number) {
        return number == 0
                   ? ""
                   : fmt::format("{:g}{}{}", number,
                                 info.unit.empty() || info.unit == "°" || info.unit == "%" ? "" : " ", info.unit);
    };
    switch (value.form()) {
        case Form::Flag:
            return value.as<bool>() ? "yes" : "";
        case Form::Number:
            return with_unit(value.as<double>());
        case Form::Integer:
            return with_unit(value.as<int>());
        case Form::Text:
            return value.as<std::string>();
        case Form::Choice: {
            std::string name(value.type().choices[value.chosen()]);
            std::ranges::replace(name, '_', ' ');
            return name;
        }
        case Form::Object:
            return '(' + figuresOf(value) + ')';
        default:
            break;
    }
    std::vector<std::string> parts(value.size());
    for (Index i = 0; i < parts.size(); ++i) {
        parts[i] = figureOf(value.part(i), info);
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string figuresOf(const ConstValue& object, std::span<const std::string_view> left_out) {
    std::vector<std::string> parts;
    for (const Field& field : object.type().fields) {
        if (std::ranges::count(kOtherKeys, field.key) + std::ranges::count(left_out, field.key) > 0) {
            continue;
        }
        if (const std::string text = figureOf(object[field], field); !text.empty()) {
            parts.push_back(fmt::format("{}: {}", field.label, text));
        }
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

class Checklist {
public:
    explicit Checklist(const Documents& documents) : confirmed_(documents.confirmed) {}

    void startCode(std::string title) { code_ = std::move(title); }

    /// The keys that are left out have entries of their own.
    void add(std::string topic, const ConstValue& object, const std::string& source,
             const std::vector<std::string_view>& left_out = {}) {
        const std::string figures = figuresOf(object, left_out) + '.';
        const std::string key = hashText(Hash().addText(code_).addText(topic).addText(figures).value());
        entries.push_back(
            {key, code_, std::move(topic), figures, sourceAsIssued(source), std::ranges::count(confirmed_, key) > 0});
    }

    std::vector<ChecklistEntry> entries;

private:
    const std::vector<std::string>& confirmed_;
    std::string code_;
};

void addDetectionFigures(Checklist& list, const Scene& scene, const DetectionRules& rules) {
    const std::string as_above = "As for detection.";
    list.add("Detection and call points", rules, rules.source, {"smoke", "heat", "beam", "co"});
    if (const SystemCategory* category = findCategory(rules, scene.settings.category)) {
        list.add("Category " + category->id, *category, as_above);
    }
    const auto has = [&scene](DetectorKind kind) {
        return std::ranges::count(scene.detectors, kind, &Detector::kind) > 0;
    };
    list.add("Smoke detectors", rules.smoke, as_above);
    list.add("Heat detectors", rules.heat, as_above);
    if (has(DetectorKind::Beam)) {
        list.add("Beam detectors", rules.beam, as_above);
    }
    if (rules.co && has(DetectorKind::CarbonMonoxide)) {
        list.add("Carbon monoxide detectors", *rules.co, as_above);
    }
}

void addAlarmFigures(Checklist& list, const Scene& scene, const RuleSet& rules) {
    list.startCode(rulesTitle(rules));
    list.add("Sound levels and signal", rules, rules.source, {"detection", "visible", "zones", "power", "speech"});
    if (rules.visible) {
        list.add("Visible alarms", *rules.visible, rules.visible->source);
    }
    if (rules.speech && hasVoiceAlarm(scene)) {
        list.add("Voice alarm", *rules.speech, rules.speech->source);
    }
    if (rules.detection && hasDetectionDesign(scene)) {
        addDetectionFigures(list, scene, *rules.detection);
    }
    if (rules.zones && !scene.zones.empty()) {
        list.add("Zones", *rules.zones, rules.zones->source);
    }
    if (rules.power && hasCircuitDesign(scene)) {
        list.add("Power supply", *rules.power, rules.power->source);
    }
}

void addEscapeFigures(Checklist& list, const EscapeInput& input) {
    const EscapeRules& rules = input.rules;
    const std::vector<RoomClassification> rooms = classifyRooms(input);
    list.startCode(rules.title.empty() ? rules.id : rules.title);
    list.add("Exits and routes", rules, rules.source, {"groups", "doors", "stairs"});
    std::set<std::string_view> groups;
    for (const LoadCategory& category : rules.categories) {
        if (std::ranges::count(rooms, &category, &RoomClassification::category) > 0) {
            groups.insert(category.group);
            if (category.m2_per_person) {
                list.add("Occupant load: " + category.id, category, category.source);
            }
        }
    }
    // A group may hand its corridors, or the rest of its building, to another.
    for (const OccupancyGroup& group : rules.groups) {
        if (groups.contains(group.id)) {
            groups.insert({group.corridor_group, group.building_group});
        }
    }
    for (const OccupancyGroup& group : rules.groups) {
        if (groups.contains(group.id)) {
            list.add("Distances: " + group.id, group, group.source, {input.is_sprinklered ? "" : "sprinklered"});
        }
    }
    list.add("Widths of doors", rules.doors, rules.doors.source);
    if (!input.building().stairs.empty()) {
        list.add("Widths of stairs", rules.stairs, rules.stairs.source);
    }
}

}  // namespace

std::vector<ChecklistEntry> checklistOf(const World& world, const RuleSet& rules) {
    Checklist list(world.scene.documents);
    addAlarmFigures(list, world.scene, rules);
    addEscapeFigures(list, escapeInputOf(world));
    return std::move(list.entries);
}

std::string checklistSummary(std::span<const ChecklistEntry> entries) {
    const auto confirmed = std::ranges::count(entries, true, &ChecklistEntry::is_confirmed);
    return confirmed == std::ssize(entries)
               ? fmt::format("All {} sets of rule figures have been confirmed against their codes by the engineer.",
                             confirmed)
               : fmt::format("{} of the {} sets of rule figures are still to be confirmed against their codes.",
                             std::ssize(entries) - confirmed, entries.size());
}

std::string rulesTitle(const RuleSet& rules) {
    const std::string& name = rules.title.empty() ? rules.id : rules.title;
    return name.find(rules.edition) == std::string::npos ? fmt::format("{} ({} edition)", name, rules.edition) : name;
}

}  // namespace earshot
