#include "core/export/documents/device_list.h"

#include <fmt/format.h>

#include "core/alarm_system/sensor_response.h"
#include "core/project/catalogue_use.h"
#include "core/project/products.h"

namespace earshot {
namespace {

/// Maps each id in some objects' lists to the id of the object that holds it.
template <class Holder>
std::map<std::string, std::string> holdersOf(const std::vector<Holder>& holders,
                                             std::vector<std::string> Holder::* list) {
    std::map<std::string, std::string> by_member;
    for (const Holder& holder : holders) {
        for (const std::string& member : holder.*list) {
            by_member[member] = holder.id;
        }
    }
    return by_member;
}

std::string alarmText(const Alarm& alarm) {
    std::string text = deviceText(alarm);
    for (const auto& [name, setting] : {std::pair{"tone", &alarm.tone}, {"volume", &alarm.volume}}) {
        text += setting->empty() ? "" : fmt::format("; {} {}", name, *setting);
    }
    if (alarm.tilt_deg) {
        text += fmt::format("; tilted {}°", *alarm.tilt_deg);
    }
    return alarm.start_s > 0 ? fmt::format("{}; starts {} s late", text, alarm.start_s) : text;
}

std::string settingText(const Alarm& alarm) {
    const std::optional<double> tap_w = alarm.tapW();
    std::vector<std::string> parts{alarm.strobe_cd ? fmt::format("{:g} cd", *alarm.strobe_cd) : "",
                                   alarm.coverage_volume, tap_w ? fmt::format("{:g} W", *tap_w) : "", alarm.volume};
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::vector<FittedDevice> devicesOf(const Scene& scene, const Building& building) {
    std::vector<FittedDevice> devices;
    std::map<std::string, std::string> zones = holdersOf(scene.zones, &AlarmZone::rooms);
    std::map<std::string, std::string> circuits = holdersOf(scene.circuits, &Circuit::devices);
    const auto add = [&](const auto& device, ProductKind kind, Index index) -> FittedDevice& {
        const Index storey = scene.findStorey(device.storey);
        const BuiltStorey& floor = building.storeys[storey];
        const auto room = std::ranges::find_if(floor.rooms, [&, at = device.at - building.origin](Index i) {
            return building.rooms[i].bounds.grown(kWallInsetM).holds(at) &&
                   contains(Polygon{building.rooms[i].outline, {}}, at);
        });
        const bool is_in_room = room != floor.rooms.end();
        const std::string room_id = is_in_room ? building.rooms[*room].id : "";
        return devices.emplace_back(FittedDevice{
            .tag = device.tag,
            .id = device.id,
            .kind = kind,
            .index = index,
            .storey = storey,
            .room = room_id,
            .at = device.at,
            .mounted_m = is_in_room ? building.rooms[*room].ceiling_z_m - floor.elevation_m : floor.height_m,
            .product = device.product,
            .zone = zones[room_id]});
    };
    for (Index i = 0; i < scene.alarms.size(); ++i) {
        const Alarm fitted = fittedAlarm(scene.alarms[i], scene.catalogue);
        FittedDevice& device = add(fitted, ProductKind::Alarm, i);
        device.circuit = circuits[device.id];
        device.height_m = device.mounted_m = fitted.height_m;
        device.facing_deg = scene.alarms[i].facing_deg;
        device.description = alarmText(fitted);
        device.setting = settingText(fitted);
    }
    for (Index i = 0; i < scene.detectors.size(); ++i) {
        FittedDevice& device = add(scene.detectors[i], ProductKind::Detector, i);
        device.mounted_m -= scene.detectors[i].below_ceiling_m;
        device.description = detectorText(scene.detectors[i]);
    }
    for (Index i = 0; i < scene.call_points.size(); ++i) {
        FittedDevice& device = add(scene.call_points[i], ProductKind::CallPoint, i);
        device.mounted_m = kControlHeightM;
        device.description = "manual call point";
    }
    return devices;
}

double sourceUnitM(const Scene& scene) {
    const auto imported =
        std::ranges::find_if(scene.storeys, [](const Storey& storey) { return storey.source.has_value(); });
    return imported != scene.storeys.end() ? imported->source.value_or(SourceCoordinates{}).unit_m : 1;
}

}  // namespace earshot
