#include "core/assessment/control/automatic_wiring.h"

#include "core/assessment/control/circuit_check.h"
#include "core/assessment/detection/wall_places.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/items.h"

namespace earshot {
namespace {

/// A circuit is filled to this share of its limit, since the IBC asks for 20% to spare for visible alarms.
constexpr double kMostLoadShare = 0.8;
/// An assumption, which allows for a cable that is laid longer than it is drawn.
constexpr double kSpareV = 1;
/// An assumption, for the amplifier of each new loudspeaker line.
constexpr double kNewAmplifierW = 120;

/// Puts a panel on the wall beside the widest exit that is nearest to the ground.
ControlPanel panelByMainExit(const World& world) {
    constexpr double kClearOfDoorsM = 1;
    const Building& building = world.building();
    std::vector<const Portal*> exits;
    for (const Portal& portal : building.portals) {
        exits.insert(exits.end(), portal.kind == PortalKind::Exit && building.cells[portal.left].room != kNone ? 1 : 0,
                     &portal);
    }
    std::ranges::stable_sort(
        exits, {}, [](const Portal* exit) { return std::pair(std::abs(exit->floor_z_m), -exit->line.span()); });
    for (const Portal* exit : exits) {
        if (const std::vector<Vec2> places = wallPlacesOf(building, building.cells[exit->left].room, kClearOfDoorsM);
            !places.empty()) {
            return {.storey = building.storeys[exit->storey].id,
                    .at = roundedSceneCoordinates(building, std::ranges::min(places, {}, [exit](Vec2 at) {
                                                      return distanceTo(exit->line, at);
                                                  }))};
        }
    }
    throw InputError(subjectOf(world.scene), "It has no exit by which to put a panel. Place one first.");
}

class CircuitBuilder {
public:
    CircuitBuilder(const World& world, const ControlPanel& panel, const SpeechRules& speech_rules, Index most_devices)
        : world_(world),
          speech_rules_(speech_rules),
          panel_(panel),
          panel_end_(cableEndOf(panel, world.building()).value_or(CableEnd{})),
          risers_(risersOf(panel, world.building())),
          most_devices_(most_devices) {}

    CableEnd endOf(Index alarm) const {
        return cableEndOf(world_.scene.alarms[alarm], world_.building()).value_or(panel_end_);
    }

    /// Runs a circuit on to the nearest of some alarms, for as long as it has load and voltage to spare. `wired` is the
    /// circuit as it is. An empty one takes at least one alarm.
    void extend(Circuit& circuit, WiredCircuit wired, std::vector<Index>& waiting) const {
        wired.lengths_m.resize(wired.alarms.size());
        while (!waiting.empty() && wired.alarms.size() < most_devices_) {
            const auto [next, length_m] =
                nearestTo(wired.alarms.empty() ? panel_end_ : endOf(wired.alarms.back()), waiting);
            wired.alarms.push_back(next);
            wired.lengths_m.push_back(length_m);
            if (wired.alarms.size() > 1 && !hasSpare(circuit, wired)) {
                return;
            }
            circuit.devices.push_back(world_.scene.alarms[next].id);
            std::erase(waiting, next);
        }
    }

private:
    double cableM(const CableEnd& from, const CableEnd& to) const {
        return cableBetween(world_.site->navigation, from, to, risers_).length_m;
    }

    /// Routing a cable is slow, so only those that are nearest in a straight line are tried.
    std::pair<Index, double> nearestTo(const CableEnd& from, std::vector<Index> waiting) const {
        constexpr Index kMostTried = 8;
        std::ranges::stable_sort(waiting, {}, [&](Index alarm) { return distance(from.at, endOf(alarm).at); });
        waiting.resize(std::min(waiting.size(), kMostTried));
        std::pair<Index, double> nearest{waiting.front(), kInfinity};
        for (const Index alarm : waiting) {
            const double length_m = cableM(from, endOf(alarm));
            nearest = length_m < nearest.second ? std::pair(alarm, length_m) : nearest;
        }
        return nearest;
    }

    bool hasSpare(const Circuit& circuit, WiredCircuit wired) const {
        if (circuit.wiring_class == CircuitClass::A) {
            wired.lengths_m.push_back(cableM(endOf(wired.alarms.back()), panel_end_));
        }
        const CircuitVoltages voltages = voltagesThrough(circuit, panel_, wired, world_.wiring.alarms);
        if (circuit.line_v) {
            return voltages.loadW() <= (1 - speech_rules_.amplifier_spare_percent / 100) * circuit.amplifier_w &&
                   voltages.lossDb(voltages.end_v) <= kMostLoadShare * speech_rules_.most_line_loss_db;
        }
        double least_v = 0;
        for (const Index alarm : wired.alarms) {
            least_v = std::max(least_v, world_.wiring.alarms[alarm].min_v);
        }
        return voltages.current_a <= kMostLoadShare * voltages.limit_a && voltages.end_v >= least_v + kSpareV;
    }

    const World& world_;
    const SpeechRules& speech_rules_;
    const ControlPanel& panel_;
    CableEnd panel_end_;
    std::vector<Vec2> risers_;
    Index most_devices_;
};

/// Wires those of a storey's alarms that need the kind of circuit that `model` is, with more such circuits if it must.
/// Each circuit keeps to zones that always sound together.
void wireStorey(const World& world, const CircuitBuilder& builder, Index storey, const Circuit& model,
                std::vector<Circuit>& circuits) {
    const Scene& scene = world.scene;
    const bool is_line = model.line_v.has_value();
    const std::vector<std::vector<Index>> rows = signalRowsOf(world);
    std::map<std::vector<Index>, std::vector<Index>> waiting;
    for (Index alarm = 0; alarm < scene.alarms.size(); ++alarm) {
        const AlarmSupply& supply = world.wiring.alarms[alarm];
        if (supply.circuit == kNone && supply.tap_w.has_value() == is_line && builder.endOf(alarm).storey == storey) {
            waiting[rows[alarm]].push_back(alarm);
        }
    }
    for (auto& [own_rows, alarms] : waiting) {
        for (Index i = 0; i < scene.circuits.size(); ++i) {
            const WiredCircuit& wired = world.wiring.circuits[i];
            const bool ends_here = wired.alarms.empty() ? circuits[i].devices.empty()
                                                        : builder.endOf(wired.alarms.back()).storey == storey &&
                                                              rows[wired.alarms.back()] == own_rows;
            if (scene.circuits[i].lengths_m.empty() && scene.circuits[i].line_v.has_value() == is_line && ends_here) {
                builder.extend(circuits[i], wired, alarms);
            }
        }
        while (!alarms.empty()) {
            Circuit circuit = model;
            circuit.id = unusedId(circuits, is_line ? "line" : "circuit");
            builder.extend(circuit, {}, alarms);
            circuits.push_back(std::move(circuit));
        }
    }
}

}  // namespace

void WiringSuggestion::applyTo(Scene& scene) const {
    assign(scene, &Scene::panel, panel);
    assign(scene, &Scene::circuits, circuits);
}

WiringSuggestion suggestWiring(const World& world, CircuitClass wiring_class) {
    const Scene& scene = world.scene;
    const PowerRules rules = powerRulesOf(world);
    WiringSuggestion suggestion{scene.panel ? *scene.panel : panelByMainExit(world), scene.circuits};
    const auto least_circuits = static_cast<Index>(rules.least_circuits);
    const SpeechRules speech_rules = rulesOfScene(scene, *world.library.catalogue).speech.value_or(SpeechRules{});
    const CircuitBuilder builder(world, suggestion.panel, speech_rules,
                                 (scene.alarms.size() + least_circuits - 1) / least_circuits);
    const Circuit for_sounders{.wiring_class = wiring_class, .ohm_per_km = rules.ohm_per_km};
    Circuit for_loudspeakers = for_sounders;
    for_loudspeakers.line_v = speech_rules.line_v;
    for_loudspeakers.amplifier_w = kNewAmplifierW;
    for (const Index storey : storeysUpward(scene)) {
        wireStorey(world, builder, storey, for_sounders, suggestion.circuits);
        wireStorey(world, builder, storey, for_loudspeakers, suggestion.circuits);
    }
    return suggestion;
}

}  // namespace earshot
