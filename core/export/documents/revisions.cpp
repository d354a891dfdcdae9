#include "core/export/documents/revisions.h"

#include <set>

#include <fmt/format.h>

#include "core/assessment/egress/outcome.h"
#include "core/assessment/study/input_hash.h"
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "core/export/documents/device_list.h"
#include "core/project/editing/lengths.h"

namespace earshot {
namespace {

std::vector<IssuedDevice> issuedDevicesOf(const World& world) {
    const Scene& scene = world.scene;
    std::vector<IssuedDevice> issued;
    for (const FittedDevice& device : devicesOf(scene, world.building())) {
        std::vector<std::string> parts{device.product,
                                       device.description,
                                       device.height_m ? fmt::format("{:.2f} m up", *device.height_m) : "",
                                       device.facing_deg ? fmt::format("faces {:g}°", *device.facing_deg) : "",
                                       device.zone.empty() ? "" : "zone " + device.zone,
                                       device.circuit.empty() ? "" : "circuit " + device.circuit};
        std::erase(parts, "");
        issued.push_back({device.tag, scene.storeys[device.storey].id, roundedLength(device.at),
                          fmt::format("{}", fmt::join(parts, "; "))});
    }
    if (const std::optional<ControlPanel>& panel = scene.panel) {
        issued.push_back(
            {"Panel", scene.storeys[scene.findStorey(panel->storey)].id, roundedLength(panel->at), "control panel"});
    }
    return issued;
}

std::string textHashOf(const Documents& documents) {
    Hash hash;
    for (const Field& field : ReportText::schema().fields) {
        hash.addText(field.key).addText(ConstValue(documents.text)[field].as<std::string>());
    }
    for (const std::string& key : std::set(documents.confirmed.begin(), documents.confirmed.end())) {
        hash.addText(key);
    }
    return hashText(hash.value());
}

/// Returns those parts of a device's settings that another's lack.
std::string settingsNotIn(const std::string& settings, const std::string& others) {
    std::vector<std::string> parts;
    const std::string whole = "; " + others + "; ";
    for (Index start = 0; start < settings.size();) {
        const Index end = std::min(settings.find("; ", start), settings.size());
        if (std::string part = settings.substr(start, end - start);
            whole.find("; " + part + "; ") == std::string::npos) {
            parts.push_back(std::move(part));
        }
        start = end + 2;
    }
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, "; "));
}

std::optional<DeviceChange> changeBetween(const IssuedDevice& before, const IssuedDevice& now) {
    constexpr double kLeastMoveM = 0.005;
    const double moved_m = distance(before.at, now.at);
    const std::string changed = before.settings == now.settings
                                    ? ""
                                    : fmt::format("Was: {}. Now: {}.", settingsNotIn(before.settings, now.settings),
                                                  settingsNotIn(now.settings, before.settings));
    if (before.storey != now.storey || moved_m >= kLeastMoveM) {
        const std::string moved = before.storey != now.storey
                                      ? fmt::format("Moved from the storey '{}'.", before.storey)
                                      : fmt::format("Moved {:.2f} m.", moved_m);
        return DeviceChange{DeviceChange::Kind::Moved, now, changed.empty() ? moved : moved + ' ' + changed};
    }
    return changed.empty() ? std::nullopt : std::optional(DeviceChange{DeviceChange::Kind::Changed, now, changed});
}

std::vector<DeviceChange> changesBetween(std::span<const IssuedDevice> before, std::span<const IssuedDevice> now) {
    std::map<std::string_view, const IssuedDevice*> unmatched;
    for (const IssuedDevice& device : before) {
        unmatched[device.tag] = &device;
    }
    std::vector<DeviceChange> changes;
    for (const IssuedDevice& device : now) {
        if (const auto earlier = unmatched.extract(device.tag); !earlier) {
            changes.push_back({DeviceChange::Kind::Added, device, fmt::format("Added: {}.", device.settings)});
        } else if (std::optional<DeviceChange> change = changeBetween(*earlier.mapped(), device)) {
            changes.push_back(std::move(*change));
        }
    }
    for (const IssuedDevice& device : before) {
        if (unmatched.contains(device.tag)) {
            changes.push_back({DeviceChange::Kind::Removed, device, fmt::format("Removed: {}.", device.settings)});
        }
    }
    return changes;
}

}  // namespace

std::string RevisionState::title() const {
    if (current != nullptr) {
        return "Revision " + current->name;
    }
    return earlier != nullptr ? "Draft after revision " + earlier->name : "Draft";
}

std::string RevisionState::summary() const {
    if (earlier == nullptr) {
        return {};
    }
    constexpr std::array kWords{"added", "removed", "moved", "changed"};
    std::vector<std::string> counts;
    for (Index kind = 0; kind < kWords.size(); ++kind) {
        if (const auto count = std::ranges::count(changes, static_cast<DeviceChange::Kind>(kind), &DeviceChange::kind);
            count > 0) {
            counts.push_back(fmt::format("{} {}", count, kWords[kind]));
        }
    }
    const std::string other_case =
        is_of_another_case ? fmt::format("Revision {} is of the design '{}' in the scenario '{}', and this is not. ",
                                         earlier->name, earlier->design, earlier->scenario)
                           : "";
    if (counts.empty()) {
        return other_case + fmt::format("No device has changed since revision {}{}.", earlier->name,
                                        current != nullptr ? "" : ", but other inputs or the text have");
    }
    return other_case + fmt::format("Devices since revision {}: {}.", earlier->name, fmt::join(counts, ", "));
}

RevisionState revisionStateOf(const World& world) {
    const std::vector<Revision>& revisions = world.scene.documents.revisions;
    if (revisions.empty()) {
        return {};
    }
    const Revision& last = revisions.back();
    const std::vector<IssuedDevice> now = issuedDevicesOf(world);
    std::vector<DeviceChange> since_last = changesBetween(last.devices, now);
    // Nothing is recorded of any other design or scenario, so only the one that was issued can be that revision.
    if (!since_last.empty() || last.input_hash != inputHashOf(world) ||
        last.text_hash != textHashOf(world.scene.documents)) {
        return {nullptr, &last, std::move(since_last),
                !last.design.empty() && CaseId{last.design, last.scenario} != world.scene.case_id};
    }
    if (revisions.size() == 1) {
        return {&last};
    }
    const Revision& before = revisions[revisions.size() - 2];
    return {&last, &before, changesBetween(before.devices, now)};
}

std::string nextRevisionName(const Documents& documents) {
    std::string name = documents.revisions.empty() ? "" : documents.revisions.back().name;
    const Index digits = std::min<Index>(name.size() - (name.find_last_not_of("0123456789") + 1), 9);
    if (digits > 0) {
        const Index stem = name.size() - digits;
        return fmt::format("{}{:0{}}", name.substr(0, stem), parseNumber<int>(name.substr(stem)).value_or(0) + 1,
                           digits);
    }
    if (name.empty() || name.back() < 'A' || name.back() >= 'Z') {
        return name + 'A';
    }
    ++name.back();
    return name;
}

Revision revisionOf(const World& world, std::string name, std::string date, std::string purpose) {
    const Documents& documents = world.scene.documents;
    if (name.empty() || std::ranges::count(documents.revisions, name, &Revision::name) > 0) {
        throw InputError({"revision", name}, name.empty()
                                                 ? "It needs a name."
                                                 : "It has been issued already. Give the new one another name.");
    }
    return {std::move(name),
            std::move(date),
            std::move(purpose),
            documents.author,
            documents.checker,
            world.scene.case_id.design,
            world.scene.case_id.scenario,
            inputHashOf(world),
            textHashOf(documents),
            issuedDevicesOf(world)};
}

}  // namespace earshot
