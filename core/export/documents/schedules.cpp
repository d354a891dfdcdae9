#include "core/export/documents/schedules.h"

#include <fmt/format.h>

#include "core/assessment/control/circuit_check.h"
#include "core/base/phrases.h"
#include "core/export/documents/commissioning.h"
#include "core/export/documents/device_list.h"
#include "core/export/documents/revisions.h"
#include "core/project/catalogue_use.h"
#include "core/project/products.h"

namespace earshot {
namespace {

SheetCell cellOf(std::optional<double> number) {
    return number ? SheetCell(*number) : SheetCell();
}

SheetCell countCellOf(Index count) {
    return static_cast<double>(count);
}

Schedule deviceSchedule(const World& world, std::span<const FittedDevice> devices, const RevisionState& revision) {
    Schedule schedule{
        "devices",
        {"Devices",
         {"Device schedule",
          "Positions are in the project's coordinates. A height is above the floor; that of a call point is nominal."},
         {{"Tag"},
          {"Name"},
          {"Device"},
          {"Product"},
          {"Description"},
          {"Candela (cd)"},
          {"Tap (W)", 2},
          {"Storey"},
          {"Room"},
          {"Zone"},
          {"Circuit"},
          {"X (m)", 2},
          {"Y (m)", 2},
          {"Height (m)", 2},
          {"Facing (degrees)"},
          {"Change"}}},
        {{11, "m"}, {12, "m"}, {13, "m"}}};
    std::map<std::string, std::string> changes;
    for (const DeviceChange& change : revision.changes) {
        changes[change.device.tag] = change.text;
    }
    for (const FittedDevice& device : devices) {
        const Alarm alarm = device.kind == ProductKind::Alarm
                                ? fittedAlarm(world.scene.alarms[device.index], world.scene.catalogue)
                                : Alarm();
        schedule.table.rows.push_back(
            {device.tag, device.id, device.kindText(), device.product, device.description, cellOf(alarm.strobe_cd),
             cellOf(alarm.tapW()), world.scene.storeys[device.storey].id, device.room, device.zone, device.circuit,
             device.at.x, device.at.y, device.mounted_m, cellOf(device.facing_deg), changes[device.tag]});
    }
    return schedule;
}

/// Counts like items, in the order in which they first come.
class BillOfMaterials {
public:
    void add(const std::string& item, const std::string& description, std::optional<double> price = {},
             Index count = 1) {
        if (count == 0) {
            return;
        }
        const auto [place, is_new] = places_.try_emplace({item, description}, lines_.size());
        (is_new ? lines_.emplace_back(Line{item, description, 0, price}) : lines_[place->second]).count += count;
    }

    /// Adds a row for each item, and returns their total price.
    double writeTo(Worksheet& table) const {
        double total = 0;
        for (const Line& line : lines_) {
            const double cost = line.price.value_or(0) * static_cast<double>(line.count);
            table.rows.push_back({line.item,
                                  line.description,
                                  countCellOf(line.count),
                                  {},
                                  cellOf(line.price),
                                  line.price ? SheetCell(cost) : SheetCell()});
            total += cost;
        }
        return total;
    }

private:
    struct Line {
        std::string item;
        std::string description;
        Index count = 0;
        std::optional<double> price;
    };
    std::vector<Line> lines_;
    std::map<std::pair<std::string, std::string>, Index> places_;
};

Index releasedDoorCount(const World& world) {
    const DoorPlan& plan = *world.doors;
    Index count = 0;
    for (Index portal = 0; portal < plan.states.size(); ++portal) {
        const bool is_released = plan.states[portal] == DoorState::Open && world.building().portals[portal].has_leaf &&
                                 !plan.open_in_alarm.contains(portal) &&
                                 std::ranges::count(plan.changes, portal, &DoorEvent::portal) == 0;
        count += is_released ? 1U : 0U;
    }
    return count;
}

Schedule materialsSchedule(const World& world, std::span<const FittedDevice> devices,
                           const std::optional<CircuitCheck>& circuits) {
    const Scene& scene = world.scene;
    BillOfMaterials bill;
    for (const FittedDevice& device : devices) {
        const Product* product = findEntry(world.catalogue.devices, device.product);
        bill.add(product != nullptr ? product->id : device.kindText(), device.description,
                 product != nullptr ? product->price : std::nullopt);
    }
    bill.add("control panel", "", {}, scene.panel ? 1 : 0);
    bill.add("battery", circuits ? fmt::format("at least {:.2f} Ah", circuits->shownBatteryAh()) : "", {},
             circuits ? 1 : 0);
    bill.add("door holder", "released by the alarm", {}, releasedDoorCount(world));
    std::map<double, double> cables_m;
    for (Index i = 0; i < scene.circuits.size(); ++i) {
        const Circuit& circuit = scene.circuits[i];
        bill.add("amplifier", fmt::format("{:g} W, {:g} V line", circuit.amplifier_w, circuit.line_v.value_or(0)), {},
                 circuit.line_v ? 1 : 0);
        bill.add("end-of-line device", "for a class B circuit", {}, circuit.wiring_class == CircuitClass::B ? 1 : 0);
        cables_m[circuit.ohm_per_km] += world.wiring.circuits[i].voltages.length_m;
    }
    Schedule schedule{"materials",
                      {"Materials",
                       {"Bill of materials",
                        "Cable is that of the alarm circuits, with nothing for waste. The wiring of detectors and call "
                        "points is not counted."},
                       {{"Item"}, {"Description"}, {"Quantity"}, {"Length (m)", 1}, {"Price each", 2}, {"Price", 2}}},
                      {{3, "m"}}};
    const double total = bill.writeTo(schedule.table);
    for (const auto& [ohm_per_km, length_m] : cables_m) {
        schedule.table.rows.push_back(
            {"cable", fmt::format("one pair, each conductor of at most {:g} Ω/km", ohm_per_km), {}, length_m});
    }
    schedule.table.rows.push_back({"Total", "of the items that have a price", {}, {}, {}, total});
    return schedule;
}

Schedule circuitSchedule(const World& world, const CircuitCheck& check) {
    Schedule schedule{
        "circuits",
        {"Circuits",
         {"Circuits", "The voltages are at the end of battery life, and for class A with the worst single break."},
         {{"Circuit"},
          {"Class"},
          {"Devices"},
          {"Cable (m)", 1},
          {"Conductor (Ω/km)", 2},
          {"Supply (V)", 1},
          {"Current (A)", 3},
          {"Limit (A)", 2},
          {"Load (W)", 1},
          {"Amplifier (W)"},
          {"Lowest (V)", 1},
          {"Result"}}},
        {{3, "m"}, {4, "Ω/km"}}};
    for (Index i = 0; i < world.scene.circuits.size(); ++i) {
        const Circuit& circuit = world.scene.circuits[i];
        const CircuitVoltages& voltages = world.wiring.circuits[i].voltages;
        const auto if_line = [&circuit](double value) { return circuit.line_v ? SheetCell(value) : SheetCell(); };
        schedule.table.rows.push_back({circuit.id, std::string(nameOf(circuit.wiring_class)),
                                       countCellOf(circuit.devices.size()), voltages.length_m, circuit.ohm_per_km,
                                       circuit.line_v.value_or(world.scene.panel.value_or(ControlPanel{}).supply_v),
                                       voltages.current_a, circuit.line_v ? SheetCell() : SheetCell(voltages.limit_a),
                                       if_line(voltages.loadW()), if_line(circuit.amplifier_w), voltages.shownEndV(),
                                       check.circuit_faults[i].empty() ? "Pass" : "FAIL: " + check.circuit_faults[i]});
    }
    return schedule;
}

Schedule voltageSchedule(const World& world) {
    Schedule schedule{"voltages",
                      {"Voltages",
                       {"Voltage drop, point to point",
                        "Each length of cable carries the current of the devices beyond it, out and back."},
                       {{"Circuit"},
                        {"Tag"},
                        {"Name"},
                        {"Cable from the last (m)", 1},
                        {"Current (mA)", 1},
                        {"Tap (W)", 2},
                        {"Voltage (V)", 2},
                        {"Minimum (V)", 1},
                        {"Result"}}},
                      {{3, "m"}}};
    for (Index i = 0; i < world.scene.circuits.size(); ++i) {
        const WiredCircuit& wired = world.wiring.circuits[i];
        const bool is_line = wired.voltages.line_v.has_value();
        for (Index place = 0; place < wired.alarms.size(); ++place) {
            const Alarm& alarm = world.scene.alarms[wired.alarms[place]];
            const AlarmSupply& supply = world.wiring.alarms[wired.alarms[place]];
            const std::string powered = supply.is_current_assumed ? "Powered; its current is assumed" : "Powered";
            schedule.table.rows.push_back({world.scene.circuits[i].id, alarm.tag, alarm.id, wired.lengths_m[place],
                                           is_line ? SheetCell() : SheetCell(supply.current_ma), cellOf(supply.tap_w),
                                           std::floor(100 * wired.voltages.device_v[place] + 1e-6) / 100,
                                           is_line ? SheetCell() : SheetCell(supply.min_v),
                                           supply.is_unpowered ? "FAIL: no power" : powered});
        }
        if (wired.lengths_m.size() > wired.alarms.size()) {
            schedule.table.rows.push_back(
                {world.scene.circuits[i].id, {}, "return to the panel", wired.lengths_m.back()});
        }
    }
    return schedule;
}

Schedule loadSchedule(const World& world, std::span<const FittedDevice> devices, const CircuitCheck& check) {
    const ControlPanel panel = world.scene.panel.value_or(ControlPanel{});
    Schedule schedule{"loads",
                      {"Battery loads",
                       {"Loads on the battery", "A loudspeaker's current is what its amplifier draws for it."},
                       {{"Load"},
                        {"Quantity"},
                        {"Standby each (mA)", 3},
                        {"Alarm each (mA)", 3},
                        {"Standby (mA)", 2},
                        {"Alarm (mA)", 2}},
                       {{"control panel", 1.0, panel.standby_ma, panel.alarm_ma, panel.standby_ma, panel.alarm_ma}}}};
    std::map<std::tuple<std::string, double, double>, double> counts;
    for (const FittedDevice& device : devices) {
        const double standby_ma = standbyMaOf(world.catalogue, device.product, device.kind);
        const std::string name = device.product.empty() ? device.kindText() : device.product;
        ++counts[{device.setting.empty() ? name : name + ", " + device.setting, standby_ma,
                  standby_ma + (device.kind == ProductKind::Alarm ? world.wiring.alarms[device.index].current_ma : 0)}];
    }
    for (const auto& [load, count] : counts) {
        const auto& [name, standby_ma, alarm_ma] = load;
        schedule.table.rows.push_back({name, count, standby_ma, alarm_ma, count * standby_ma, count * alarm_ma});
    }
    schedule.table.rows.push_back({"Total", {}, {}, {}, 1000 * check.standby_a, 1000 * check.alarm_a});
    return schedule;
}

Schedule batterySchedule(const World& world, const CircuitCheck& check) {
    const PowerRules& rules = check.rules;
    const std::optional<double> fitted_ah = world.scene.panel.value_or(ControlPanel{}).battery_ah;
    return {"battery",
            {"Battery",
             {"Battery capacity", fmt::format("Under {} it is {}.", check.rules_name, batterySumText(check))},
             {{"Term"}, {"Value", 3}, {"Unit"}},
             {{"Standby current", check.standby_a, "A"},
              {"Standby time", rules.standby_h, "h"},
              {"Alarm current", check.alarm_a, "A"},
              {"Alarm time", rules.alarm_min, "min"},
              {"Derating in alarm", rules.alarm_derating},
              {"Factor for ageing", rules.battery_factor},
              {"Capacity required", check.shownBatteryAh(), "Ah"},
              {"Capacity of the panel's battery", fitted_ah ? SheetCell(*fitted_ah) : SheetCell("not given"), "Ah"}}}};
}

std::string doorsWhileMeasuring(const World& world) {
    std::vector<std::string> open;
    for (Index portal = 0; portal < world.building().portals.size(); ++portal) {
        open.insert(open.end(), world.doors->open_in_alarm.contains(portal) ? 1 : 0,
                    world.building().portals[portal].id);
    }
    return open.empty() ? "All shut" : "As drawn, with these open: " + summariseIds(open);
}

Schedule commissioningSchedule(const World& world, const Coverage& coverage) {
    Schedule schedule{"commissioning",
                      {"Commissioning",
                       {"Commissioning sheet",
                        "Measure while the signal is on, with all alarms sounding. Fill in the column of measured "
                        "levels, and load this file as readings."},
                       {{"Point"},
                        {"Storey"},
                        {"Room"},
                        {"X (m)", 2},
                        {"Y (m)", 2},
                        {"Height (m)", 2},
                        {"Required (dBA)", 1},
                        {"Predicted (dBA)", 1},
                        {"Measured (dBA)", 1},
                        {"Doors"},
                        {"Why here"}}},
                      {{3, "m"}, {4, "m"}, {5, "m"}}};
    const std::string doors = doorsWhileMeasuring(world);
    for (const auto& [point, room, required_dba, reason] : commissioningPointsOf(world, coverage)) {
        schedule.table.rows.push_back({point.id,
                                       point.storey,
                                       room,
                                       point.at.x,
                                       point.at.y,
                                       point.height_m,
                                       required_dba,
                                       roundedDownDb(point.level_dba),
                                       {},
                                       doors,
                                       reason});
    }
    return schedule;
}

}  // namespace

std::vector<Schedule> schedulesOf(const World& world, const std::optional<Coverage>& coverage) {
    const std::vector<FittedDevice> devices = devicesOf(world.scene, world.building());
    const RevisionState revision = revisionStateOf(world);
    const std::optional<CircuitCheck> circuits =
        hasCircuitDesign(world.scene) ? std::optional(checkCircuits(world)) : std::nullopt;
    std::vector schedules{deviceSchedule(world, devices, revision), materialsSchedule(world, devices, circuits)};
    if (circuits) {
        schedules.insert(schedules.end(), {circuitSchedule(world, *circuits), voltageSchedule(world),
                                           loadSchedule(world, devices, *circuits), batterySchedule(world, *circuits)});
        std::ranges::transform(circuits->faults, std::back_inserter(schedules[2].table.notes),
                               [](const std::string& fault) { return "FAIL: " + fault; });
    }
    if (coverage) {
        schedules.push_back(commissioningSchedule(world, *coverage));
    }
    std::vector<std::string> job{world.scene.title(), world.scene.documents.reference, revision.title()};
    std::erase(job, "");
    for (Schedule& schedule : schedules) {
        schedule.table.notes.insert(schedule.table.notes.begin() + 1, fmt::format("{}", fmt::join(job, " · ")));
    }
    return schedules;
}

}  // namespace earshot
