#include "core/project/editing/offered_names.h"

#include "core/project/editing/names.h"

namespace earshot {

namespace {

template <class Entries>
std::vector<std::string> entryIds(const Entries& entries) {
    std::vector<std::string> ids;
    for (const auto& entry : entries) {
        if (std::ranges::count(ids, entry.id) == 0) {
            ids.push_back(entry.id);
        }
    }
    return ids;
}

std::vector<std::string> exitIds(const Scene& scene) {
    std::vector<std::string> ids;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            ids.insert(ids.end(), door.exit ? 1 : 0, door.id);
        }
    }
    return ids;
}

}  // namespace

std::optional<std::vector<std::string>> offeredNames(std::string_view kind, std::string_view key, const Scene& scene,
                                                     const Catalogue& catalogue) {
    const auto is = [key](std::initializer_list<std::string_view> keys) { return std::ranges::count(keys, key) > 0; };
    constexpr auto kItemsNamed = std::to_array<std::pair<std::string_view, ItemKind>>({{"storey", ItemKind::Storey},
                                                                                       {"bottom", ItemKind::Storey},
                                                                                       {"top", ItemKind::Storey},
                                                                                       {"rooms", ItemKind::Room},
                                                                                       {"sweeps", ItemKind::Room},
                                                                                       {"visits", ItemKind::Point},
                                                                                       {"via", ItemKind::Point},
                                                                                       {"jams", ItemKind::Door},
                                                                                       {"unlocks", ItemKind::Door},
                                                                                       {"breaks", ItemKind::Lift},
                                                                                       {"ignites", ItemKind::Fire},
                                                                                       {"touching", ItemKind::Obstacle},
                                                                                       {"children", ItemKind::Group}});
    for (const auto& [own_key, named] : kItemsNamed) {
        if (key == own_key) {
            return idsOfKind(scene, named);
        }
    }
    if (key == "earthquake") {
        return entryIds(scene.earthquakes);
    }
    if (is({"exit", "exits", "entrance"})) {
        return exitIds(scene);
    }
    if (is({"use", "relaxed_uses"})) {
        return entryIds(catalogue.uses);
    }
    if (is({"wall", "slab", "leaf"})) {
        std::vector<std::string> ids = entryIds(catalogue.constructions);
        ids.insert(ids.end(), key == "leaf" ? 1 : 0, "none");
        return ids;
    }
    if (is({"floor", "ceiling", "walls"})) {
        return entryIds(catalogue.surfaces);
    }
    if (is({"devices", "sleeping_devices"})) {
        return entryIds(catalogue.devices);
    }
    if (key == "knows" || (key == "kind" && kind == Table<Incident>::kKind)) {
        return entryIds(catalogue.events);
    }
    if (key == "finish") {
        return entryIds(catalogue.finishes);
    }
    return key == "rules" ? std::optional(entryIds(catalogue.rules)) : std::nullopt;
}

}  // namespace earshot
