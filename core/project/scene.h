#pragma once

#include "core/project/objects/alarm.h"
#include "core/project/objects/catalogue.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/group.h"
#include "core/project/objects/hazards.h"
#include "core/project/objects/landmarks.h"
#include "core/project/objects/reading.h"
#include "core/project/objects/settings.h"
#include "core/project/objects/storey.h"
#include "core/project/objects/trigger.h"

namespace earshot {

inline constexpr int kFormatVersion = 1;

/// The values that name another file.
template <class T>
inline constexpr bool kIsFile = std::is_same_v<T, SoundFile> || std::is_same_v<T, ResultsFile> ||
                                std::is_same_v<T, ModelFile> || std::is_same_v<T, PictureFile>;

/// What the user authored, and the only thing that is saved. It may be unfinished or wrong: see checkScene().
struct Scene {
    std::string name{};
    std::vector<Storey> storeys{};
    std::vector<Stair> stairs{};
    std::vector<Alarm> alarms{};
    std::vector<Group> groups{};
    std::vector<Fire> fires{};
    std::vector<Earthquake> earthquakes{};
    Settings settings{};
    std::vector<Reading> readings{};
    Catalogue catalogue{};
    std::vector<Point> points{};
    std::vector<Refuge> refuges{};
    std::vector<Sign> signs{};
    std::vector<Incident> events{};
    std::vector<SmokeZone> smoke_zones{};
    std::optional<FdsSource> fds{};
    std::vector<Detector> detectors{};
    std::vector<CallPoint> call_points{};
    std::optional<Branch> decision{};
    std::vector<Obstacle> obstacles{};
    std::vector<Underlay> underlays{};
    std::vector<Debris> debris{};
    std::vector<Railing> railings{};
    std::vector<Lift> lifts{};
    std::vector<Extinguisher> extinguishers{};
    std::vector<Yard> grounds{};
    std::vector<SafeZone> safe_zones{};
    std::vector<Trigger> triggers{};
    std::vector<Unread> unread{};
    bool operator==(const Scene&) const = default;

    /// The position of a storey, or kNone. No id means the only storey, if there is just one.
    Index findStorey(std::string_view id) const { return id.empty() && storeys.size() == 1 ? 0 : indexOf(storeys, id); }

    bool hasSmoke() const { return !fires.empty() || !smoke_zones.empty() || fds; }
    /// It has a detector, a call point or a trigger that starts the alarms.
    bool hasInitiators() const {
        return !detectors.empty() || !call_points.empty() || std::ranges::any_of(triggers, &Trigger::starts_alarm);
    }
    /// When the alarm is raised, if that is known before a run. With no fire, a run is a drill and starts with it.
    std::optional<double> fixedDetectionS() const {
        if (hasInitiators()) {
            return std::nullopt;
        }
        return hasSmoke() ? settings.detection_s : settings.detection_s.value_or(0);
    }
    /// A trigger can move it, so it is no part of the building.
    bool isLoose(const Obstacle& obstacle) const {
        return std::ranges::any_of(triggers, [&obstacle](const Trigger& trigger) {
            return trigger.moves_by && trigger.touching == obstacle.id;
        });
    }
    const Branch& tree() const { return decision ? *decision : defaultTree(); }
};

template <>
struct Table<Scene> {
    static constexpr std::string_view kKind = "scene";
    static constexpr auto kFields = fieldRows(
        field(&Scene::name, {.key = "name", .label = "Name", .help = "Shown in the window and on charts."}),
        field(&Scene::storeys, {.key = "storeys", .label = "Storeys", .help = "In any order."}),
        field(&Scene::stairs, {.key = "stairs", .label = "Stairs", .help = "Each joins two storeys."}),
        field(&Scene::obstacles,
              {.key = "obstacles", .label = "Obstacles", .help = "Furniture, and whatever else people walk round."}),
        field(&Scene::underlays, {.key = "underlays", .label = "Underlays", .help = "Drawings to trace over."}),
        field(&Scene::alarms, {.key = "alarms", .label = "Alarms", .help = "Sounders, strobes and bed shakers."}),
        field(&Scene::groups, {.key = "groups", .label = "Groups", .help = "The occupants."}),
        field(&Scene::points, {.key = "points", .label = "Points", .help = "Points of interest, and waypoints."}),
        field(&Scene::refuges, {.key = "refuges", .label = "Refuges", .help = "Where wheelchair users wait for help."}),
        field(&Scene::signs, {.key = "signs", .label = "Signs", .help = "Exit signs."}),
        field(&Scene::fires, {.key = "fires", .label = "Fires", .help = "They give flames, heat, smoke and a smell."}),
        field(&Scene::smoke_zones,
              {.key = "smoke_zones", .label = "Smoke zones", .help = "Smoke that is drawn by hand."}),
        field(&Scene::fds,
              {.key = "fds", .label = "FDS results", .help = "Its smoke takes the place of the fires' own."}),
        field(&Scene::events,
              {.key = "events", .label = "Events", .help = "Things to see, hear or smell within fixed radii."}),
        field(&Scene::detectors,
              {.key = "detectors", .label = "Smoke detectors", .help = "The first to operate starts the alarms."}),
        field(&Scene::call_points, {.key = "call_points", .label = "Call points", .help = "Manual call points."}),
        field(&Scene::decision, {.key = "decision",
                                 .label = "Decision tree",
                                 .help = "What people do about what they perceive. Without it: at a smell alone they "
                                         "investigate, and at anything else they escape."}),
        field(&Scene::earthquakes, {.key = "earthquakes",
                                    .label = "Earthquakes",
                                    .help = "They warn everyone, and do the damage that is asked for."}),
        field(&Scene::debris, {.key = "debris", .label = "Debris", .help = "What earthquakes bring down."}),
        field(&Scene::railings, {.key = "railings", .label = "Railings", .help = "They stop all but the reckless."}),
        field(&Scene::lifts, {.key = "lifts", .label = "Lifts", .help = "Landings, where a lift can be tried."}),
        field(&Scene::extinguishers,
              {.key = "extinguishers", .label = "Extinguishers", .help = "For the player of a drill."}),
        field(&Scene::grounds,
              {.key = "grounds",
               .label = "Grounds",
               .help = "Where people can walk outdoors. On a storey with none, they can walk all round the building."}),
        field(&Scene::safe_zones,
              {.key = "safe_zones", .label = "Safe zones", .help = "People walk on to the nearest from their exit."}),
        field(&Scene::triggers,
              {.key = "triggers", .label = "Triggers", .help = "Messages, and things that act when they are touched."}),
        field(&Scene::settings, {.key = "settings", .label = "Settings", .help = "What applies to the whole run."}),
        field(&Scene::readings,
              {.key = "readings", .label = "Readings", .help = "Measured levels, to set against the prediction."}),
        field(&Scene::catalogue,
              {.key = "catalogue",
               .label = "Catalogue",
               .help = "Entries that take the place of the program's. Saving adds each one that the scene uses."}));
};

}  // namespace earshot
