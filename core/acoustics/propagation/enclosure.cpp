#include "core/acoustics/propagation/enclosure.h"

#include "core/acoustics/propagation/enclosure_draft.h"
#include "core/base/hash.h"
#include "core/building/barriers.h"
#include "core/building/compile.h"

namespace earshot {
namespace {

void addToHash(Hash& hash, const Octaves& octaves) {
    for (Index octave = 0; octave < kOctaveCount; ++octave) {
        hash.addNumber(octaves[octave]);
    }
}

void addToHash(Hash& hash, const Polygons& polygons) {
    for (const Segment& edge : edgesOf(polygons)) {
        hash.addNumber(edge.from.x).addNumber(edge.from.y);
    }
}

void setHash(Enclosure& enclosure) {
    Hash hash;
    for (const Space& space : enclosure.spaces) {
        addToHash(hash, space.air);
        hash.addNumber(space.z_m.least).addNumber(space.z_m.most).addNumber(space.reflectances.scattering);
        for (const Panel& panel : space.panels) {
            addToHash(hash.addNumber(panel.end_m).addNumber(panel.top_z_m).addWord(panel.passage), panel.reflection);
        }
        for (const SlabOpening& slab_opening : space.floor_openings) {
            addToHash(hash, slab_opening.area);
        }
    }
    for (const Passage& passage : enclosure.passages) {
        addToHash(hash.addWord(static_cast<std::uint64_t>(passage.kind))
                      .addWord(passage.to)
                      .addWord(passage.portal)
                      .addNumber(passage.area_m2),
                  passage.partition.transmission);
    }
    enclosure.hash = hash.value();
}

}  // namespace

Index EnclosureDraft::addToPassage(const Passage& piece) {
    const auto [entry, is_new] =
        passage_numbers.try_emplace({piece.kind, piece.from, piece.to, piece.portal}, enclosure.passages.size());
    if (is_new) {
        enclosure.spaces[piece.from].passages.push_back(entry->second);
        enclosure.passages.push_back(piece);
    } else {
        Passage& whole = enclosure.passages[entry->second];
        whole.area_m2 += piece.area_m2;
        whole.centre = whole.centre + (piece.centre - whole.centre) * (piece.area_m2 / whole.area_m2);
    }
    return entry->second;
}

EnclosureInput enclosureInputOf(const Scene& scene, const Catalogue& catalogue,
                                std::shared_ptr<const Building> building) {
    EnclosureInput input{.building = std::move(building)};
    for (const BuiltRoom& built : input.building->rooms) {
        const Room& room = sceneRoomOf(scene, built);
        input.rooms.push_back({reflectancesOf(room, catalogue), useOf(room, catalogue).id == kCorridorUse,
                               room.wall ? std::optional(partitionOf(room.wall, "", catalogue)) : std::nullopt});
    }
    for (const Storey& storey : scene.storeys) {
        input.walls.push_back(partitionOf(storey.wall, kDefaultWall, catalogue));
        input.slabs.push_back(partitionOf(storey.slab, kDefaultSlab, catalogue));
        for (const Door& door : storey.doors) {
            if (door.hasLeaf()) {
                input.leaves.emplace(door.id, partitionOf(door.leaf, kDefaultLeaf, catalogue));
            }
        }
    }
    return input;
}

Enclosure bake(const EnclosureInput& input, Problems& /*problems*/) {
    EnclosureDraft draft{.input = input, .building = *input.building};
    addSpaces(draft);
    addWallPanels(draft);
    addSlabPanels(draft);
    setHash(draft.enclosure);
    return std::move(draft.enclosure);
}

AirPoint airIn(const Enclosure& enclosure, Index space, Vec3 point) {
    const Range z_m = enclosure.spaces[space].z_m;
    return {space, raised(plan(point), std::clamp(point.z, z_m.least + kRayInsetM, z_m.most - kRayInsetM))};
}

AirPoint findAir(const Enclosure& enclosure, const Building& building, Vec3 point) {
    AirPoint nearest{.at = point};
    double least_m = kInfinity;
    for (Index i = 0; i < enclosure.spaces.size() && least_m > kRayInsetM; ++i) {
        const Space& space = enclosure.spaces[i];
        const BuiltStorey& storey = building.storeys[space.storey];
        const double reach_m = storey.thickest_wall_m + 2 * kWallInsetM;
        if (point.z < space.z_m.least || point.z > std::max(space.z_m.most, storey.top_z_m) + kHeadHeightM ||
            !space.bounds.grown(reach_m).holds(plan(point))) {
            continue;
        }
        const AirPoint inside = airIn(enclosure, i, raised(nearestInside(space.air, plan(point)), point.z));
        if (distance(plan(inside.at), plan(point)) <= reach_m && distance3(inside.at, point) < least_m) {
            least_m = distance3(inside.at, point);
            nearest = inside;
        }
    }
    return nearest;
}

AirPoint airInRoom(const Enclosure& enclosure, const Building& building, Index room, Vec3 point) {
    return point.z > enclosure.spaces[room].z_m.most ? findAir(enclosure, building, point)
                                                     : airIn(enclosure, room, point);
}

std::optional<AirPoint> airOverRoom(const Enclosure& enclosure, const Building& building, Index room, Vec3 point) {
    const Space* space = &enclosure.spaces[room];
    while (point.z > space->z_m.most + kWallInsetM) {
        const auto slab_opening = std::ranges::find_if(
            space->ceiling_openings, [point](const SlabOpening& one) { return contains(one.area, plan(point)); });
        if (slab_opening == space->ceiling_openings.end()) {
            return std::nullopt;
        }
        space = &enclosure.spaces[enclosure.passages[slab_opening->passage].to];
    }
    return space != &enclosure.spaces[room] ? std::optional(findAir(enclosure, building, point)) : std::nullopt;
}

const std::string& nameOf(const Space& space, const Building& building) {
    return space.room != kNone ? building.rooms[space.room].id : building.stairs[space.stair].id;
}

}  // namespace earshot
