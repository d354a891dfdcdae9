#include "core/project/editing/names.h"

#include <set>
#include <span>

#include <fmt/core.h>

#include "core/base/numbers.h"

namespace earshot {

namespace {

class Redirect {
public:
    Redirect(std::string from, std::string to) : from_(std::move(from)), to_(std::move(to)) {}

    void operator()(std::string& name) const { name = name == from_ ? to_ : name; }

    void operator()(std::vector<std::string>& names) const {
        if (to_.empty()) {
            std::erase(names, from_);
        } else {
            std::ranges::replace(names, from_, to_);
        }
    }

private:
    std::string from_;
    std::string to_;
};

void redirectStorey(Scene& scene, const Redirect& follow) {
    for (Stair& stair : scene.stairs) {
        follow(stair.bottom);
        follow(stair.top);
    }
    forEachPlacedList([&](ItemKind /*kind*/, auto list) {
        for (auto& object : scene.*list) {
            follow(object.storey);
        }
    });
}

void redirectRoom(Scene& scene, const Redirect& follow) {
    for (Storey& storey : scene.storeys) {
        for (Door& door : storey.doors) {
            const Index named = door.rooms.size();
            follow(door.rooms);
            door.rooms.resize(door.rooms.size() == named ? named : 0);
        }
    }
    for (Group& group : scene.groups) {
        follow(group.rooms);
        follow(group.sweeps);
    }
}

/// What earthquakes, triggers and parents name.
void redirectDamage(Scene& scene, ItemKind kind, const Redirect& follow) {
    for (Earthquake& earthquake : scene.earthquakes) {
        for (const auto& [named, list] : {std::pair{ItemKind::Door, &earthquake.jams},
                                          {ItemKind::Lift, &earthquake.breaks},
                                          {ItemKind::Fire, &earthquake.ignites}}) {
            if (named == kind) {
                follow(*list);
            }
        }
    }
    for (Trigger& trigger :
         kind == ItemKind::Door || kind == ItemKind::Obstacle ? std::span(scene.triggers) : std::span<Trigger>()) {
        follow(kind == ItemKind::Door ? trigger.unlocks : trigger.touching);
    }
    for (Group& group : kind == ItemKind::Group ? std::span(scene.groups) : std::span<Group>()) {
        follow(group.personality.children);
    }
}

}  // namespace

std::vector<std::string> idsOfKind(const Scene& scene, ItemKind kind) {
    std::vector<std::string> ids;
    const auto add = [&ids](const auto& list) {
        for (const auto& object : list) {
            ids.push_back(object.id);
        }
    };
    if (kind == ItemKind::Room || kind == ItemKind::Door) {
        for (Index s = 0; s < scene.storeys.size(); ++s) {
            withList(scene, {kind, 0, s}, add);
        }
    } else {
        withList(scene, {kind}, add);
    }
    return ids;
}

std::string freeName(const Scene& scene, ItemKind kind, const std::string& wanted) {
    const std::vector<std::string> ids = idsOfKind(scene, kind);
    const std::set<std::string> taken(ids.begin(), ids.end());
    std::string name = wanted.empty() ? std::string(nameOf(kind)) : wanted;
    const Index digits = std::min<Index>(name.size() - (name.find_last_not_of("0123456789") + 1), 9);
    const std::string stem = digits == 0 ? name + '-' : name.substr(0, name.size() - digits);
    for (int number = parseNumber<int>(name.substr(name.size() - digits)).value_or(1) + 1; taken.contains(name);
         ++number) {
        name = fmt::format("{}{:0{}}", stem, number, std::max<Index>(digits, 1));
    }
    return name;
}

void redirect(Scene& scene, ItemKind kind, const std::string& from, const std::string& to) {
    const Redirect follow(from, to);
    if (from.empty()) {
        return;
    }
    redirectDamage(scene, kind, follow);
    if (kind == ItemKind::Storey) {
        redirectStorey(scene, follow);
    } else if (kind == ItemKind::Room) {
        redirectRoom(scene, follow);
    } else if (kind == ItemKind::Door) {
        // Forgetting these would open every exit to the group. Left as they are, they show as a problem.
        for (Group& group : to.empty() ? std::span<Group>() : std::span(scene.groups)) {
            follow(group.exits);
            follow(group.entrance);
        }
        for (Sign& sign : scene.signs) {
            follow(sign.exit);
        }
    } else if (kind == ItemKind::Point) {
        for (Group& group : scene.groups) {
            follow(group.visits);
            follow(group.via);
        }
    }
}

void rename(Scene& scene, const Item& item, const std::string& id) {
    const std::string old = idOf(scene, item);
    const std::vector<std::string> ids = idsOfKind(scene, item.kind);
    const Subject subject{std::string(nameOf(item.kind)), old};
    if (id.empty()) {
        throw InputError(subject, "It needs a name.");
    }
    if (id != old && std::ranges::count(ids, id) > 0) {
        throw InputError(subject, fmt::format("Another {} is called '{}'.", subject.kind, id));
    }
    withObject(scene, item, [&id]<class Object>(Object& object) { assign(object, &Object::id, id); });
    // Where two had the name, it stays with the other.
    if (std::ranges::count(ids, old) == 1) {
        redirect(scene, item.kind, old, id);
    }
}

void nameTheOnlyStorey(Scene& scene) {
    for (const Item& item : scene.storeys.size() == 1 ? itemsOf(scene) : Items()) {
        withObject(scene, item, [&](auto& object) {
            if constexpr (requires { object.storey; }) {
                if (object.storey.empty() && (item.kind != ItemKind::Group || !pointsOf(scene, item).empty())) {
                    object.storey = scene.storeys.front().id;
                }
            }
        });
    }
}

}  // namespace earshot
