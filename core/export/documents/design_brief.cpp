#include "core/export/documents/design_brief.h"

#include <set>

#include <fmt/format.h>

#include "core/base/phrases.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/walls.h"
#include "core/project/products.h"

namespace earshot {
namespace {

template <class Test>
Index peopleWho(const Scene& scene, const Test& test) {
    Index count = 0;
    for (const Group& group : scene.groups) {
        count += std::invoke(test, group) ? group.size() : 0;
    }
    return count;
}

std::string signalsText(const Scene& scene) {
    const auto evacuates_all = [&scene](const CauseAndEffect& row) {
        return row.zones.empty() || (row.signal == AlarmSignal::Evacuate && row.zones.size() == scene.zones.size());
    };
    const auto acts_at_once = [&](const CauseAndEffect& row) {
        return evacuates_all(row) && !row.zones.empty() && row.causes.size() == scene.zones.size() && row.count == 1 &&
               row.delay_s == 0;
    };
    if (std::ranges::all_of(scene.cause_and_effect, evacuates_all) ||
        std::ranges::any_of(scene.cause_and_effect, acts_at_once)) {
        return "The alarm has one stage: the signal to evacuate is given throughout the building.";
    }
    return std::ranges::count(scene.cause_and_effect, AlarmSignal::Alert, &CauseAndEffect::signal) > 0
               ? "The alarm has two stages: some zones get the signal to evacuate while others get an alert, as the "
                 "cause and effect sets out."
               : "The signal to evacuate is given zone by zone, as the cause and effect sets out.";
}

std::string goalsText(const Scene& scene) {
    const Index sheltering = peopleWho(scene, [](const Group& group) { return group.goal == Goal::NextCompartment; });
    const Index leaving = peopleWho(scene, [](const Group& group) { return group.goal == Goal::Outside; });
    if (sheltering == 0) {
        return "Every occupant makes for a final exit.";
    }
    return fmt::format(
        "Evacuation is horizontal for {}, who are safe in another compartment while it holds no fire and is tenable.{}",
        countWithNoun(sheltering, "occupant", "occupants"),
        leaving > 0 ? fmt::format(" The other {} make for a final exit.", leaving) : "");
}

std::string fireText(const Scene& scene, const Fire& fire) {
    const Index storey = scene.findStorey(fire.storey);
    const Index room = storey != kNone ? roomAt(scene.storeys[storey], fire.at) : kNone;
    const double peak_kw =
        fire.hrr_kw.empty() ? fire.peak_kw : std::ranges::max(fire.hrr_kw, {}, &CurvePoint::value).value;
    return fmt::format("'{}'{}: {} to {:g} kW", fire.id,
                       room != kNone ? fmt::format(" in '{}'", scene.storeys[storey].rooms[room].id) : "",
                       fire.hrr_kw.empty() ? fmt::format("{} growth", nameOf(fire.growth)) : "its own curve", peak_kw);
}

std::string firesText(const Scene& scene) {
    std::vector<std::string> parts(scene.fires.size());
    std::ranges::transform(scene.fires, parts.begin(), [&scene](const Fire& fire) { return fireText(scene, fire); });
    parts.insert(parts.end(), scene.fds ? 1 : 0, "smoke from FDS results");
    parts.insert(parts.end(), scene.smoke_zones.empty() ? 0 : 1, "smoke as drawn");
    parts.insert(parts.end(), scene.earthquakes.empty() ? 0 : 1, "an earthquake");
    return parts.empty() ? "None" : fmt::format("{}", fmt::join(parts, "; "));
}

/// Lists the doors whose state is not that of the main case, which for that case itself are those that are not shut.
std::string doorsText(const Scene& scene, const Scene& main) {
    std::map<std::string_view, DoorState> usual;
    for (const Storey& storey : &scene != &main ? std::span(main.storeys) : std::span<const Storey>()) {
        for (const Door& door : storey.doors) {
            usual[door.id] = door.state;
        }
    }
    std::map<DoorState, std::vector<std::string>> ids;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            if (door.state != usual.try_emplace(door.id, DoorState::Shut).first->second &&
                (door.hasLeaf() || isImpassable(door.state))) {
                ids[door.state].push_back(door.id);
            }
        }
    }
    std::vector<std::string> parts;
    parts.reserve(ids.size());
    for (const auto& [state, doors] : ids) {
        parts.push_back(fmt::format("{} {}", summariseIds(doors), nameOf(state)));
    }
    const std::string none = &scene == &main ? "All shut" : "As in the first row";
    return parts.empty() ? none : fmt::format("{}", fmt::join(parts, "; "));
}

std::string alarmsText(const Scene& scene) {
    std::set<std::string> sounds;
    for (const Alarm& alarm : scene.alarms) {
        if (const Alarm fitted = fittedAlarm(alarm, scene.catalogue); fitted.isSounder()) {
            sounds.insert(soundText(fitted.soundOrDefault()));
        }
    }
    return fmt::format("{}{}{}; {}", countWithNoun(scene.alarms.size(), "alarm", "alarms"), sounds.empty() ? "" : ": ",
                       fmt::join(sounds, " and "), countWithNoun(scene.detectors.size(), "detector", "detectors"));
}

}  // namespace

std::vector<std::string> strategyOf(const World& world) {
    const Scene& scene = world.scene;
    std::vector<std::string> sentences{signalsText(scene)};
    const auto add = [&sentences](bool applies, const std::string& sentence) {
        sentences.insert(sentences.end(), applies ? 1 : 0, sentence);
    };
    add(scene.settings.alarm_delay_s > 0,
        fmt::format("The alarms start {:g} s after detection.", scene.settings.alarm_delay_s));
    add(!world.traits.empty(), goalsText(scene));
    const Index helpers = peopleWho(scene, &Group::assists);
    const Index waiting = peopleWho(scene, &Group::waitsForHelp);
    add(helpers + waiting > 0,
        fmt::format("{} cannot move without help, and there {} to give it.",
                    countWithNoun(waiting, "occupant", "occupants"),
                    helpers == 1 ? "is 1 member of staff" : fmt::format("are {} staff", helpers)));
    const Index sweepers = peopleWho(scene, [](const Group& group) { return !group.sweeps.empty(); });
    add(sweepers > 0, fmt::format("Rooms are swept by {}.", countWithNoun(sweepers, "member of staff", "staff")));
    add(!scene.refuges.empty(), fmt::format("Those who cannot take the stairs wait in {}.",
                                            countWithNoun(scene.refuges.size(), "refuge", "refuges")));
    const auto lifts = static_cast<Index>(std::ranges::count_if(scene.lifts, &Lift::isForEvacuation));
    add(lifts > 0, fmt::format("The building has {}, which {} may take.",
                               countWithNoun(lifts, "evacuation lift", "evacuation lifts"),
                               countWithNoun(peopleWho(scene, &Group::uses_lifts), "occupant", "occupants")));
    return sentences;
}

TextTable occupantTableOf(const Scene& scene) {
    TextTable table{{"Group", "People", "State", "Movement", "Goal"}};
    for (const Group& group : scene.groups) {
        const std::string moves =
            std::array{"Walking", "With a frame", "In a wheelchair", "In a bed"}[static_cast<Index>(group.movesBy())];
        const std::string goal = group.goal == Goal::Outside ? "Outside" : "The next compartment";
        table.rows.push_back({group.id, std::to_string(group.size()), group.asleep ? "Asleep" : "Awake",
                              moves + (group.waitsForHelp() ? ", with help" : ""),
                              group.assists ? "Helping the others" : goal});
    }
    return table;
}

std::vector<std::string> scenarioHeadings() {
    return {"Design / scenario", "Alarm system", "Occupants", "Fire", "Doors"};
}

std::vector<std::string> scenarioRowOf(const std::string& name, const Scene& scene, const Scene& main) {
    const Index asleep = peopleWho(scene, &Group::asleep);
    const Index helpers = peopleWho(scene, &Group::assists);
    return {name, alarmsText(scene),
            fmt::format("{}{}{}", peopleWho(scene, [](const Group& /*group*/) { return true; }),
                        asleep > 0 ? fmt::format("; {} asleep", asleep) : "",
                        helpers > 0 ? fmt::format("; {} staff", helpers) : ""),
            firesText(scene), doorsText(scene, main)};
}

}  // namespace earshot
