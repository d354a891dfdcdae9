#include "core/assessment/escape/exit_layout.h"

#include <map>
#include <set>

#include <fmt/core.h>

#include "core/assessment/detection/escape_routes.h"
#include "core/assessment/escape/joined_sets.h"
#include "core/project/catalogue_use.h"

namespace earshot {
namespace {

/// Returns, for each portal, the width that a body can pass, which is its whole span unless something stands in it.
std::vector<double> unobstructedWidthsM(const NavigationGraph& navigation) {
    const Waypoints& waypoints = navigation.waypoints();
    std::map<Index, Segment> stretches;
    for (const Waypoint& gate : std::span(waypoints.all).first(waypoints.gates)) {
        stretches.try_emplace(gate.stretch, gate.gate).first->second.to = gate.gate.to;
    }
    std::vector<double> widths_m(navigation.building().portals.size());
    for (const auto& [first, stretch] : stretches) {
        const Index portal = waypoints.all[first].portal;
        const Portal& built = navigation.building().portals[portal];
        const Segment usable = usableLineOf(built);
        const double jamb_m = (built.line.span() - usable.span()) / 2;
        widths_m[portal] += stretch.span() + (distance(stretch.from, usable.from) < 1e-6 ? jamb_m : kBodyRadiusM) +
                            (distance(stretch.to, usable.to) < 1e-6 ? jamb_m : kBodyRadiusM);
    }
    return widths_m;
}

class ExitFinder {
public:
    explicit ExitFinder(const EscapeInput& input)
        : input_(input), building_(input.building()), navigation_(input.site->navigation) {
        for (const Storey& storey : input.storeys) {
            for (const Door& door : storey.doors) {
                doors_.emplace(door.id, &door);
            }
        }
    }

    ExitLayout find() {
        layout_.exit_of_portal.assign(building_.portals.size(), kNone);
        measureWidths();
        markEnclosures();
        addProtectedRoutes();
        layout_.access = accessRoundProtectedCells();
        for (const PortalSide& side : finalExits(false)) {
            addExit({building_.portals[side.portal].id, {side}});
        }
        if (std::ranges::count(input_.has_patients, true) > 0) {
            layout_.notes.emplace_back(
                "Some occupants are in care, so their bedrooms count as wards. Travel is measured to a final exit or a "
                "protected stair: no credit is taken for a door into another compartment, which the code may allow.");
        }
        return std::move(layout_);
    }

private:
    const Door* doorOf(const Portal& portal) const {
        return portal.kind == PortalKind::Stair ? nullptr : doors_.at(portal.id);
    }

    /// A portal that touches a corner loses the inset of the walls, which is no part of the design.
    void measureWidths() {
        layout_.widths_m = unobstructedWidthsM(navigation_);
        for (Index i = 0; i < building_.portals.size(); ++i) {
            const Portal& portal = building_.portals[i];
            const Door* door = doorOf(portal);
            const double drawn_m =
                door != nullptr ? distance(door->from, door->to) : findEntry(input_.stairs, portal.id)->width_m;
            layout_.widths_m[i] = layout_.widths_m[i] > drawn_m - 3 * kWallInsetM ? drawn_m : layout_.widths_m[i];
        }
    }

    std::optional<bool> statedProtection(Index cell) const {
        const Index room = building_.cells[cell].room;
        return room != kNone ? input_.drawnRoom(room).is_protected : std::nullopt;
    }

    /// Calls `visit` with each portal, as seen from inside, that leads from a marked cell to one that is not.
    template <class Visit>
    void forEachBoundary(const std::vector<bool>& is_marked, const Visit& visit) const {
        for (Index i = 0; i < building_.portals.size(); ++i) {
            if (const Portal& portal = building_.portals[i];
                portal.right != kNone && is_marked[portal.left] != is_marked[portal.right]) {
                visit(PortalSide{i, is_marked[portal.left] ? portal.left : portal.right});
            }
        }
    }

    boost::disjoint_sets_with_storage<> joinedCells(const std::vector<bool>& is_marked, bool passes_unusable) const {
        boost::disjoint_sets_with_storage<> sets(building_.cells.size());
        for (Index i = 0; i < building_.portals.size(); ++i) {
            if (const Portal& portal = building_.portals[i]; portal.right != kNone && is_marked[portal.left] &&
                                                             is_marked[portal.right] &&
                                                             (passes_unusable || !input_.is_unusable[i])) {
                sets.union_set(portal.left, portal.right);
            }
        }
        return sets;
    }

    bool closesItself(const Portal& portal) const { return portal.has_leaf && doorOf(portal)->self_closing; }

    /// Returns, for each cell, whether it is on a stair or in a room that could be protected.
    std::vector<bool> candidateCells() const {
        const Catalogue catalogue{.uses = input_.uses};
        std::vector<bool> is_candidate;
        is_candidate.reserve(building_.cells.size());
        for (const Cell& cell : building_.cells) {
            is_candidate.push_back(cell.room == kNone ||
                                   input_.drawnRoom(cell.room).is_protected.value_or(
                                       useOf(input_.drawnRoom(cell.room), catalogue).id == kStairUse));
        }
        return is_candidate;
    }

    void markEnclosures() {
        const std::vector<bool> is_candidate = candidateCells();
        boost::disjoint_sets_with_storage<> shafts = joinedCells(is_candidate, true);
        for (const BuiltRoom& room : building_.rooms) {
            for (const Index cell : room.cells) {
                shafts.union_set(cell, room.cells.front());
            }
        }
        std::map<Index, Index> gaps;
        std::set<Index> noted;
        forEachBoundary(is_candidate, [&](const PortalSide& side) {
            if (!closesItself(building_.portals[side.portal]) && !statedProtection(side.cell)) {
                gaps.emplace(shafts.find_set(side.cell), side.portal);
            }
        });
        for (Index cell = 0; cell < is_candidate.size(); ++cell) {
            const Index room = building_.cells[cell].room;
            const auto gap = gaps.find(shafts.find_set(cell));
            layout_.is_protected.push_back(room != kNone && is_candidate[cell] &&
                                           statedProtection(cell).value_or(gap == gaps.end()));
            if (room != kNone && gap != gaps.end() && !layout_.is_protected.back() && noted.insert(gap->first).second) {
                const Portal& portal = building_.portals[gap->second];
                layout_.notes.push_back(
                    fmt::format("The stair in '{}' counts as open, because '{}' on '{}' has no self-closing door.",
                                building_.rooms[room].id, portal.id, building_.storeys[portal.storey].id));
            }
        }
        std::ranges::for_each(building_.stairs, [this](const BuiltStair& stair) { markFlights(stair); });
    }

    /// A stair is protected if it has a protected room at one end, and another or a door at the other.
    void markFlights(const BuiltStair& stair) {
        bool has_room = false;
        bool is_closed = true;
        for (const Index cell : stair.cells) {
            for (const Index i : building_.cells[cell].portals) {
                const Portal& portal = building_.portals[i];
                const Index beyond = portal.beyond(cell);
                if (portal.isInWall() && beyond != kNone) {
                    has_room = has_room || layout_.is_protected[beyond];
                    is_closed = is_closed && (layout_.is_protected[beyond] || closesItself(portal));
                }
            }
        }
        for (const Index cell : stair.cells) {
            layout_.is_protected[cell] = has_room && is_closed;
        }
    }

    Access accessRoundProtectedCells() const {
        Access access{input_.is_unusable};
        forEachBoundary(layout_.is_protected, [&](const PortalSide& side) { access.is_closed[side.portal] = true; });
        return access;
    }

    std::vector<PortalSide> finalExits(bool are_protected) const {
        std::vector<PortalSide> sides;
        for (Index i = 0; i < building_.portals.size(); ++i) {
            if (const Portal& portal = building_.portals[i]; portal.kind == PortalKind::Exit &&
                                                             !input_.is_unusable[i] &&
                                                             layout_.is_protected[portal.left] == are_protected) {
                sides.push_back({i, portal.left});
            }
        }
        return sides;
    }

    PortalSide otherSide(const PortalSide& side) const {
        return {side.portal, building_.portals[side.portal].beyond(side.cell)};
    }

    void addExit(EscapeExit exit) {
        for (const PortalSide& side : exit.sides) {
            layout_.exit_of_portal[side.portal] = layout_.exits.size();
        }
        layout_.exits.push_back(std::move(exit));
    }

    /// Returns a route with the id and the stairs of some cells.
    ProtectedRoute routeOf(const std::vector<Index>& cells) const {
        const Index area = areaOfCell(building_, *std::ranges::min_element(cells, {}, [this](Index cell) {
                                          return areaOfCell(building_, cell);
                                      }));
        std::set<Index> stairs;
        for (const Index cell : cells) {
            stairs.insert(building_.cells[cell].stair);
        }
        stairs.erase(kNone);
        return {areaId(building_, area), {stairs.begin(), stairs.end()}};
    }

    /// Makes an exit of some protected cells that adjoin. It has no sides if they lead nowhere.
    EscapeExit exitOf(const std::vector<Index>& cells, const Access& access, const TravelField& to_other_exits,
                      const std::vector<double>& heights_m) const {
        ProtectedRoute route = routeOf(cells);
        std::vector<PortalSide> doors;
        for (const Index cell : cells) {
            for (const Index i : building_.cells[cell].portals) {
                if (access.is_closed[i] && !input_.is_unusable[i]) {
                    doors.push_back({i, cell});
                } else if (building_.portals[i].kind == PortalKind::Exit && !input_.is_unusable[i]) {
                    route.discharges.push_back({i, cell});
                }
            }
        }
        if (route.discharges.empty() && !route.stairs.empty()) {
            const auto indoors = std::ranges::stable_partition(doors, [&](const PortalSide& door) {
                return heights_m[building_.portals[door.portal].storey] > 0 ||
                       std::isinf(to_other_exits.fromSideM(otherSide(door)));
            });
            route.discharges.assign(indoors.begin(), indoors.end());
            route.discharges_indoors = true;
            doors.erase(indoors.begin(), indoors.end());
        }
        const TravelField to_discharge(navigation_, access, route.discharges);
        EscapeExit exit{.id = route.id, .route = std::move(route)};
        for (const PortalSide& door : doors) {
            if (std::isfinite(to_discharge.fromSideM(door))) {
                exit.sides.push_back(otherSide(door));
            }
        }
        return exit;
    }

    /// Protected cells that are the way out of nowhere are left as ordinary floor, along which travel goes on.
    void addProtectedRoutes() {
        const Access access = accessRoundProtectedCells();
        const TravelField to_other_exits(navigation_, access, finalExits(false));
        const std::vector<double> heights_m = heightsFromExitsM(building_);
        auto joined = joinedCells(layout_.is_protected, false);
        for (const std::vector<Index>& cells : membersOfSets(joined, building_.cells.size())) {
            if (!layout_.is_protected[cells.front()]) {
                continue;
            }
            if (EscapeExit exit = exitOf(cells, access, to_other_exits, heights_m); !exit.sides.empty()) {
                addExit(std::move(exit));
                continue;
            }
            for (const Index cell : cells) {
                layout_.is_protected[cell] = false;
            }
        }
    }

    const EscapeInput& input_;
    const Building& building_;
    const NavigationGraph& navigation_;
    std::map<std::string_view, const Door*> doors_;
    ExitLayout layout_;
};

}  // namespace

std::vector<PortalSide> ExitLayout::allSides() const {
    std::vector<PortalSide> sides;
    for (const EscapeExit& exit : exits) {
        sides.insert(sides.end(), exit.sides.begin(), exit.sides.end());
    }
    return sides;
}

ExitLayout exitLayoutOf(const EscapeInput& input) {
    return ExitFinder(input).find();
}

}  // namespace earshot
