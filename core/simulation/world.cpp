#include "core/simulation/world.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/building/compile.h"
#include "core/occupants/perception/listening.h"
#include "core/occupants/tasks/care.h"
#include "core/project/checks/check_scene.h"
#include "core/simulation/cautions.h"
#include "core/simulation/doorways.h"

namespace earshot {
namespace {

void warnOfMissingRoutes(const Scene& scene, Site& site) {
    const auto has_exit = [](const Storey& storey) { return std::ranges::any_of(storey.doors, &Door::exit); };
    if (!scene.storeys.empty() && std::ranges::none_of(scene.storeys, has_exit)) {
        site.problems.warn(subjectOf(scene), "It has no exit, so nobody can leave.");
    } else if (!site.problems.hasErrors()) {
        for (const Index room : site.rooms_without_route) {
            site.problems.warn({"room", site.building.rooms[room].id}, "It has no route to an exit.");
        }
    }
}

std::shared_ptr<const Site> bakeSite(const Scene& scene) {
    auto site = std::make_shared<Site>();
    site->building = compileBuilding(scene, site->problems);
    site->sight = sightGraphOf(site->building);
    site->ways = std::make_unique<const Ways>(site->building);
    site->exits = std::make_shared<const ExitField>(*site->ways, accessOf({}, site->building, false, [&site](Index p) {
        return site->building.portals[p].barred;
    }));
    site->rooms_without_route = site->exits->roomsWithoutRoute();
    warnOfMissingRoutes(scene, *site);
    return site;
}

std::shared_ptr<const Placement> bakePlacement(const Scene& scene, const Building& building) {
    auto placement = std::make_shared<Placement>();
    placement->occupants = placeOccupants(scene, building, placement->problems);
    return placement;
}

/// `same_site` is an earlier world in the same building, or null.
void bakeBriefs(World& world, const World* same_site) {
    const Scene& scene = world.scene;
    const bool same_places = same_site != nullptr && same_site->scene.points == scene.points &&
                             same_site->scene.refuges == scene.refuges && same_site->scene.signs == scene.signs &&
                             same_site->scene.lifts == scene.lifts &&
                             same_site->scene.extinguishers == scene.extinguishers;
    world.places =
        same_places ? same_site->places : std::make_shared<const Places>(findPlaces(scene, *world.site->ways));
    world.problems.append(world.places->problems);
    ExitFields fields(*world.site->ways);
    fields.keep(world.site->exits);
    for (const Brief& brief : same_site != nullptr ? std::span(same_site->briefs) : std::span<const Brief>()) {
        fields.keep(brief.exits);
        fields.keep(brief.unaided);
    }
    for (const Group& group : scene.groups) {
        world.briefs.push_back(briefFor(group, scene, world.catalogue, world.building(), fields));
    }
}

std::vector<Storey> withoutDoorChanges(std::vector<Storey> storeys) {
    for (Storey& storey : storeys) {
        for (Door& door : storey.doors) {
            door.changes.clear();
        }
    }
    return storeys;
}

bool areOfOneSite(const Scene& a, const Scene& b) {
    return a.stairs == b.stairs && a.obstacles == b.obstacles && a.railings == b.railings &&
           a.safe_zones.empty() == b.safe_zones.empty() &&
           std::ranges::all_of(a.obstacles, [&](const Obstacle& one) { return a.isLoose(one) == b.isLoose(one); }) &&
           (a.storeys == b.storeys || withoutDoorChanges(a.storeys) == withoutDoorChanges(b.storeys));
}

void bakeOutdoors(World& world, const World* same_site) {
    const Scene& scene = world.scene;
    if (scene.safe_zones.empty()) {
        for (const Yard& yard : scene.grounds) {
            world.problems.warn(subjectOf(yard), "The scene has no safe zone, so nobody walks on it.");
        }
        return;
    }
    const bool is_same = same_site != nullptr && same_site->scene.safe_zones == scene.safe_zones &&
                         same_site->scene.grounds == scene.grounds;
    world.outdoors = is_same ? same_site->outdoors : std::make_shared<const Outdoors>(scene, world.building());
    world.problems.append(world.outdoors->problems());
}

/// What sound and sight depend on at a tick. To them, a barred door is a shut one. It must compile to the same cells
/// and portals as the scene does, since people's places are looked up in both; so it keeps all that shapes a floor.
Scene seenAndHeardAt(const Scene& scene, Tick tick) {
    Scene bare;
    bare.storeys = scene.storeys;
    bare.stairs = scene.stairs;
    bare.alarms = scene.alarms;
    bare.settings = scene.settings;
    bare.catalogue = scene.catalogue;
    bare.obstacles = scene.obstacles;
    bare.railings = scene.railings;
    std::erase_if(bare.obstacles, [&scene](const Obstacle& obstacle) { return scene.isLoose(obstacle); });
    for (Storey& storey : bare.storeys) {
        for (Door& door : storey.doors) {
            door.state = door.hasLeaf() && door.stateAt(tick) == DoorState::Open ? DoorState::Open : DoorState::Shut;
            door.changes.clear();
        }
    }
    return bare;
}

void bakeLaterWorlds(World& world, const World* previous) {
    constexpr Index kMostLaterWorlds = 100;
    const std::vector<Tick> ticks = ticksOfDoorChanges(world.scene);
    if (ticks.empty() || world.problems.hasErrors()) {
        return;
    }
    std::vector<Storey> before = seenAndHeardAt(world.scene, kNever).storeys;
    for (const Tick tick : ticks) {
        Scene scene = seenAndHeardAt(world.scene, tick);
        if (std::exchange(before, scene.storeys) == scene.storeys) {
            continue;
        }
        if (world.later.size() == kMostLaterWorlds) {
            world.problems.error(
                subjectOf(world.scene),
                fmt::format("Its doors open or shut at more than {} different times.", kMostLaterWorlds));
            return;
        }
        world.later[tick] =
            prepareWorld(std::move(scene), world.library, previous != nullptr ? &previous->at(tick) : &world);
    }
}

void bakeEnclosure(World& world, const World* previous) {
    const bool has_earlier = previous != nullptr && previous->enclosure;
    world.fields = has_earlier ? previous->fields : std::make_shared<FieldStore>();
    world.enclosure = has_earlier && previous->site == world.site && previous->catalogue == world.catalogue
                          ? previous->enclosure
                          : std::make_shared<const Enclosure>(enclose(world.scene, world.catalogue, world.building()));
}

/// The rooms in which the first fire starts. There are none if the alarm may be raised before it does, since those who
/// wake then have no fire to hurry them.
std::set<Index> fireRoomsOf(const World& world) {
    const double ignition_s = firstIgnitionS(*world.hazards);
    const double earliest_alarm_s = std::ranges::any_of(world.scene.triggers, &Trigger::starts_alarm)
                                        ? 0
                                        : world.scene.fixedDetectionS().value_or(kInfinity);
    std::set<Index> rooms;
    for (const PlacedFire& placed : world.hazards->fires) {
        if (placed.fire.start_s == ignition_s && earliest_alarm_s >= ignition_s) {
            rooms.insert(placed.station.room);
        }
    }
    return rooms;
}

/// A room can have a route while these people have none: their exits are limited, or they start behind a narrow gap.
void warnOfStrandedPeople(World& world) {
    std::map<Index, std::pair<Index, Index>> count_and_cell_by_group;
    auto helpers = std::ranges::count_if(world.traits, [&world](const Traits& traits) {
        return world.scene.groups[traits.group].assists && traits.temper.complies;
    });
    auto nurses = std::ranges::count_if(world.traits, [&world](const Traits& traits) {
        return Care::seesPatientsOut(world.scene.groups[traits.group], traits.temper);
    });
    for (const Occupant& occupant : world.placement->occupants) {
        const Brief& brief = world.briefs[occupant.group];
        if (std::isfinite(brief.unaided->costFromM(occupant.place))) {
            continue;
        }
        const Group& group = world.scene.groups[occupant.group];
        auto& free = nurses > 0 && group.personality.identity == Identity::Patient ? nurses : helpers;
        if (free > 0 && group.wheelchair && std::isfinite(world.site->exits->costFromM(occupant.place))) {
            --free;
        } else {
            ++count_and_cell_by_group.try_emplace(occupant.group, 0, occupant.place.cell).first->second.first;
        }
    }
    for (const auto& [group, stranded] : count_and_cell_by_group) {
        const Cell& cell = world.building().cells[stranded.second];
        const std::string& where =
            cell.room != kNone ? world.building().rooms[cell.room].id : world.building().stairs[cell.stair].id;
        world.stranded.warn(
            subjectOf(world.scene.groups[group]),
            fmt::format("{} of its people would have no route to an exit that they may use{}, the first in '{}'.{}",
                        stranded.first, world.scene.groups[group].wheelchair ? " without help" : "", where,
                        ticksOfDoorChanges(world.scene).empty() ? "" : " That is with the doors as drawn."));
    }
    for (Index group = 0; group < world.briefs.size(); ++group) {
        for (const Index point : world.briefs[group].via) {
            const Approach* spot = world.places->points[point].get();
            if (spot != nullptr &&
                !std::isfinite(world.briefs[group].unaided->costFromM({spot->cell, spot->spot.value_or(Vec2{})}))) {
                world.stranded.warn(
                    subjectOf(world.scene.groups[group]),
                    fmt::format("Its waypoint '{}' is on no route out. Those who cannot reach it leave it out.",
                                world.scene.points[point].id));
            }
        }
    }
}

}  // namespace

std::shared_ptr<const World> prepareWorld(Scene scene, const Library& library, const World* previous) {
    auto world = std::make_shared<World>();
    world->scene = std::move(scene);
    const Scene& source = world->scene;
    checkScene(source, world->problems);
    world->library = library;
    world->catalogue = catalogueOf(source, *library.catalogue, world->problems);

    const bool same_site = previous != nullptr && areOfOneSite(previous->scene, source);
    world->site = same_site ? previous->site : bakeSite(source);
    world->problems.append(world->site->problems);
    if (source.settings.acoustics == Acoustics::Rooms) {
        bakeEnclosure(*world, previous);
    }
    world->sounders =
        makeSounders(source, world->building(), world->enclosure.get(), library.load_sound, world->problems);
    for (Sounder& sounder : world->sounders) {
        sounder.start += toTicks(std::clamp(source.settings.alarm_delay_s, 0.0, kTimeRangeS.most));
    }
    world->hazards = std::make_shared<const Hazards>(placeHazards(source, world->catalogue, world->building(),
                                                                  same_site ? previous->hazards->grid : nullptr,
                                                                  library.load_fds, world->problems));
    world->cautions = cautionsOf(source, world->building(), *world->hazards);
    world->problems.append(world->cautions);
    world->placement = same_site && placesAlike(previous->scene, source) ? previous->placement
                                                                         : bakePlacement(source, world->building());
    world->problems.append(world->placement->problems);
    bakeBriefs(*world, same_site ? previous : nullptr);
    bakeOutdoors(*world, same_site ? previous : nullptr);
    if (same_site && world->placement == previous->placement && source.groups == previous->scene.groups &&
        world->places == previous->places && fireRoomsOf(*world) == fireRoomsOf(*previous) &&
        source.settings.acoustics == previous->scene.settings.acoustics &&
        source.settings.emotion == previous->scene.settings.emotion) {
        world->traits = previous->traits;
        world->stranded = previous->stranded;
    } else {
        world->traits = drawPeople(*world);
        warnOfStrandedPeople(*world);
    }
    if (!world->problems.hasErrors()) {
        world->problems.append(world->stranded);
    }
    bakeLaterWorlds(*world, previous);
    return world;
}

std::vector<Traits> drawPeople(const World& world) {
    const std::set<Index> fire_rooms = fireRoomsOf(world);
    std::vector<Traits> people;
    people.reserve(world.placement->occupants.size());
    for (const Occupant& occupant : world.placement->occupants) {
        people.push_back(drawTraits(world.scene, occupant.group, occupant.number,
                                    fire_rooms.contains(world.building().cells[occupant.place.cell].room)));
    }
    return people;
}

std::shared_ptr<const Soundscape> soundscapeOf(const World& world, std::vector<Sounder> sounders, Doors doors,
                                               const Effort& effort) {
    return Soundscape::bake(world.enclosure, noisesOf(world.scene, world.catalogue, world.building(), *world.enclosure),
                            std::move(sounders), *world.fields, doors, effort);
}

std::shared_ptr<const World> withSound(const World& world, const Effort& effort) {
    auto sounded = std::make_shared<World>(world);
    if (world.enclosure) {
        sounded->soundscape = soundscapeOf(world, world.sounders, Doors::AsDrawn, effort);
    }
    for (auto& [tick, later] : sounded->later) {
        later = withSound(*later, effort);
        if (!later) {
            return nullptr;
        }
    }
    return world.enclosure && !sounded->soundscape ? nullptr : sounded;
}

Cue noticeAlarms(const World& world, const Place& place, const Traits& traits, const Sounding& sounding) {
    if (!world.enclosure) {
        return listenForAlarms(world.building(), world.sounders, place, traits.listener, sounding.tick);
    }
    if (!world.soundscape) {
        throw std::logic_error("The world's sound was not baked.");
    }
    return noticeAlarms(world.building(), *world.soundscape, place, traits, sounding);
}

}  // namespace earshot
