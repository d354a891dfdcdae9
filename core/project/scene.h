#pragma once

#include "core/base/unit_system.h"
#include "core/project/objects/alarm_system/alarm.h"
#include "core/project/objects/alarm_system/control.h"
#include "core/project/objects/alarm_system/detectors.h"
#include "core/project/objects/catalogue.h"
#include "core/project/objects/documents/documents.h"
#include "core/project/objects/egress/compartment.h"
#include "core/project/objects/fixtures.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/group.h"
#include "core/project/objects/hazards.h"
#include "core/project/objects/landmarks.h"
#include "core/project/objects/reading.h"
#include "core/project/objects/settings.h"
#include "core/project/objects/storey.h"
#include "core/project/objects/trigger.h"
#include "core/project/objects/ventilation.h"
#include "core/project/objects/viewpoint.h"

namespace earshot {

/// The version of the scene file format that this program reads and writes.
inline constexpr int kFormatVersion = 1;

/// The id of the design and of the scenario that the top level of a file holds.
inline constexpr std::string_view kBaseId = "base";

/// One design of a project with one of its scenarios.
struct CaseId {
    std::string design{kBaseId};
    std::string scenario{kBaseId};

    bool operator==(const CaseId&) const = default;
    /// Whether both the design and the scenario are the top level of the file.
    bool isBase() const { return *this == CaseId(); }
    /// The case as text, as in "low-tone / night".
    std::string text() const { return design + " / " + scenario; }
};

/// A record that an edit renamed or deleted an object.
struct Renaming {
    const ValueType* kind = nullptr;
    std::string from{};
    /// Empty if the object was deleted.
    std::string to{};
    /// If there are any, the object was divided among these or joined to one. Lists of ids then name each of them once.
    std::vector<std::string> parts{};
};

/// A building with one design and one scenario, which is all that the models see of a project. It may be unfinished or
/// wrong: see checkScene().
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
    std::vector<SensoryEvent> events{};
    std::vector<SmokeZone> smoke_zones{};
    std::optional<FdsSource> fds{};
    std::vector<Detector> detectors{};
    std::vector<CallPoint> call_points{};
    std::optional<DecisionNode> decision{};
    std::vector<Obstacle> obstacles{};
    std::vector<Underlay> underlays{};
    std::vector<Debris> debris{};
    std::vector<Railing> railings{};
    std::vector<Lift> lifts{};
    std::vector<Extinguisher> extinguishers{};
    std::vector<OutdoorGround> grounds{};
    std::vector<SafeZone> safe_zones{};
    std::vector<Trigger> triggers{};
    std::vector<Window> windows{};
    std::vector<Vent> vents{};
    std::vector<Sprinkler> sprinklers{};
    std::vector<Probe> probes{};
    std::vector<Viewpoint> viewpoints{};
    std::vector<AlarmZone> zones{};
    std::vector<CauseAndEffect> cause_and_effect{};
    std::optional<ControlPanel> panel{};
    std::vector<Circuit> circuits{};
    UnitSystem units = UnitSystem::Metric;
    std::vector<Compartment> compartments{};
    /// A hash of each room, door and stair as the last import gave it.
    std::vector<std::string> imported{};
    std::optional<MapConversion> map_conversion{};
    Documents documents{};
    std::vector<Unread> unread{};

    /// The case of its project that it was resolved from, and what was wrong with that design and scenario.
    CaseId case_id{};
    std::vector<Problem> case_problems{};
    /// What edits have renamed since the scene was taken from its project, so that the other designs and scenarios can
    /// follow. It is neither saved nor compared.
    std::vector<Renaming> renamings{};

    // These are defined in one place, since each is a large function that most files would otherwise compile.
    Scene();
    Scene(const Scene& other);
    Scene(Scene&& other) noexcept;
    Scene& operator=(const Scene& other);
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();
    bool operator==(const Scene& other) const;
    static const ValueType& schema();

    /// The position of a storey, or kNone. No id means the only storey, if there is just one.
    Index findStorey(std::string_view id) const { return earshot::findStorey(storeys, id); }

    /// The scene's name, with its design and scenario unless both are base, as in "Hotel (low-tone / night)".
    std::string title() const;

    /// Resets what affects no result: its units, underlays, viewpoints, tags and documents, and the record of its
    /// import.
    void clearPresentation();

    /// Whether the scene has a fire, a smoke zone or FDS results.
    bool hasSmoke() const { return !fires.empty() || !smoke_zones.empty() || fds; }
    /// Whether the alarms wait for a detector, a call point or a trigger. Detectors and call points do not hold back
    /// those of a scene that is set to be a drill while nothing could operate them.
    bool hasInitiators() const {
        const bool is_drill = settings.drill_without_fire && !hasSmoke() && events.empty() && earthquakes.empty();
        return (!is_drill && (!detectors.empty() || !call_points.empty())) ||
               std::ranges::any_of(triggers, &Trigger::starts_alarm);
    }
    /// The detection time, if it is known before a run. A scene without smoke is a drill, and its default is zero.
    std::optional<double> fixedDetectionS() const {
        if (hasInitiators()) {
            return std::nullopt;
        }
        return hasSmoke() ? settings.detection_s : settings.detection_s.value_or(0);
    }
    /// Whether a trigger can move an obstacle, which is then not part of the fixed building.
    bool isMovable(const Obstacle& obstacle) const {
        return std::ranges::any_of(triggers, [&obstacle](const Trigger& trigger) {
            return trigger.moves_by && trigger.touching == obstacle.id;
        });
    }
    /// The scene's decision tree, or the default tree if it has none.
    const DecisionNode& tree() const { return decision ? *decision : defaultTree(); }
};

}  // namespace earshot
