#include "core/navigation/exit_field.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace earshot {

Access accessTo(const Building& building, std::span<const std::string> exits) {
    Access access;
    for (const Portal& portal : building.portals) {
        access.is_closed.push_back(portal.kind == PortalKind::Exit && !exits.empty() &&
                                   std::ranges::count(exits, portal.id) == 0);
    }
    return access;
}

bool stopsAWheelchair(const Building& building, const Portal& portal) {
    constexpr double kLeastWidthM = 0.7;
    const auto has_steps = [&building](Index cell) {
        return cell != kNone && building.cells[cell].flight.value_or(Flight{}).hasSteps();
    };
    return portal.line.span() < kLeastWidthM || has_steps(portal.left) || has_steps(portal.right);
}

// A cell is searched again whenever the way from one of its gates gets cheaper, nearest to an exit first.
ExitField::ExitField(const NavigationGraph& navigation, Access access)
    : navigation_(navigation), access_(std::move(access)) {
    const Building& building = navigation.building();
    const Waypoints& waypoints = navigation.waypoints();
    for (Index cell = 0; cell < building.cells.size(); ++cell) {
        by_cell_.push_back({cell, std::vector<Leg>(waypoints.by_cell[cell].size())});
    }
    std::set<std::pair<double, Index>> waiting;
    std::vector<bool> is_stale(building.cells.size());
    const auto relax = [&](Index gate, Index cell, double cost_m) {
        Leg& leg = by_cell_[cell].legs[waypoints.slotOf(gate, cell)];
        if (cost_m < leg.cost_m - 1e-9 && !access_.is_closed[waypoints.all[gate].portal]) {
            leg = {cost_m, kNone};
            is_stale[cell] = true;
            waiting.emplace(cost_m, cell);
        }
    };
    for (Index gate = 0; gate < waypoints.gates; ++gate) {
        const Waypoint& exit = waypoints.all[gate];
        if (building.portals[exit.portal].kind == PortalKind::Exit &&
            canWalkTo(building, exit.place, exit, exit.place.at, {})) {
            relax(gate, exit.place.cell, 0);
        }
    }
    while (!waiting.empty()) {
        const Index cell = waiting.extract(waiting.begin()).value().second;
        if (!is_stale[cell]) {
            continue;
        }
        is_stale[cell] = false;
        navigation.spread(by_cell_[cell]);
        for (const Index gate : waypoints.by_cell[cell]) {
            const Index beyond =
                gate < waypoints.gates ? building.portals[waypoints.all[gate].portal].beyond(cell) : kNone;
            if (beyond != kNone) {
                relax(gate, beyond, costFromGateM(gate, cell));
            }
        }
    }
}

std::vector<Index> ExitField::roomsWithoutRoute() const {
    const auto has_route = [this](Index cell) {
        return std::ranges::any_of(by_cell_[cell].legs, [](const Leg& leg) { return std::isfinite(leg.cost_m); });
    };
    std::vector<Index> rooms;
    for (Index room = 0; room < navigation_.building().rooms.size(); ++room) {
        if (std::ranges::none_of(navigation_.building().rooms[room].cells, has_route)) {
            rooms.push_back(room);
        }
    }
    return rooms;
}

}  // namespace earshot
