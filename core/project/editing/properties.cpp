#include "core/project/editing/properties.h"

#include "core/geometry/segment.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/lengths.h"
#include "core/project/editing/names.h"
#include "core/project/editing/offered_names.h"
#include "core/project/editing/plain_properties.h"
#include "core/project/editing/storeys.h"

namespace earshot {

namespace {

/// Describes any value of a scene. Each describe() fills in a property whose key, label and info are set.
class Describer {
public:
    Describer(Scene& scene, const Catalogue& catalogue) : scene_(&scene), catalogue_(&catalogue) {}

    template <Tabled T>
    std::vector<Property> fieldsOf(T& object) const {
        std::vector<Property> fields;
        Describer own = *this;
        own.kind_ = Table<T>::kKind;
        forEachField<T>(
            [&](const auto& row) { own.describe(object.*row.member, fields.emplace_back(fieldProperty(row))); });
        accountForUnread(fields, object.unread);
        return fields;
    }

private:
    template <class T>
    void describe(T& value, Property& property) const {
        if constexpr (Tabled<T>) {
            if constexpr (requires { value.id; }) {
                property.value = value.id;
            }
            property.children = [own = *this, &value] { return own.fieldsOf(value); };
        } else if constexpr (std::is_enum_v<T>) {
            describeChoice(Names<T>::kNames, static_cast<Index>(value), property,
                           [&value](Index chosen) { value = static_cast<T>(chosen); });
        } else if constexpr (kIsFile<T>) {
            describePlain(value.path, property);
            property.form = Property::Form::File;
        } else {
            describePlain(value, property);
        }
    }

    void describe(std::string& text, Property& property) const {
        describePlain(text, property);
        if (std::optional<std::vector<std::string>> names =
                offeredNames(kind_, property.info.key, *scene_, *catalogue_)) {
            property.form = Property::Form::Name;
            property.choices = std::move(*names);
        }
    }

    template <class T>
    void describe(std::optional<T>& value, Property& property) const {
        if (value) {
            describe(*value, property);
        } else {
            // Setting it gives it, so that an edit of many things reaches those that lacked it.
            property.set = [own = *this, &value, blank = property](const Property::Value& wanted) {
                Property given = blank;
                T made = own.first<T>(blank.info);
                own.describe(made, given);
                // Things of two kinds can have one key for values of different forms.
                if (given.set && given.value.index() == wanted.index()) {
                    given.set(wanted);
                    value = std::move(made);
                }
            };
        }
        property.is_given = value.has_value();
        property.give = [own = *this, &value, info = property.info](bool is_given) {
            value = is_given ? std::optional(value.value_or(own.first<T>(info))) : std::nullopt;
        };
    }

    template <class T>
    void describe(std::vector<T>& list, Property& property) const {
        property.value = countText(list.size());
        property.append = [own = *this, &list, info = property.info] { list.push_back(own.next(list, info)); };
        property.children = [own = *this, &list, info = property.info] {
            std::vector<Property> items;
            for (Index i = 0; i < list.size(); ++i) {
                own.describe(list[i], items.emplace_back(partProperty(std::to_string(i + 1), info)));
                items.back().remove = [&list, i] { list.erase(list.begin() + static_cast<std::ptrdiff_t>(i)); };
            }
            return items;
        };
    }

    /// The catalogue's names, and one more choice that opens the figures.
    template <class Figures>
    void describe(std::variant<std::string, Figures>& value, Property& property) const {
        constexpr std::string_view kOwn = "own figures";
        property.form = Property::Form::Choice;
        property.choices =
            offeredNames(kind_, property.info.key, *scene_, *catalogue_).value_or(std::vector<std::string>());
        property.choices.emplace_back(kOwn);
        property.value = value.index() == 0 ? std::get<0>(value) : std::string(kOwn);
        property.set = [own = *this, &value, kOwn, info = property.info](const Property::Value& chosen) {
            if (std::get<std::string>(chosen) != kOwn) {
                value = std::get<std::string>(chosen);
            } else if (value.index() == 0) {
                value = own.first<Figures>(info);
            }
        };
        if (value.index() == 1) {
            Property figures{.info = property.info};
            describe(std::get<1>(value), figures);
            property.children = figures.children;
        }
    }

    void describe(Sound& sound, Property& property) const {
        constexpr std::array<std::string_view, 2> kKinds{"tone", "recording"};
        describeChoice(kKinds, sound.index(), property, [&sound](Index chosen) {
            if (chosen != sound.index()) {
                sound = chosen == 0 ? Sound(Tone{}) : Sound(SoundFile{});
            }
        });
        property.children = [own = *this, &sound, info = property.info] {
            if (auto* tone = std::get_if<Tone>(&sound)) {
                return own.fieldsOf(*tone);
            }
            std::vector<Property> file{partProperty("File", info)};
            own.describe(std::get<SoundFile>(sound), file.front());
            return file;
        };
    }

    /// A value to start from.
    template <class T>
    T first(const FieldInfo& info) const {
        if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<T>(firstNumber(info));
        } else if constexpr (std::is_same_v<T, Distribution>) {
            return {.first = firstNumber(info)};
        } else if constexpr (std::is_same_v<T, OctaveValues>) {
            return {{firstNumber(info)}};
        } else if constexpr (std::is_same_v<T, HearingShares>) {
            return {1, 0, 0, 0};
        } else if constexpr (std::is_same_v<T, MeasuredLoss>) {
            return {.loss_db = {{30}}};
        } else if constexpr (std::is_same_v<T, Branch>) {
            return info.key == "decision" ? defaultTree() : Branch{};
        } else if constexpr (std::is_constructible_v<T, std::string> && !std::is_aggregate_v<T>) {
            return firstName(info.key, offeredNames(kind_, info.key, *scene_, *catalogue_));
        } else {
            return {};
        }
    }

    template <class T>
    T next(const std::vector<T>& list, const FieldInfo& info) const {
        T value = first<T>(info);
        if constexpr (requires { value.id; }) {
            value.id = freeId(list, "new");
        } else if constexpr (std::is_same_v<T, std::string>) {
            std::vector<std::string> names =
                offeredNames(kind_, info.key, *scene_, *catalogue_).value_or(std::vector<std::string>());
            std::erase_if(names, [&list](const std::string& name) { return std::ranges::count(list, name) > 0; });
            value = names.empty() ? value : names.front();
        } else if constexpr (!Tabled<T>) {
            value = list.empty() ? value : list.back();
        }
        return value;
    }

    Scene* scene_;
    const Catalogue* catalogue_;
    /// Of the object whose fields are being described.
    std::string_view kind_;
};

/// These are edited one by one, as items.
bool holdsItems(const Item& item, const Property& property) {
    bool is_list = property.key == "storeys" || property.key == "stairs";
    forEachPlacedList([&](ItemKind /*kind*/, auto list) { is_list = is_list || fieldFor(list).key == property.key; });
    return item.kind == ItemKind::Storey ? property.key == "rooms" || property.key == "doors"
                                         : item.kind == ItemKind::Scene && is_list;
}

/// It is no key of the file, but it is what a door is known by.
Property widthOf(Door& door) {
    Property width = fieldProperty({.key = "width",
                                    .label = "Width",
                                    .unit = "m",
                                    .range = {0.1, 1000},
                                    .help = "The clear width. Changing it moves both ends about the middle."});
    width.form = Property::Form::Number;
    width.value = tidy(distance(door.from, door.to));
    width.set = [&door](const Property::Value& value) {
        const Segment line{door.from, door.to};
        const Vec2 half = line.direction() * (std::get<double>(value) / 2);
        door.from = tidy(line.middle() - half);
        door.to = tidy(line.middle() + half);
    };
    return width;
}

/// Giving a room a noise or a finish of its own changes nothing until that is edited.
void startFromUse(Room& room, const Catalogue& catalogue, std::vector<Property>& properties) {
    const UseEntry& use = useOf(room, catalogue);
    const auto start = [&]<class Value>(std::optional<Value> Room::* member, const Value& usual) {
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
    const Describer describer(scene, catalogue);
    std::vector<Property> properties =
        item.kind == ItemKind::Scene ? describer.fieldsOf(scene) : std::vector<Property>();
    withObject(scene, item, [&](auto& object) { properties = describer.fieldsOf(object); });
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
    std::erase_if(properties, [&item](const Property& property) { return holdsItems(item, property); });
    for (Property& property : properties) {
        if (property.key == "id") {
            property.set = [&scene, item](const Property::Value& id) {
                rename(scene, item, std::get<std::string>(id));
            };
        }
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
    const std::vector<Earthquake> earthquakes = scene.earthquakes;
    for (const Item& item : items) {
        if (const std::optional<Property> property = findProperty(propertiesOf(scene, item, catalogue), path)) {
            change(*property);
        }
    }
    if (path.size() == 1 && (path[0] == "elevation_m" || path[0] == "bottom" || path[0] == "top")) {
        fitAllRises(scene);
    }
    // An earthquake has no place, and so is no item for rename().
    for (Debris& debris : scene.debris) {
        const Index named = indexOf(earthquakes, debris.earthquake);
        if (named != kNone && !path.empty() && path.back() == "id" &&
            indexOf(scene.earthquakes, debris.earthquake) == kNone) {
            debris.earthquake = scene.earthquakes[named].id;
        }
    }
}

}  // namespace earshot
