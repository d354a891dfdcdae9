#include "core/project/editing/properties.h"

#include "core/project/editing/derived_properties.h"
#include "core/project/editing/key_use.h"
#include "core/project/editing/plain_properties.h"
#include "core/project/editing/property_choices.h"
#include "core/project/editing/property_defaults.h"
#include "core/project/editing/storeys.h"
#include "core/project/schema/scalars.h"
#include "core/project/tags.h"

namespace earshot {

namespace {

/// The keys that hold a share of people or a chance, which engineers quote as a percentage.
constexpr std::array<std::string_view, 5> kPercentageKeys{"share_of_women", "tries_lifts", "compliance",
                                                          "signs_noticed", "opacity"};

/// Describes any value of one item. Each describe() fills in a property whose key, label, info and default are set.
class PropertyBuilder {
public:
    PropertyBuilder(Scene& scene, const Item& item, const Catalogue& catalogue)
        : scene_(&scene), item_(item), catalogue_(&catalogue) {}

    std::vector<Property> fieldsOf(const Value& object) const {
        KeyDefaults defaults = keyDefaultsOf(*scene_, *catalogue_, item_, object);
        std::vector<Property> fields;
        for (const Field& field : object.type().fields) {
            // Items are edited one by one.
            if (const ValueType* listed = field.type().heldKind(); listed == nullptr || !itemKindOf(*listed)) {
                fields.push_back(fieldProperty(field));
                fields.back().by_default = defaults[field.key];
                describeField(object, field, fields.back());
            }
        }
        addUnreadRows(fields, object.unread());
        addDerivedProperties(object, *catalogue_, fields);
        return fields;
    }

private:
    void describeField(const Value& object, const Field& field, Property& property) const {
        describe(object[field], property);
        property.is_unchanged = object[field].equals(ConstValue(object.type(), defaultsOf(object.type()))[field]);
        // A changed key that has no effect is still shown, so that it can be reset.
        const bool is_used = usesKey(object, field.key);
        property.is_hidden = !is_used && property.is_unchanged;
        property.note = is_used ? cautionAbout(*scene_, object, field.key) : "Not used with the other values here.";
        if (field.key == "id" && listFieldOf(object.type()) != nullptr) {
            property.set = [scene = scene_, object](const Property::Value& id) {
                renameObject(*scene, object, std::get<std::string>(id));
            };
        } else if (field.key == "tag" && listFieldOf(object.type()) != nullptr) {
            property.set = [scene = scene_, object, set = property.set](const Property::Value& tag) {
                requireFreeTag(*scene, object, std::get<std::string>(tag));
                set(tag);
            };
        } else if (std::ranges::count(kPercentageKeys, field.key) > 0) {
            showAsPercentage(property);
        }
    }

    std::function<std::vector<Property::Choice>()> offered(const FieldInfo& info) const {
        return [own = *this, info] { return choicesOfferedTo(info, *own.scene_, *own.catalogue_); };
    }

    void describe(const Value& value, Property& property) const {
        const bool is_reference = property.info.reference.kind != nullptr;
        switch (value.form()) {
            case Form::Object:
                property.value = value.id() != nullptr ? Property::Value(*value.id()) : std::string();
                property.children = [own = *this, value] { return own.fieldsOf(value); };
                break;
            case Form::Choice:
                describeChoice(value.type().choices, value.chosen(), property,
                               [value](Index chosen) { value.choose(chosen); });
                break;
            case Form::File:
                describePlain(value.part(0).as<std::string>(), property);
                property.form = Property::Form::File;
                break;
            case Form::Optional:
                describeOptional(value, property);
                break;
            case Form::List:
                is_reference ? describeNames(value.as<std::vector<std::string>>(), property)
                             : describeList(value, property);
                break;
            case Form::Alternative:
                value.find<Sound>() != nullptr ? describeSound(value, property)
                                               : describeNameOrFigures(value, property);
                break;
            default:
                if (value.form() == Form::Text && is_reference) {
                    describeName(value.as<std::string>(), property);
                } else {
                    visitScalar(value, [&property](auto& scalar) { describePlain(scalar, property); });
                }
        }
    }

    /// A reference that has a default can be left out, and is then empty.
    void describeName(std::string& name, Property& property) const {
        property.form = Property::Form::Choice;
        property.choices = offered(property.info);
        property.value = name.empty() ? Property::Value() : name;
        if (property.by_default != Property::Default()) {
            property.is_given = !name.empty();
        }
        property.set = [&name](const Property::Value& chosen) {
            name = std::holds_alternative<std::string>(chosen) ? std::get<std::string>(chosen) : "";
        };
    }

    void describeNames(std::vector<std::string>& names, Property& property) const {
        property.form = Property::Form::Checklist;
        property.choices = offered(property.info);
        property.value = names;
        property.set = [&names](const Property::Value& chosen) { names = std::get<std::vector<std::string>>(chosen); };
    }

    void describeOptional(const Value& value, Property& property) const {
        const Property blank = property;
        if (value.size() > 0) {
            describe(value.part(0), property);
        } else {
            OwnedValue sample(value.type());
            Property given = blank;
            describe(sample.edit().append(), given);
            property.form = given.form;
            property.choices = given.choices;
            if (const bool* flag = std::get_if<bool>(&property.by_default.value)) {
                property.value = *flag;
            }
        }
        property.is_given = value.size() > 0;
        property.give = [own = *this, value, blank](bool is_given) { own.give(value, blank, is_given); };
        property.set = [own = *this, value, blank](const Property::Value& wanted) {
            own.setOptional(value, blank, wanted);
        };
        if (property.form == Property::Form::File && value.size() > 0) {
            property.remove = [value] { value.resize(0); };
        }
    }

    void give(const Value& optional, const Property& blank, bool is_given) const {
        if (!is_given) {
            optional.resize(0);
        } else if (optional.size() == 0) {
            start(optional.append(), blank.info, blank.by_default);
        }
    }

    /// Setting an absent value adds it, and setting std::monostate leaves it out.
    void setOptional(const Value& optional, Property property, const Property::Value& wanted) const {
        if (std::holds_alternative<std::monostate>(wanted)) {
            optional.resize(0);
            return;
        }
        OwnedValue copy{ConstValue(optional)};
        give(copy.edit(), property, true);
        describe(copy.edit().part(0), property);
        // Things of two kinds can have one key for values of different forms.
        if (property.set && property.value.index() == wanted.index()) {
            property.set(wanted);
            optional.assign(copy.get());
        }
    }

    void describeList(const Value& list, Property& property) const {
        const Form part = list.type().part_types[0]().form;
        const bool has_points = part == Form::PlanPoint || part == Form::SpacePoint || part == Form::PointOfCurve;
        property.value = countOf(list.size(), has_points ? "point" : "item");
        property.append = [own = *this, list, info = property.info] { own.append(list, info); };
        property.children = [own = *this, list, info = property.info] {
            std::vector<Property> items;
            for (Index i = 0; i < list.size(); ++i) {
                own.describe(list.part(i), items.emplace_back(partProperty(std::to_string(i + 1), info)));
                items.back().remove = [scene = own.scene_, list, i] {
                    listFieldOf(list.part(i).type()) != nullptr ? deleteObject(*scene, list, i) : list.erase(i);
                };
            }
            return items;
        };
    }

    /// The catalogue's names, and one more choice that opens the figures.
    void describeNameOrFigures(const Value& value, Property& property) const {
        static constexpr std::string_view kOwn = "own figures";
        property.form = Property::Form::Choice;
        property.choices = [names = offered(property.info)] {
            std::vector<Property::Choice> choices = names();
            choices.push_back({.name = std::string(kOwn), .label = "Custom"});
            return choices;
        };
        property.value = value.chosen() == 0 ? value.part(0).as<std::string>() : std::string(kOwn);
        property.set = [own = *this, value, info = property.info](const Property::Value& chosen) {
            if (std::get<std::string>(chosen) != kOwn) {
                value.choose(0);
                value.part(0).as<std::string>() = std::get<std::string>(chosen);
            } else if (value.chosen() == 0) {
                value.choose(1);
                own.start(value.part(0), info, {});
            }
        };
        if (value.chosen() == 1) {
            Property figures{.info = property.info};
            describe(value.part(0), figures);
            property.children = figures.children;
        }
    }

    /// A tone, a recording or speech. The catalogue's tones are offered after the first, and choosing one copies it.
    void describeSound(const Value& sound, Property& property) const {
        static constexpr std::array<std::string_view, 3> kKinds{"tone", "recording", "speech"};
        describeChoice(kKinds, sound.chosen(), property, [sound](Index chosen) { sound.choose(chosen); });
        property.choices = [kinds = property.choices, &tones = catalogue_->tones] {
            std::vector<Property::Choice> choices = kinds();
            for (const ToneEntry& tone : tones) {
                choices.insert(choices.end() - 2, {.name = tone.id, .label = tone.id, .help = tone.source});
            }
            return choices;
        };
        property.set = [choose = property.set, sound, &tones = catalogue_->tones](const Property::Value& chosen) {
            if (const ToneEntry* tone = findEntry(tones, std::get<std::string>(chosen))) {
                sound.as<Sound>() = tone->sound;
            } else {
                choose(chosen);
            }
        };
        property.children = [own = *this, sound, info = property.info] {
            if (sound.part(0).form() == Form::Object) {
                return own.fieldsOf(sound.part(0));
            }
            std::vector<Property> file{partProperty("File", info)};
            own.describe(sound.part(0), file.front());
            return file;
        };
    }

    /// Gives a new value its default, or else something sensible to start from.
    void start(const Value& value, const FieldInfo& info, const Property::Default& by_default) const {
        if (auto* number = value.find<double>()) {
            const auto* usual = std::get_if<double>(&by_default.value);
            *number = usual != nullptr ? *usual : initialNumber(info);
        } else if (auto* distribution = value.find<Distribution>()) {
            const auto* usual = std::get_if<Distribution>(&by_default.value);
            *distribution = usual != nullptr ? *usual : Distribution{.first = initialNumber(info)};
        } else if (auto* octaves = value.find<OctaveValues>()) {
            octaves->values = {initialNumber(info)};
        } else if (auto* shares = value.find<HearingShares>()) {
            *shares = {1, 0, 0, 0};
        } else if (auto* loss = value.find<MeasuredLoss>()) {
            loss->loss_db = {{30}};
        } else if (auto* tree = value.find<DecisionNode>(); tree != nullptr && info.key == "decision") {
            *tree = defaultTree();
        } else if (info.reference.kind != nullptr) {
            forEachHeld(value, Form::Text,
                        [&](const Value& name) { name.as<std::string>() = initialName(info, by_default); });
        }
    }

    std::string initialName(const FieldInfo& info, const Property::Default& by_default) const {
        if (const auto* usual = std::get_if<std::string>(&by_default.value)) {
            return *usual;
        }
        const std::vector<Property::Choice> choices = offered(info)();
        return choices.empty() ? "" : choices.front().name;
    }

    void append(const Value& list, const FieldInfo& info) const {
        const Value added = list.append();
        start(added, info, {});
        if (std::string* id = added.id()) {
            for (Index number = list.size(); id->empty(); ++number) {
                const std::string wanted = "new-" + std::to_string(number);
                *id = list.indexOf(wanted) == kNone ? wanted : "";
            }
        } else if (added.form() != Form::Object && list.size() > 1) {
            added.assign(list.part(list.size() - 2));
        }
    }

    Scene* scene_;
    Item item_;
    const Catalogue* catalogue_;
};

}  // namespace

std::vector<Property> propertiesOf(Scene& scene, const Item& item, const Catalogue& catalogue) {
    const Value object = item.kind == ItemKind::Scene ? Value(scene) : objectOf(scene, item);
    std::vector<Property> properties =
        object ? PropertyBuilder(scene, item, catalogue).fieldsOf(object) : std::vector<Property>();
    if (item.isPart()) {
        const std::array<std::string, 2> path{std::string(nameOf(item.kind)) + 's', std::to_string(item.part + 1)};
        Property part = findProperty(properties, path).value_or(Property{});
        part.key = item.kind == ItemKind::Bed ? "at" : "outline";
        part.label = item.kind == ItemKind::Bed ? "Position" : "Outline";
        part.remove = nullptr;
        return {part};
    }
    return properties;
}

std::optional<Property> findProperty(std::vector<Property> properties, std::span<const std::string> path) {
    for (Index depth = 0; depth < path.size(); ++depth) {
        const auto found = std::ranges::find(properties, path[depth], &Property::key);
        if (found == properties.end() || (depth + 1 < path.size() && !found->children)) {
            break;
        }
        if (depth + 1 == path.size()) {
            return *found;
        }
        properties = found->children();
    }
    return std::nullopt;
}

void changeProperty(Scene& scene, const Items& items, std::span<const std::string> path, const Catalogue& catalogue,
                    const std::function<void(const Property&)>& change) {
    for (const Item& item : items) {
        if (const std::optional<Property> property = findProperty(propertiesOf(scene, item, catalogue), path)) {
            change(*property);
            if (path.size() == 1 && (path[0] == "kind" || path[0] == "product")) {
                fitToKind(scene, objectOf(scene, item));
            }
        }
    }
    if (path.size() == 1 && (path[0] == "elevation_m" || path[0] == "bottom" || path[0] == "top")) {
        fitAllStairRises(scene);
    }
}

}  // namespace earshot
