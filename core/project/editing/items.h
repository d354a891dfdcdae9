#pragma once

#include <compare>
#include <map>

#include "core/project/references.h"

namespace earshot {

enum class ItemKind : std::uint8_t {
    Scene,
    Storey,
    Underlay,
    Room,
    Door,
    Stair,
    Bed,
    Hole,
    Void,
    Obstacle,
    Railing,
    Yard,
    SafeZone,
    Debris,
    Trigger,
    Alarm,
    Detector,
    CallPoint,
    Sign,
    Point,
    Refuge,
    Lift,
    Extinguisher,
    Group,
    Fire,
    SmokeZone,
    Event,
    Reading
};

template <>
struct Names<ItemKind> {
    static constexpr std::array<std::string_view, 28> kNames{
        "scene",   "storey",       "underlay", "room",       "door",       "stair",     "bed",
        "hole",    "void",         "obstacle", "railing",    "ground",     "safe zone", "debris",
        "trigger", "alarm",        "detector", "call point", "sign",       "point",     "refuge",
        "lift",    "extinguisher", "group",    "fire",       "smoke zone", "event",     "reading"};
};

/// Something of a scene that can be selected. It is known by its position, since an unfinished scene's ids may clash.
struct Item {
    ItemKind kind = ItemKind::Scene;
    /// In its list. For a part, that of its room.
    Index index = 0;
    /// For a room, a door or a part.
    Index storey = kNone;
    Index part = kNone;

    auto operator<=>(const Item&) const = default;
    /// A bed, hole or void of a room.
    bool isPart() const { return part != kNone; }
};

using Items = std::vector<Item>;

inline bool holds(const Items& items, const Item& item) {
    return std::ranges::find(items, item) != items.end();
}

/// The schema of the objects of a kind, which is the one that has its name. A part of a room has the room's.
const ValueType& schemaOf(ItemKind kind);
/// The kind of item that has this schema, if there is one.
std::optional<ItemKind> itemKindOf(const ValueType& schema);

/// The list that holds an item, or a part's room. It is null for the scene itself, and on a storey that is gone.
Value listOf(Scene& scene, const Item& item);
ConstValue listOf(const Scene& scene, const Item& item);
/// An item's object, or a part's room. It is null if there is none.
Value objectOf(Scene& scene, const Item& item);
ConstValue objectOf(const Scene& scene, const Item& item);

/// The item's storey's room, for a room or a part.
template <class AnyScene>
auto& roomOf(AnyScene& scene, const Item& item) {
    return scene.storeys[item.storey].rooms[item.index];
}

/// All but the scene and its storeys.
Items itemsOf(const Scene& scene);
Items itemsOn(const Scene& scene, Index storey);
std::map<ItemKind, Items> byKind(const Items& items);
bool exists(const Scene& scene, const Item& item);

/// A part has its room's.
std::string idOf(const Scene& scene, const Item& item);
/// "front", or "bed 2 of 101".
std::string nameOf(const Scene& scene, const Item& item);
/// "room", or "3 rooms", or "5 things".
std::string summaryOf(const Items& items);
std::optional<Item> itemNamed(const Scene& scene, const Subject& subject);

/// A stair's is its bottom storey, and a spread group's that of its first room. kNone if it has none.
Index storeyOf(const Scene& scene, const Item& item);
/// A stair is on two storeys, and a spread group on those of all its rooms.
bool isOn(const Scene& scene, const Item& item, Index storey);

/// Its outline, its line, or its places. A spread group has none.
Ring pointsOf(const Scene& scene, const Item& item);
/// Only an outline can change its number of points.
void setPoints(Scene& scene, const Item& item, const Ring& points);
bool hasOutline(ItemKind kind);
/// It has two ends, and no area.
inline bool isLine(ItemKind kind) {
    return kind == ItemKind::Door || kind == ItemKind::Railing;
}
Box boundsOf(const Scene& scene, const Items& items);

/// The same things after an edit, as far as they are still there.
Items followed(const Items& items, const Scene& before, const Scene& after);

/// From the bottom up.
std::vector<Index> storeysUpward(const Scene& scene);
/// The next one up for a `step` of 1, or down for -1; kNone if there is none.
Index storeyBeside(const Scene& scene, Index storey, int step);

}  // namespace earshot
