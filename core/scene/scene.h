#pragma once

#include "core/scene/alarm.h"
#include "core/scene/catalogue.h"
#include "core/scene/furnishing.h"
#include "core/scene/group.h"
#include "core/scene/hazards.h"
#include "core/scene/landmarks.h"
#include "core/scene/reading.h"
#include "core/scene/settings.h"
#include "core/scene/storey.h"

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
    std::vector<Unread> unread{};
    bool operator==(const Scene&) const = default;

    /// The position of a storey, or kNone. No id means the only storey, if there is just one.
    Index findStorey(std::string_view id) const { return id.empty() && storeys.size() == 1 ? 0 : indexOf(storeys, id); }

    bool hasSmoke() const { return !fires.empty() || !smoke_zones.empty() || fds; }
    /// The alarms wait for one of these.
    bool hasTriggers() const { return !detectors.empty() || !call_points.empty(); }
    const Branch& tree() const { return decision ? *decision : defaultTree(); }
};

template <>
struct Table<Scene> {
    static constexpr std::string_view kKind = "scene";
    static constexpr std::tuple kFields{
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
        field(&Scene::detectors, {.key = "detectors",
                                  .label = "Smoke detectors",
                                  .help = "With any of these or a call point, the alarms wait for one."}),
        field(&Scene::call_points, {.key = "call_points", .label = "Call points", .help = "Manual call points."}),
        field(&Scene::decision, {.key = "decision",
                                 .label = "Decision tree",
                                 .help = "What people do about what they perceive. Without it: at a smell alone they "
                                         "investigate, and at anything else they escape."}),
        field(&Scene::earthquakes, {.key = "earthquakes",
                                    .label = "Earthquakes",
                                    .help = "Checked and saved, but not simulated by this version."}),
        field(&Scene::settings, {.key = "settings", .label = "Settings", .help = "What applies to the whole run."}),
        field(&Scene::readings,
              {.key = "readings", .label = "Readings", .help = "Measured levels, to set against the prediction."}),
        field(&Scene::catalogue,
              {.key = "catalogue",
               .label = "Catalogue",
               .help = "Entries that take the place of the program's. Saving adds each one that the scene uses."})};
};

}  // namespace earshot
