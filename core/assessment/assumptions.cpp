#include "core/assessment/assumptions.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/assessment/fire_assumptions.h"
#include "core/assessment/model_notes.h"
#include "core/project/catalogue_use.h"
#include "core/project/group_defaults.h"

namespace earshot {

namespace {

constexpr const char* kFromScene = "Given in the scene.";
constexpr const char* kByDefault = "Earshot's default, an assumption.";

template <class Owner, class Value>
std::string sourceOf(const Owner& owner, Value Owner::* member) {
    return owner.*member == Owner().*member ? kByDefault : kFromScene;
}

std::string sourceOrNone(const std::string& source) {
    return source.empty() ? "No source is given." : source;
}

std::string distributionText(const Distribution& distribution, std::string_view unit) {
    switch (distribution.kind) {
        case Distribution::Kind::Fixed:
            return fmt::format("{:g} {}", distribution.first, unit);
        case Distribution::Kind::Uniform:
            return fmt::format("{:g} to {:g} {}, evenly", distribution.first, distribution.second, unit);
        case Distribution::Kind::Normal:
            return fmt::format("normal, with a mean of {0:g} {2} and a standard deviation of {1:g} {2}",
                               distribution.first, distribution.second, unit);
        default:
            return fmt::format("{} ({:g}, {:g} in SI units), with a median of {:.3g} {}", nameOf(distribution.kind),
                               distribution.first, distribution.second, valueAt(distribution, 0.5), unit);
    }
}

std::string sharesText(const std::vector<std::pair<std::string, double>>& shares) {
    double sum = 0;
    for (const auto& [name, share] : shares) {
        sum += share;
    }
    std::vector<std::string> pieces;
    for (const auto& [name, share] : shares) {
        if (share > 0) {
            pieces.push_back(fmt::format("{:.0f}% {}", 100 * share / sum, name));
        }
    }
    return fmt::format("{}", fmt::join(pieces, ", "));
}

std::string demographicsText(const Group& group) {
    std::vector<std::pair<std::string, double>> ages;
    std::vector<std::pair<std::string, double>> hearing;
    for (const auto& [age, share] : agesOf(group)) {
        ages.emplace_back(fmt::format("aged {:g}", age), share);
    }
    const HearingShares shares = hearingOf(group);
    hearing.reserve(shares.size());
    for (Index i = 0; i < shares.size(); ++i) {
        hearing.emplace_back(std::string(Names<HearingClass>::kNames[i]) + (i > 0 ? " loss" : ""), shares[i]);
    }
    return fmt::format("{}; {:.0f}% women. Hearing: {}; aids {}.", sharesText(ages), 100 * group.share_of_women,
                       sharesText(hearing), group.hearing_aids ? "worn awake" : "out");
}

std::string behaviourText(const Group& group) {
    const Group usual;
    const std::vector<std::pair<bool, std::string>> traits{
        {true, group.asleep ? "asleep" : std::string(nameOf(group.activity))},
        {group.aware, "aware from the start"},
        {group.movesBy() != Mobility::Walking,
         std::array{"", "with walking frames", "in wheelchairs", "in beds"}[static_cast<Index>(group.movesBy())]},
        {group.waitsForHelp(), "waiting for staff"},
        {group.goal == Goal::NextCompartment, "safe in the next compartment"},
        {group.uses_lifts, "using evacuation lifts"},
        {group.hasParties(), "keeping together in parties"},
        {true, group.knowledge == Familiarity::Complete ? "knowing every route" : "strangers to the building"},
        {!group.exits.empty(), fmt::format("using only {}", fmt::join(group.exits, " or "))},
        {!group.via.empty(), fmt::format("leaving by way of {}", fmt::join(group.via, " and "))},
        {group.tries_lifts > 0, fmt::format("{:g}% try a lift", 100 * group.tries_lifts)},
        {group.role != usual.role, fmt::format("as {}s", nameOf(group.role))},
        {group.patience != usual.patience, "impatient"},
        {group.panic, "in panic"},
        {group.personal_space != usual.personal_space,
         fmt::format("with {} personal space", nameOf(group.personal_space))},
        {!group.sweeps.empty(), fmt::format("sweeping {} rooms at {:g} s a door", group.sweeps.size(), group.knock_s)},
        {group.assists,
         group.assist_s ? fmt::format("assisting each person after {:g} s", *group.assist_s) : "assisting others"},
        {group.personality.identity == Identity::Nurse,
         fmt::format("nurses, of whom {:g}% help patients", 100 * group.personality.compliance)},
        {group.personality.identity == Identity::Patient, "patients"},
        {group.personality.identity == Identity::Parent, "parents of " + group.personality.children},
        {group.senses != usual.senses || !group.individuals.empty(), "with senses of their own"},
        {!group.beliefs.empty() || group.knows != usual.knows, "with beliefs of their own"},
        {true, fmt::format("investigating for up to {:g} s", group.investigating_s)},
        {true, fmt::format("turning back from smoke at {:g} m of sight", group.turns_back_m)}};
    std::string text = fmt::format("{} {}", group.size(), group.size() == 1 ? "person" : "people");
    for (const auto& [applies, phrase] : traits) {
        text += applies ? ", " + phrase : "";
    }
    return text + '.';
}

std::string demographicsSource(const Group& group) {
    if (group.hearing) {
        return kFromScene;
    }
    return group.ages.empty() ? kByDefault
                              : "The ages are given in the scene. Hearing is the prevalence at those ages in the US "
                                "survey NHANES, partly from memory.";
}

Assumption preMovementAssumption(const Group& group, const std::vector<Occupancy>& known) {
    const Distribution time_s = preMovementOf(group);
    const std::string text = "Pre-movement: " + distributionText(time_s, "s");
    if (group.pre_movement_s) {
        const auto occupancy = std::ranges::find(known, time_s, &Occupancy::pre_movement_s);
        return {"", text + '.', occupancy != known.end() ? occupancy->source : kFromScene};
    }
    if (group.asleep) {
        return {"", fmt::format("{}, or {:g} s in the room of the fire.", text, kSleeperInFireRoomS),
                "New Zealand's Verification Method C/VM2 for sleeping occupancies, at second hand."};
    }
    return {"", fmt::format("{}, which belief in a danger shortens to no less than {:g} s.", text, kMinPreMovementS),
            kByDefault};
}

Assumption detectionAssumption(const Scene& scene) {
    if (scene.hasInitiators()) {
        return {"Detection",
                scene.cause_and_effect.empty()
                    ? "By the first detector, call point or trigger."
                    : "By detectors, call points and triggers, through the cause and effect.",
                kFromScene};
    }
    const std::optional<double> fixed_s = scene.fixedDetectionS();
    return {"Detection", fixed_s ? fmt::format("At {:g} s.", *fixed_s) : "Nothing detects the fire.",
            fixed_s ? sourceOf(scene.settings, &Settings::detection_s) : "The scene has no detector or call point."};
}

Assumption mobilityAssumption(const MobilityClass& mobility, const Distribution& preparation_s) {
    std::string text = fmt::format("{} × {:g} m, through doors of {:g} m or more", mobility.length_m, mobility.width_m,
                                   mobility.door_width_m);
    for (const auto& [how, speed] : {std::pair{"unaided", mobility.speed_mps},
                                     {"with help", mobility.assisted_speed_mps},
                                     {"down stairs", mobility.down_stairs_mps}}) {
        text += speed ? fmt::format("; {}, {}", how, distributionText(*speed, "m/s")) : "";
    }
    return {"",
            fmt::format("Mobility '{}': {}. Helpers needed: {}. Preparation: {}.", mobility.id, text, mobility.helpers,
                        distributionText(preparation_s, "s")),
            sourceOrNone(mobility.source)};
}

Assumption procedureAssumption(const Group& staff, std::span<const ProcedureStep> procedure) {
    constexpr std::array<std::string_view, Names<StaffAction>::kNames.size()> kSteps{
        "go to the panel", "investigate", "clear the room of the fire", "shut its door", "move the others"};
    constexpr std::array<std::string_view, Names<EvacuationPriority>::kNames.size()> kFirst{
        "are nearest the fire", "need the least help", "are nearest to them"};
    std::vector<std::string> steps;
    for (const ProcedureStep& step : procedure) {
        steps.push_back(fmt::format("{}{}", kSteps[static_cast<Index>(step.action)],
                                    step.movesPeople() ? "" : fmt::format(" ({:g} s)", step.durationS())));
    }
    return {"",
            fmt::format("Procedure: {}. They go first to those who {}.", fmt::join(steps, ", "),
                        kFirst[static_cast<Index>(staff.priority)]),
            sourceOf(staff, &Group::procedure)};
}

void addAssistanceAssumptions(const World& world, Index index, std::vector<Assumption>& entries) {
    const Group& group = world.scene.groups[index];
    const GroupRouting& routing = world.group_routings[index];
    const Distribution preparation_s = group.preparation_s.value_or(routing.mobility.preparation_s);
    if (routing.mobility.hasFootprint()) {
        entries.push_back(mobilityAssumption(routing.mobility, preparation_s));
    } else if (group.waitsForHelp()) {
        entries.push_back({"", fmt::format("Preparation: {}.", distributionText(preparation_s, "s")),
                           sourceOf(group, &Group::preparation_s)});
    }
    if (routing.chair_access && !world.scene.stairs.empty()) {
        entries.push_back(mobilityAssumption(routing.chair, routing.chair.preparation_s));
    }
    if (group.assists) {
        entries.push_back(procedureAssumption(group, routing.procedure));
    }
}

AssumptionList occupantAssumptions(const World& world) {
    AssumptionList list{"Occupants"};
    const std::vector<Occupancy>& known = world.library.catalogue->occupancies;
    for (const Group& group : world.scene.groups) {
        list.entries.push_back({group.id, behaviourText(group), "Given in the scene, or Earshot's defaults."});
        list.entries.push_back({"", demographicsText(group), demographicsSource(group)});
        list.entries.push_back(preMovementAssumption(group, known));
        for (const auto& [name, speed] :
             {std::pair{"Speed", group.speed_mps}, {"Stair speed", group.stair_speed_mps}}) {
            if (speed) {
                list.entries.push_back({"", fmt::format("{}: {}.", name, distributionText(*speed, "m/s")), kFromScene});
            }
        }
        addAssistanceAssumptions(world, static_cast<Index>(&group - world.scene.groups.data()), list.entries);
    }
    return list;
}

void addHazardAssumptions(const World& world, std::vector<Assumption>& entries) {
    const Scene& scene = world.scene;
    for (const Earthquake& earthquake : scene.earthquakes) {
        const auto falls = std::ranges::count_if(scene.debris, [&](const Debris& debris) {
            return debris.earthquake == earthquake.id ||
                   (debris.earthquake.empty() && &earthquake == scene.earthquakes.data());
        });
        entries.push_back(
            {"Earthquake: " + earthquake.id,
             fmt::format("Magnitude {:g}, from {:g} s for {:g} s. Falls of debris: {}; doors jammed: {}; lifts broken: "
                         "{}; fires started: {}, whose times count from {:g} s.",
                         earthquake.magnitude, earthquake.start_s, earthquake.duration_s, falls, earthquake.jams.size(),
                         earthquake.breaks.size(), earthquake.ignites.size(), toSeconds(earthquake.damageTick())),
             kFromScene});
    }
    std::ranges::move(fireAssumptionsOf(world), std::back_inserter(entries));
    for (const SmokeZone& zone : scene.smoke_zones) {
        entries.push_back({"Smoke zone " + zone.id,
                           fmt::format("{:g}/m and {:g} ppm of carbon monoxide from {:g} s.", zone.extinction_per_m,
                                       zone.co_ppm, zone.start_s),
                           kFromScene});
    }
    if (scene.fds) {
        entries.push_back({"Smoke", fmt::format("From {:g} s.", scene.fds->start_s),
                           "FDS results: " + scene.fds->file.path.substr(scene.fds->file.path.rfind('/') + 1)});
    }
    if (scene.hasSmoke()) {
        const Settings& settings = scene.settings;
        entries.push_back(
            {kUntenableTopic,
             fmt::format("At {:g} m above the floor, over a tenth of a room or 10 m²: visibility under {:g} m, air "
                         "over {:g} °C, a layer over {:g} °C, {:g} ppm of CO, or a toxic FED of {:g}.",
                         settings.tenable_height_m, settings.tenable_visibility_m, kAirTemperatureLimitC,
                         kLayerTemperatureLimitC, kCoLimitPpm, kFedLimit),
             "An assumption, to be checked against the guidance in use."});
        entries.push_back(
            {kRequiredMarginTopic,
             fmt::format("{:g} s between leaving a room and its becoming untenable.", settings.required_margin_s),
             sourceOf(settings, &Settings::required_margin_s)});
    } else {
        entries.push_back({"Fire", "None is modelled, so no route is lost to smoke.", kFromScene});
    }
}

AssumptionList scenarioAssumptions(const World& world) {
    const Scene& scene = world.scene;
    const Settings& settings = scene.settings;
    AssumptionList list{
        "Scenario",
        {detectionAssumption(scene),
         {"Alarm delay", fmt::format("{:g} s.", settings.alarm_delay_s), sourceOf(settings, &Settings::alarm_delay_s)},
         {"Time limit",
          fmt::format("{:g} s{}.", settings.timeLimitS(),
                      settings.duration_s ? "" : ", or until nothing more can change"),
          sourceOf(settings, &Settings::duration_s)},
         {"Word of mouth",
          settings.word_of_mouth ? fmt::format("People warn those whom they see within {:g} m, and follow a crowd out.",
                                               settings.warning_range_m)
                                 : "Nobody warns another.",
          settings.word_of_mouth ? sourceOf(settings, &Settings::warning_range_m) : kFromScene},
         {"Decisions",
          scene.decision ? "The scene's own tree." : "People investigate a smell alone, and escape at anything else.",
          sourceOf(scene, &Scene::decision)}}};
    if (!scene.signs.empty()) {
        list.entries.push_back({"Signs", fmt::format("{:.0f}% are noticed.", 100 * settings.signs_noticed),
                                sourceOf(settings, &Settings::signs_noticed)});
    }
    if (!scene.events.empty()) {
        list.entries.push_back(
            {"Events", fmt::format("{} to be seen, heard or smelt.", scene.events.size()), kFromScene});
    }
    addHazardAssumptions(world, list.entries);
    return list;
}

std::string constructionText(const std::optional<Construction>& construction, std::string_view usual) {
    if (!construction) {
        return std::string(usual);
    }
    const auto* measured = std::get_if<MeasuredLoss>(&*construction);
    return measured != nullptr ? fmt::format("{:g} dB", fmt::join(measured->loss_db.values, ", "))
                               : std::get<std::string>(*construction);
}

std::string surfaceText(const Surface& surface) {
    const auto* octaves = std::get_if<OctaveValues>(&surface);
    return octaves != nullptr ? fmt::format("{:g}", fmt::join(octaves->values, " ")) : std::get<std::string>(surface);
}

std::string finishText(const Finish& finish) {
    const auto* surfaces = std::get_if<Surfaces>(&finish);
    if (surfaces == nullptr) {
        return std::get<std::string>(finish);
    }
    const Surface usual = "of its use";
    return fmt::format("floor {}, ceiling {}, walls {}", surfaceText(surfaces->floor.value_or(usual)),
                       surfaceText(surfaces->ceiling.value_or(usual)), surfaceText(surfaces->walls.value_or(usual)));
}

/// Returns the ids of the rooms and doors that differ from the defaults, keyed by a description of the difference.
std::map<std::string, std::vector<std::string>> exceptionsIn(const Scene& scene) {
    std::map<std::string, std::vector<std::string>> found;
    const auto note = [&found](bool applies, const std::string& how, const std::string& id) {
        if (applies) {
            found[how].push_back(id);
        }
    };
    for (const Storey& storey : scene.storeys) {
        for (const Room& room : storey.rooms) {
            note(room.ambient_dba.has_value(), fmt::format("Noise of {:g} dBA", room.ambient_dba.value_or(0)), room.id);
            note(room.peak_dba.has_value(), fmt::format("Lasting noise of {:g} dBA", room.peak_dba.value_or(0)),
                 room.id);
            note(room.finish.has_value(), "Finish: " + finishText(room.finish.value_or("")), room.id);
            note(room.wall.has_value(), "Walls: " + constructionText(room.wall, ""), room.id);
        }
        for (const Door& door : storey.doors) {
            note(door.leaf.has_value(), "Door leaf: " + constructionText(door.leaf, ""), door.id);
            note(door.state != DoorState::Shut && door.hasLeaf(), fmt::format("Doors {}", nameOf(door.state)), door.id);
            note(door.released_by_alarm, "Doors that the alarm releases", door.id);
            note(!door.self_closing && door.hasLeaf(), "Doors that people leave open", door.id);
            for (const DoorChange& change : door.changes) {
                note(true, fmt::format("Doors {} from {:g} s", nameOf(change.state), change.at_s), door.id);
            }
        }
    }
    return found;
}

AssumptionList buildingAssumptions(const Scene& scene) {
    AssumptionList list{"Building"};
    for (const Storey& storey : scene.storeys) {
        list.entries.push_back(
            {"Storey: " + storey.id,
             fmt::format("{:g} m high; walls {}; slab {}.", storey.height_m,
                         constructionText(storey.wall, kDefaultWall), constructionText(storey.slab, kDefaultSlab)),
             storey.wall || storey.slab ? kFromScene : "The walls and slab are Earshot's defaults, and assumptions."});
    }
    list.entries.push_back(
        {"Doors", fmt::format("Shut, with the leaf {}, unless listed here.", kDefaultLeaf), kByDefault});
    for (const auto& [how, ids] : exceptionsIn(scene)) {
        constexpr Index kMostNamed = 40;
        const std::span named = std::span(ids).first(std::min(ids.size(), kMostNamed));
        list.entries.push_back(
            {how,
             fmt::format("{}{}.", fmt::join(named, ", "),
                         ids.size() > kMostNamed ? fmt::format(" and {} more", ids.size() - kMostNamed) : ""),
             kFromScene});
    }
    return list;
}

AssumptionList catalogueAssumptions(const Catalogue& catalogue) {
    AssumptionList list{"Materials and noise (lists are by octave, from 125 Hz to 8 kHz)"};
    for (const UseEntry& use : catalogue.uses) {
        list.entries.push_back({"Use: " + use.id,
                                fmt::format("Noise of {:g} dBA, changing by {:g} dB an octave; finish {}.",
                                            use.ambient_dba, use.noise_slope_db, use.finish),
                                sourceOrNone(use.source)});
    }
    for (const ConstructionEntry& entry : catalogue.constructions) {
        list.entries.push_back({entry.id, fmt::format("Loses {:g} dB.", fmt::join(entry.loss_db.values, ", ")),
                                sourceOrNone(entry.source)});
    }
    for (const FinishEntry& entry : catalogue.finishes) {
        list.entries.push_back(
            {"Finish: " + entry.id,
             fmt::format("Floor {}, ceiling {}, walls {}; scattering {:g}.", surfaceText(entry.floor),
                         surfaceText(entry.ceiling), surfaceText(entry.walls), entry.scattering),
             sourceOrNone(entry.source)});
    }
    for (const SurfaceEntry& entry : catalogue.surfaces) {
        list.entries.push_back({entry.id, fmt::format("Absorbs {:g}.", fmt::join(entry.absorption.values, ", ")),
                                sourceOrNone(entry.source)});
    }
    return list;
}

}  // namespace

std::vector<AssumptionList> assumptionsOf(const World& world) {
    std::vector<AssumptionList> lists{scenarioAssumptions(world), occupantAssumptions(world),
                                      buildingAssumptions(world.scene)};
    if (world.scene.settings.acoustics == Acoustics::Rooms) {
        lists.push_back(catalogueAssumptions(world.catalogue));
    }
    lists.push_back({"Built into the models", modelAssumptionsOf(world.scene)});
    std::erase_if(lists, [](const AssumptionList& list) { return list.entries.empty(); });
    return lists;
}

}  // namespace earshot
