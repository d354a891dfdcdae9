#include "core/assessment/suggestion/suggested_devices.h"

#include <fmt/core.h>

#include "core/assessment/coverage/signal_check.h"
#include "core/project/catalogue_use.h"

namespace earshot {
namespace {

std::vector<Device> devicesNamed(const Catalogue& catalogue, const RuleSet& rules, std::span<const std::string> names) {
    std::vector<Device> devices;
    for (const std::string& name : names) {
        const Device* device = findEntry(catalogue.devices, name);
        if (device == nullptr) {
            throw InputError(subjectOf(rules),
                             fmt::format("It names the device '{}', which the catalogue lacks.", name));
        }
        devices.push_back(*device);
    }
    return devices;
}

/// Keeps the sounders that have this sound. If none has, each is taken to offer it as one of its settings.
void setToSound(std::vector<Device>& devices, const Sound& sound) {
    const auto has_it = [&sound](const Device& device) { return device.rating && device.sound == sound; };
    if (std::ranges::any_of(devices, has_it)) {
        std::erase_if(devices, [&](const Device& device) { return device.rating && !has_it(device); });
    }
    for (Device& device : devices) {
        device.sound = device.rating ? sound : device.sound;
    }
}

}  // namespace

std::vector<DeviceChoice> deviceChoicesOf(const World& world, const CoverageRequirements& checklist) {
    const RuleSet& rules = checklist.rules;
    const Catalogue catalogue = mergedCatalogues(world.scene.catalogue, *world.library.catalogue);
    const Sounder* typical = typicalSounder(world.sounders);
    const Sound sound =
        typical != nullptr ? world.scene.alarms[typical->alarm].sound : recommendedSound(world, checklist);
    std::vector<DeviceChoice> choices;
    for (const bool suits_sleepers : {true, false}) {
        std::vector<Device> devices =
            devicesNamed(catalogue, rules, suits_sleepers ? rules.sleeping_devices : rules.devices);
        if (!suits_sleepers || rules.similar_sounds.value_or(false)) {
            setToSound(devices, sound);
        }
        for (const Device& device : devices) {
            Problems problems;
            choices.push_back(
                {device, loadSignal({.sound = device.sound}, world.library.load_sound, problems), suits_sleepers});
            if (problems.hasErrors()) {
                throw InputError(subjectOf(device), problems.all().front().message);
            }
        }
    }
    if (choices.empty()) {
        throw InputError(
            subjectOf(rules),
            "It names no devices to suggest. List some of the catalogue's under 'devices' and 'sleeping_devices'.");
    }
    return choices;
}

}  // namespace earshot
