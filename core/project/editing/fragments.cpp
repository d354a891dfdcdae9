#include "core/project/editing/fragments.h"

#include <map>

#include "core/project/catalogue_use.h"
#include "core/project/editing/names.h"
#include "core/project/editing/stairs.h"
#include "core/project/products.h"

namespace earshot {

namespace {

Item copyItem(const Scene& source, const Item& item, Scene& target, Index storey) {
    Item copy{item.kind, 0, item.storey == kNone ? kNone : storey};
    const Value list = listOf(target, copy);
    // A scene has one panel, which another replaces.
    const Value object = list.append();
    copy.index = list.size() - 1;
    object.assign(objectOf(source, item));
    if (auto* tag = object["tag"].find<std::string>()) {
        tag->clear();
    }
    if (auto* own_storey = object["storey"].find<std::string>()) {
        const bool is_spread = item.kind == ItemKind::Group && pointsOf(source, item).empty();
        *own_storey = is_spread ? "" : target.storeys[storey].id;
    }
    return copy;
}

/// Renames in two steps, since one item's new name may be another's old one.
void giveFreeNames(Scene& fragment, const Scene& scene) {
    Scene taken = scene;
    std::vector<std::pair<Item, std::string>> names;
    for (const Item& item : itemsOf(fragment)) {
        if (!item.isPart() && item.kind != ItemKind::Panel &&
            (item.kind != ItemKind::Room || !pointsOf(fragment, item).empty())) {
            names.emplace_back(item, unusedName(taken, item.kind, idOf(fragment, item)));
            rename(fragment, item, "\n" + std::to_string(names.size()));
            *objectOf(taken, copyItem(fragment, item, taken, 0)).id() = names.back().second;
        }
    }
    for (const auto& [item, name] : names) {
        rename(fragment, item, name);
    }
}

}  // namespace

Scene fragmentOf(const Scene& scene, const Items& items) {
    Scene fragment;
    fragment.storeys = {{.id = "fragment"}};
    Room carrier;
    for (const Item& item : items) {
        // A room has one zone and one compartment, and an alarm one circuit, so none of those can be copied.
        if (item.kind == ItemKind::Zone || item.kind == ItemKind::Compartment || item.kind == ItemKind::Circuit) {
            continue;
        }
        if (!item.isPart()) {
            copyItem(scene, item, fragment, 0);
        } else if (holds(items, {ItemKind::Room, item.index, item.storey})) {
            continue;
        } else if (item.kind == ItemKind::Bed) {
            carrier.beds.push_back(pointsOf(scene, item).front());
        } else {
            (item.kind == ItemKind::Hole ? carrier.holes : carrier.voids).push_back(pointsOf(scene, item));
        }
    }
    Storey& storey = fragment.storeys.front();
    for (Door& door : storey.doors) {
        // It may be put between other rooms.
        if (!std::ranges::all_of(door.rooms,
                                 [&storey](const std::string& id) { return indexOf(storey.rooms, id) != kNone; })) {
            door.rooms.clear();
        }
    }
    if (carrier != Room{}) {
        storey.rooms.push_back(carrier);
    }
    adoptProducts(fragment, scene.catalogue);
    return fragment;
}

Items paste(Scene& scene, Scene fragment, Index storey, const PlanTransform& move) {
    const Items items = itemsOf(fragment);
    moveItems(fragment, items, move);
    giveFreeNames(fragment, scene);
    Items added;
    for (const Item& item : items) {
        const bool is_carried =
            (item.isPart() || item.kind == ItemKind::Room) && roomOf(fragment, item).outline.empty();
        if (is_carried && item.isPart()) {
            if (const std::optional<Item> part = addPart(scene, storey, item.kind, pointsOf(fragment, item))) {
                added.push_back(*part);
            }
        } else if (item.kind == ItemKind::Stair) {
            if (const std::optional<Item> stair = addStair(scene, storey, fragment.stairs[item.index])) {
                added.push_back(*stair);
            }
        } else if (!is_carried && !item.isPart()) {
            added.push_back(copyItem(fragment, item, scene, storey));
        }
    }
    adoptProducts(scene, fragment.catalogue);
    return added;
}

Items repeat(Scene& scene, const Items& items, Vec2 step, int copies) {
    std::map<Index, Items> by_storey;
    for (const Item& item : items) {
        by_storey[storeyOf(scene, item)].push_back(item);
    }
    by_storey.erase(kNone);
    Items added;
    for (const auto& [storey, chosen] : by_storey) {
        const Scene fragment = fragmentOf(scene, chosen);
        for (int copy = 1; copy <= copies; ++copy) {
            std::ranges::copy(paste(scene, fragment, storey, {.by = step * copy}), std::back_inserter(added));
        }
    }
    return added;
}

void adoptEntries(Scene& scene, const Catalogue& offered, const Catalogue& installed) {
    Catalogue unknown = offered;
    for (const Field& field : Catalogue::schema().fields) {
        const Value entries = Value(unknown)[field];
        for (Index i = entries.size(); i-- > 0;) {
            if (ConstValue(installed)[field].indexOf(*entries.part(i).id()) != kNone) {
                entries.erase(i);
            }
        }
    }
    scene.catalogue = mergedCatalogues(scene.catalogue, unknown);
}

}  // namespace earshot
