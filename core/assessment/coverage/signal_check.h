#pragma once

#include "core/assessment/coverage/checklist.h"

namespace earshot {

// The alarm signal of a building as a whole: whether the rules allow it, and whether it would wake the sleepers.

/// The sounder whose signal most of the others share. Null if nothing sounds.
const Sounder* typicalSounder(std::span<const Sounder> sounders);

/// Each way in which the signals of these sounders break the rules, as a sentence. `alarms` are the scene's; a sounder
/// that is not among them is one that has been suggested.
std::vector<std::string> signalFaultsOf(const RuleSet& rules, std::span<const Sounder> sounders,
                                        std::span<const Alarm> alarms);

/// The sound that every sounder should have. Where people sleep it is that of the rules' sleeping devices. Otherwise it
/// is the building's own if that can be made to meet the rules, or else that of their general devices.
Sound recommendedSound(const World& world, const Checklist& checklist);

/// An offer to give every sounder another sound.
struct SignalAdvice {
    Sound sound{};
    /// What is wrong with the building's signal, in sentences.
    std::string reason{};
};

/// Nothing if the building's signal meets the rules and would wake its sleepers about as well as the recommended one.
std::optional<SignalAdvice> signalAdviceFor(const World& world, const Checklist& checklist);

/// Gives every sounder this sound, at the level that it has.
void changeSignal(Scene& scene, const Sound& sound);

}  // namespace earshot
