#include "core/assessment/control/circuit_check.h"

#include "core/base/phrases.h"
#include "core/project/catalogue_use.h"
#include "core/project/products.h"
#include "core/simulation/control_cautions.h"

namespace earshot {
namespace {

/// A riser may be in an outer wall.
constexpr double kRiserOutsideM = 1;

double standbyOfDevicesMa(const World& world) {
    double total_ma = 0;
    forEachDevice(world.scene, [&](const auto& device, ProductKind kind) {
        total_ma += standbyMaOf(world.catalogue, device.product, kind);
    });
    return total_ma;
}

PowerRules powerRulesIn(const RuleSet& rules) {
    return rules.power ? *rules.power
                       : throw InputError(subjectOf(rules),
                                          "It has no rules on power. Give it 'power', or choose another rule set.");
}

void checkEachCircuit(const World& world, CircuitCheck& check) {
    const SpeechRules& rules = check.speech_rules;
    for (Index i = 0; i < world.scene.circuits.size(); ++i) {
        const Circuit& circuit = world.scene.circuits[i];
        const CircuitVoltages& voltages = world.wiring.circuits[i].voltages;
        std::string& fault = check.circuit_faults.emplace_back(circuitFaultText(world.scene, world.wiring.circuits[i]));
        if (fault.empty() && voltages.lossDb(voltages.end_v) > rules.most_line_loss_db) {
            fault = fmt::format("Its line loses {:.2f} dB, where the rules allow {:g}.", voltages.shownLossDb(),
                                rules.most_line_loss_db);
        }
        if (!fault.empty()) {
            check.faults.push_back(fmt::format("Circuit '{}' fails. {}", circuit.id, fault));
        } else if (voltages.loadW() > (1 - rules.amplifier_spare_percent / 100) * circuit.amplifier_w + 1e-9) {
            check.warnings.warn(subjectOf(circuit), fmt::format("Its amplifier has less than {:g}% to spare.",
                                                                rules.amplifier_spare_percent));
        }
    }
}

std::vector<std::string> circuitsOfMixedSignals(const World& world) {
    const std::vector<std::vector<Index>> rows = signalRowsOf(world);
    std::vector<std::string> ids;
    for (Index i = 0; i < world.scene.circuits.size(); ++i) {
        const std::vector<Index>& alarms = world.wiring.circuits[i].alarms;
        if (std::ranges::any_of(alarms, [&](Index alarm) { return rows[alarm] != rows[alarms.front()]; })) {
            ids.push_back(world.scene.circuits[i].id);
        }
    }
    return ids;
}

}  // namespace

double standbyMaOf(const Catalogue& catalogue, const std::string& product, ProductKind kind) {
    // C-TEC's figure for a typical conventional detector.
    constexpr double kDetectorMa = 0.05;
    const Product* entry = findEntry(catalogue.devices, product);
    return (entry != nullptr ? entry->standby_ma : std::nullopt)
        .value_or(kind == ProductKind::Detector ? kDetectorMa : 0);
}

PowerRules powerRulesOf(const World& world) {
    return powerRulesIn(rulesOfScene(world.scene, *world.library.catalogue));
}

CircuitCheck checkCircuits(const World& world) {
    const Scene& scene = world.scene;
    const ControlPanel panel = scene.panel.value_or(ControlPanel{});
    const double devices_ma = standbyOfDevicesMa(world);
    const RuleSet rule_set = rulesOfScene(scene, *world.library.catalogue);
    CircuitCheck check{.rules_name = rule_set.fullName(),
                       .rules = powerRulesIn(rule_set),
                       .speech_rules = rule_set.speech.value_or(SpeechRules{}),
                       .standby_a = (panel.standby_ma + devices_ma) / 1000,
                       .alarm_a = (panel.alarm_ma + devices_ma) / 1000};
    for (const AlarmSupply& supply : world.wiring.alarms) {
        check.alarm_a += supply.current_ma / 1000;
    }
    // NFPA 72 asks this of a voice alarm, in place of its 5 minutes. No rule set is taken to ask less.
    constexpr double kLeastVoiceAlarmMin = 15;
    check.rules.alarm_min = std::max(check.rules.alarm_min, hasLoudspeakers(scene) ? kLeastVoiceAlarmMin : 0);
    const PowerRules& rules = check.rules;
    check.battery_ah = rules.battery_factor * (rules.standby_h * check.standby_a +
                                               rules.alarm_derating * rules.alarm_min / 60 * check.alarm_a);
    checkEachCircuit(world, check);
    if (const std::vector<std::string> ids = unwiredAlarmsOf(world); !ids.empty() || scene.circuits.empty()) {
        check.faults.push_back(scene.circuits.empty() ? "The design has no circuits."
                                                      : fmt::format("No circuit powers {}.", summariseIds(ids)));
    }
    if (panel.battery_ah && *panel.battery_ah < check.battery_ah - 1e-9) {
        check.faults.push_back(fmt::format("The battery has {:g} Ah, where {:.2f} Ah is required.", *panel.battery_ah,
                                           check.shownBatteryAh()));
    }
    const auto in_use = std::ranges::count_if(scene.circuits, [](const Circuit& one) { return !one.devices.empty(); });
    if (!scene.circuits.empty() && in_use < rules.least_circuits) {
        check.warnings.warn(
            subjectOf(scene),
            fmt::format("The rules ask for {} circuits or more, so that one fault cannot silence every alarm.",
                        rules.least_circuits));
    }
    if (const std::vector<std::string> ids = circuitsOfMixedSignals(world); !ids.empty()) {
        check.warnings.warn(
            subjectOf(scene),
            fmt::format("Zones that get different signals share {}, so those alarms must be addressable.",
                        summariseIds(ids)));
    }
    if (!scene.circuits.empty() && !scene.panel) {
        check.warnings.warn(subjectOf(scene), "The design has no panel, so the default figures of one are taken.");
    }
    for (const Vec2 riser : panel.risers) {
        if (!world.building().bounds.grown(kRiserOutsideM).holds(riser - world.building().origin)) {
            check.warnings.warn(subjectOf(panel), "One of the panel's 'risers' is outside the building.");
        }
    }
    return check;
}

std::vector<std::vector<Index>> signalRowsOf(const World& world) {
    const PanelLogic& logic = *world.panel_logic;
    std::vector<std::vector<Index>> of_zone(logic.unzoned + 1);
    for (Index row = 0; row < logic.rows.size(); ++row) {
        for (const Index zone : logic.rows[row].zones) {
            of_zone[zone].push_back(row);
        }
    }
    std::vector<std::vector<Index>> rows(world.alarm_zones.size());
    std::ranges::transform(world.alarm_zones, rows.begin(), [&of_zone](Index zone) { return of_zone[zone]; });
    return rows;
}

std::string batterySumText(const CircuitCheck& check) {
    const PowerRules& rules = check.rules;
    return fmt::format("{:g} × ({:g} h × {:.3f} A + {}{:g} min × {:.3f} A)", rules.battery_factor, rules.standby_h,
                       check.standby_a, rules.alarm_derating != 1 ? fmt::format("{:g} × ", rules.alarm_derating) : "",
                       rules.alarm_min, check.alarm_a);
}

}  // namespace earshot
