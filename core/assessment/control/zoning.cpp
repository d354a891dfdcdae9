#include "core/assessment/control/zoning.h"

#include <boost/pending/disjoint_sets.hpp>
#include <fmt/core.h>

#include "core/assessment/control/zone_check.h"
#include "core/assessment/detection/escape_routes.h"
#include "core/project/editing/items.h"

namespace earshot {
namespace {

/// Halves a set of rooms across its longer side until each part is within the limits, or is one room.
void divideIntoZones(const Building& building, const ZoneLimits& limits, std::vector<Index> rooms,
                     std::vector<std::vector<Index>>& parts) {
    const ZoneSize size = limits.sizeOf(rooms);
    if (rooms.size() == 1 || limits.faultsOf(size).empty()) {
        std::ranges::sort(rooms);
        parts.push_back(std::move(rooms));
        return;
    }
    Box middles;
    for (const Index room : rooms) {
        middles.add(building.rooms[room].bounds.centre());
    }
    const Vec2 along = middles.size().x >= middles.size().y ? Vec2{1, 0} : Vec2{0, 1};
    std::ranges::stable_sort(rooms, {}, [&](Index room) { return dot(building.rooms[room].bounds.centre(), along); });
    auto cut = rooms.begin() + 1;
    for (double area_m2 = 0; cut + 1 != rooms.end(); ++cut) {
        area_m2 += std::abs(signedArea(building.rooms[*(cut - 1)].outline));
        if (2 * area_m2 >= size.area_m2) {
            break;
        }
    }
    divideIntoZones(building, limits, {rooms.begin(), cut}, parts);
    divideIntoZones(building, limits, {cut, rooms.end()}, parts);
}

/// Groups stair enclosures that a stair joins.
std::vector<std::vector<Index>> stairWellsOf(const Building& building, std::span<const Index> enclosures) {
    boost::disjoint_sets_with_storage<> joined(areaCount(building));
    for (const Index room : enclosures) {
        forEachPortalOfRoom(building, room, [&](Index portal, Index /*beyond*/) {
            if (const Index stair = stairAtPortal(building, building.portals[portal]); stair != kNone) {
                joined.union_set(room, building.rooms.size() + stair);
            }
        });
    }
    std::vector<std::vector<Index>> wells;
    std::map<Index, Index> numbers;
    for (const Index room : enclosures) {
        const Index number = numbers.try_emplace(joined.find_set(room), numbers.size()).first->second;
        wells.resize(numbers.size());
        wells[number].push_back(room);
    }
    return wells;
}

using ZoneIds = std::vector<std::string>;

/// The zones that are wholly on each storey, from the lowest storey up, with that storey's level. `rest` takes the
/// others.
std::vector<std::pair<double, ZoneIds>> zonesByStorey(const Scene& scene, ZoneIds& rest) {
    std::vector<std::pair<double, ZoneIds>> levels;
    rest = idsIn(ConstValue(scene)["zones"]);
    for (const Index number : storeysUpward(scene)) {
        const Storey& storey = scene.storeys[number];
        ZoneIds own;
        for (const AlarmZone& zone : scene.zones) {
            if (!zone.rooms.empty() && std::ranges::all_of(zone.rooms, [&storey](const std::string& id) {
                    return indexOf(storey.rooms, id) != kNone;
                })) {
                own.push_back(zone.id);
                std::erase(rest, zone.id);
            }
        }
        if (!own.empty()) {
            levels.emplace_back(storey.elevation_m, std::move(own));
        }
    }
    return levels;
}

/// A stair is alerted until the last phase, since its signal would be heard on every storey. A fire in one evacuates
/// everyone.
void addPhasedRows(const Scene& scene, const ZoneIds& all, double delay_s, std::vector<CauseAndEffect>& rows) {
    constexpr double kBasementBelowM = -1.5;
    ZoneIds stairs;
    const std::vector<std::pair<double, ZoneIds>> levels = zonesByStorey(scene, stairs);
    for (Index fire = 0; fire < levels.size(); ++fire) {
        std::vector<ZoneIds> phases(1);
        Index later = 0;
        for (Index step = 0; step < levels.size(); ++step) {
            const auto& [elevation_m, zones] =
                levels[fire + step < levels.size() ? fire + step : levels.size() - 1 - step];
            const bool is_first = (step < 2 && fire + step < levels.size()) || elevation_m < kBasementBelowM;
            phases.resize(phases.size() + (!is_first && later++ % 2 == 0 ? 1 : 0));
            ZoneIds& phase = is_first ? phases.front() : phases.back();
            phase.insert(phase.end(), zones.begin(), zones.end());
        }
        phases.back().insert(phases.back().end(), stairs.begin(), stairs.end());
        for (Index phase = 0; phase < phases.size(); ++phase) {
            rows.push_back({.causes = levels[fire].second,
                            .delay_s = delay_s * static_cast<double>(phase),
                            .zones = phases[phase]});
        }
    }
    if (!stairs.empty()) {
        rows.push_back({.causes = stairs, .zones = all});
    }
}

}  // namespace

std::vector<AlarmZone> suggestZones(const World& world) {
    const Building& building = world.building();
    const ZoneLimits limits(world);
    std::vector<AlarmZone> zones = world.scene.zones;
    const auto add = [&](const std::vector<std::vector<Index>>& parts, const std::string& stem) {
        int number = 0;
        for (const std::vector<Index>& rooms : parts) {
            std::string id = parts.size() == 1 ? stem : "";
            while (id.empty() || indexOf(zones, id) != kNone) {
                id = fmt::format("{}-{}", stem, ++number);
            }
            std::ranges::transform(rooms, std::back_inserter(zones.emplace_back(AlarmZone{id}).rooms),
                                   [&building](Index room) { return building.rooms[room].id; });
        }
    };
    std::vector<Index> enclosures;
    for (const Index storey : storeysUpward(world.scene)) {
        // No zone crosses the boundary of a compartment. The rooms that are in none come last.
        std::map<Index, std::vector<Index>> by_compartment;
        for (const Index room : building.storeys[storey].rooms) {
            if (world.panel_logic->zoneOf(room) == world.panel_logic->unzoned) {
                (limits.isStairEnclosure(room) ? enclosures : by_compartment[world.safety->compartment_of_room[room]])
                    .push_back(room);
            }
        }
        for (auto& [compartment, rooms] : by_compartment) {
            std::vector<std::vector<Index>> parts;
            divideIntoZones(building, limits, std::move(rooms), parts);
            add(parts, compartment != kNone ? world.scene.compartments[compartment].id : building.storeys[storey].id);
        }
    }
    add(stairWellsOf(building, enclosures), "stair");
    return {zones.begin() + std::ssize(world.scene.zones), zones.end()};
}

std::vector<std::string> heldOpenDoors(const Scene& scene) {
    std::vector<std::string> ids;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            if (door.state == DoorState::Open && door.hasLeaf() && door.self_closing) {
                ids.push_back(door.id);
            }
        }
    }
    return ids;
}

std::vector<CauseAndEffect> matrixFor(const Scene& scene, EvacuationStrategy strategy, double delay_s) {
    const ZoneIds all = idsIn(ConstValue(scene)["zones"]);
    if (all.empty()) {
        throw InputError(subjectOf(scene), "It has no zones, which a cause-and-effect matrix needs.");
    }
    std::vector<CauseAndEffect> rows{
        {.causes = all,
         .signal = strategy == EvacuationStrategy::Simultaneous ? AlarmSignal::Evacuate : AlarmSignal::Alert,
         .zones = all,
         .releases = heldOpenDoors(scene)}};
    if (strategy == EvacuationStrategy::TwoStage || strategy == EvacuationStrategy::Horizontal) {
        for (const std::string& zone : all) {
            rows.push_back({.causes = {zone}, .zones = {zone}});
        }
    }
    if (strategy == EvacuationStrategy::TwoStage) {
        rows.push_back({.causes = all, .delay_s = delay_s, .zones = all});
        if (scene.detectors.size() + scene.call_points.size() != 1) {
            rows.push_back({.causes = all, .count = 2, .zones = all});
        }
    } else if (strategy == EvacuationStrategy::Phased) {
        addPhasedRows(scene, all, delay_s, rows);
    }
    return rows;
}

}  // namespace earshot
