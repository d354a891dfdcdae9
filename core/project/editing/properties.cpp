#include "core/project/editing/properties.h"

#include "core/geometry/segment.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/names.h"
#include "core/project/editing/plain_properties.h"
#include "core/project/editing/storeys.h"
#include "core/project/schema/scalars.h"

namespace earshot {

namespace {

/// Describes any value of a scene. Each describe() fills in a property whose key, label and info are set.
class PropertyBuilder {
public:
    PropertyBuilder(Scene& scene, const Catalogue& catalogue) : scene_(&scene), catalogue_(&catalogue) {}

    std::vector<Property> fieldsOf(const Value& object) const {
        std::vector<Property> fields;
        for (const Field& field : object.type().fields) {
            // Items are edited one by one.
            const ValueType* listed = field.type().listedKind();
            if (listed != nullptr && itemKindOf(*listed)) {
                continue;
            }
            describe(object[field], fields.emplace_back(fieldProperty(field)));
            if (field.key == "id" && listFieldOf(object.type()) != nullptr) {
                fields.back().set = [scene = scene_, object](const Property::Value& id) {
                    renameObject(*scene, object, std::get<std::string>(id));
                };
            }
        }
        addUnreadRows(fields, object.unread());
        return fields;
    }

private:
    std::vector<std::string> offered(const FieldInfo& info) const {
        return info.reference.kind != nullptr ? idsOfferedTo(info, *scene_, *catalogue_) : std::vector<std::string>();
    }

    void describe(const Value& value, Property& property) const {
        switch (value.form()) {
            case Form::Object:
                property.value = value.id() != nullptr ? Property::Value(*value.id()) : property.value;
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
                describeList(value, property);
                break;
            case Form::Alternative:
                value.find<Sound>() != nullptr ? describeSound(value, property)
                                               : describeNameOrFigures(value, property);
                break;
            default:
                visitScalar(value, [&property](auto& scalar) { describePlain(scalar, property); });
                if (value.form() == Form::Text && property.info.reference.kind != nullptr) {
                    property.form = Property::Form::Name;
                    property.choices = offered(property.info);
                }
        }
    }

    void describeOptional(const Value& value, Property& property) const {
        if (value.size() > 0) {
            describe(value.part(0), property);
        } else {
            // Setting an absent value adds it, so that an edit of several items also reaches those that lack it.
            property.set = [own = *this, value, blank = property](const Property::Value& wanted) {
                Property given = blank;
                OwnedValue made(value.type());
                const Value part = made.edit().append();
                own.start(part, blank.info);
                own.describe(part, given);
                // Things of two kinds can have one key for values of different forms.
                if (given.set && given.value.index() == wanted.index()) {
                    given.set(wanted);
                    value.assign(made.get());
                }
            };
        }
        property.is_given = value.size() > 0;
        property.give = [own = *this, value, info = property.info](bool is_given) {
            if (!is_given) {
                value.resize(0);
            } else if (value.size() == 0) {
                own.start(value.append(), info);
            }
        };
    }

    void describeList(const Value& list, Property& property) const {
        property.value = countText(list.size());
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
        property.choices = offered(property.info);
        property.choices.emplace_back(kOwn);
        property.value = value.chosen() == 0 ? value.part(0).as<std::string>() : std::string(kOwn);
        property.set = [own = *this, value, info = property.info](const Property::Value& chosen) {
            if (std::get<std::string>(chosen) != kOwn) {
                value.choose(0);
                value.part(0).as<std::string>() = std::get<std::string>(chosen);
            } else if (value.chosen() == 0) {
                value.choose(1);
                own.start(value.part(0), info);
            }
        };
        if (value.chosen() == 1) {
            Property figures{.info = property.info};
            describe(value.part(0), figures);
            property.children = figures.children;
        }
    }

    void describeSound(const Value& sound, Property& property) const {
        constexpr std::array<std::string_view, 2> kKinds{"tone", "recording"};
        describeChoice(kKinds, sound.chosen(), property, [sound](Index chosen) { sound.choose(chosen); });
        property.children = [own = *this, sound, info = property.info] {
            if (sound.part(0).form() == Form::Object) {
                return own.fieldsOf(sound.part(0));
            }
            std::vector<Property> file{partProperty("File", info)};
            own.describe(sound.part(0), file.front());
            return file;
        };
    }

    /// Gives a new value something sensible to start from.
    void start(const Value& value, const FieldInfo& info) const {
        if (auto* number = value.find<double>()) {
            *number = initialNumber(info);
        } else if (auto* whole = value.find<int>()) {
            *whole = static_cast<int>(initialNumber(info));
        } else if (auto* distribution = value.find<Distribution>()) {
            distribution->first = initialNumber(info);
        } else if (auto* octaves = value.find<OctaveValues>()) {
            octaves->values = {initialNumber(info)};
        } else if (auto* shares = value.find<HearingShares>()) {
            *shares = {1, 0, 0, 0};
        } else if (auto* loss = value.find<MeasuredLoss>()) {
            loss->loss_db = {{30}};
        } else if (auto* tree = value.find<DecisionNode>(); tree != nullptr && info.key == "decision") {
            *tree = defaultTree();
        } else {
            forEachHeld(value, Form::Text,
                        [&](const Value& name) { name.as<std::string>() = initialName(info.key, offered(info)); });
        }
    }

    void append(const Value& list, const FieldInfo& info) const {
        const Value added = list.append();
        start(added, info);
        if (std::string* id = added.id()) {
            for (Index number = list.size(); id->empty(); ++number) {
                const std::string wanted = "new-" + std::to_string(number);
                *id = list.indexOf(wanted) == kNone ? wanted : "";
            }
        } else if (auto* names = list.find<std::vector<std::string>>()) {
            const std::vector<std::string> all = offered(info);
            const auto unused = std::ranges::find_if(all, [names](const std::string& name) {
                return std::count(names->begin(), names->end() - 1, name) == 0;
            });
            names->back() = unused != all.end() ? *unused : names->back();
        } else if (added.form() != Form::Object && list.size() > 1) {
            added.assign(list.part(list.size() - 2));
        }
    }

    Scene* scene_;
    const Catalogue* catalogue_;
};

/// A door's width is not a key of the file, but it is what users most often edit.
Property widthOf(Door& door) {
    Property width = fieldProperty({.key = "width",
                                    .label = "Width",
                                    .unit = "m",
                                    .range = {0.1, 1000},
                                    .help = "The clear width. Changing it moves both ends about the middle."});
    width.form = Property::Form::Number;
    width.value = roundedLength(distance(door.from, door.to));
    width.set = [&door](const Property::Value& value) {
        const Segment line{door.from, door.to};
        const Vec2 half = line.direction() * (std::get<double>(value) / 2);
        door.from = roundedLength(line.middle() - half);
        door.to = roundedLength(line.middle() + half);
    };
    return width;
}

/// Giving a room a noise or a finish of its own changes nothing until that is edited.
void startFromUse(Room& room, const Catalogue& catalogue, std::vector<Property>& properties) {
    const UseEntry& use = useOf(room, catalogue);
    const auto start = [&]<class T>(std::optional<T> Room::* member, const T& usual) {
        const auto property = std::ranges::find(properties, fieldFor(member).key, &Property::key);
        if (property != properties.end() && !use.id.empty()) {
            property->give = [&room, member, usual](bool is_given) {
                assign(room, member, is_given ? std::optional((room.*member).value_or(usual)) : std::nullopt);
            };
        }
    };
    start(&Room::ambient_dba, use.ambient_dba);
    start(&Room::finish, Finish(use.finish));
}

}  // namespace

std::vector<Property> propertiesOf(Scene& scene, const Item& item, const Catalogue& catalogue) {
    const Value object = item.kind == ItemKind::Scene ? Value(scene) : objectOf(scene, item);
    std::vector<Property> properties =
        object ? PropertyBuilder(scene, catalogue).fieldsOf(object) : std::vector<Property>();
    if (item.isPart()) {
        const std::array<std::string, 2> path{std::string(nameOf(item.kind)) + 's', std::to_string(item.part + 1)};
        Property part = findProperty(properties, path).value_or(Property{});
        part.key = item.kind == ItemKind::Bed ? "at" : "outline";
        part.label = item.kind == ItemKind::Bed ? "Position" : "Outline";
        part.remove = nullptr;
        return {part};
    }
    if (item.kind == ItemKind::Door) {
        properties.insert(properties.begin() + 1, widthOf(scene.storeys[item.storey].doors[item.index]));
    }
    if (item.kind == ItemKind::Room) {
        startFromUse(scene.storeys[item.storey].rooms[item.index], catalogue, properties);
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
        }
    }
    if (path.size() == 1 && (path[0] == "elevation_m" || path[0] == "bottom" || path[0] == "top")) {
        fitAllStairRises(scene);
    }
}

}  // namespace earshot
