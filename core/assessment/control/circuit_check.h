#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// The result of checking a design's circuits and its standby battery.
struct CircuitCheck {
    std::string rules_name{};
    PowerRules rules{};
    SpeechRules speech_rules{};
    /// The current of the panel and all of the devices: with no fire, and with every alarm operating.
    double standby_a = 0;
    double alarm_a = 0;
    /// The capacity that the rules require.
    double battery_ah = 0;
    /// For each circuit, a sentence on how it fails, or an empty string.
    std::vector<std::string> circuit_faults{};
    /// A sentence for each fault: of a circuit, of the battery, or of the design as a whole.
    std::vector<std::string> faults{};
    Problems warnings{};

    /// That capacity, rounded up to the hundredth.
    double shownBatteryAh() const { return std::ceil(100 * battery_ah - 1e-9) / 100; }
    bool passed() const { return faults.empty(); }
};

/// Returns the standby current of a device, which is its product's or else the usual one for its kind.
double standbyMaOf(const Catalogue& catalogue, const std::string& product, ProductKind kind);

/// Returns the rules on power that a world's own rule set has. Throws InputError if it has none.
PowerRules powerRulesOf(const World& world);

/// Checks a world's circuits under its own rules. Throws InputError as powerRulesOf() does.
CircuitCheck checkCircuits(const World& world);

/// Whether a scene has anything by which its circuits would be judged.
inline bool hasCircuitDesign(const Scene& scene) {
    return scene.panel || !scene.circuits.empty();
}

/// Gives the sum that a battery's capacity comes from, as in "1.25 × (24 h × 0.250 A + 1.75 × 30 min × 0.750 A)".
std::string batterySumText(const CircuitCheck& check);

/// Returns, for each alarm, the rows of the cause and effect that make it sound. Alarms that differ in these can share
/// a circuit only if each is addressable.
std::vector<std::vector<Index>> signalRowsOf(const World& world);

}  // namespace earshot
