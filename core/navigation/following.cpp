#include "core/navigation/following.h"

#include <algorithm>
#include <cmath>

namespace earshot {
namespace {

/// A corner this far beyond a walker's aim still turns them.
constexpr double kPastAimM = 0.5;

const Approach* approachOf(const NavigationGraph& navigation, const Route& route, Index step) {
    return step < route.steps.size() ? &navigation.toGate(route.steps[step].gate, route.steps[step].cell)
                                     : route.spot.get();
}

/// Iterates over the waypoints of a route.
class RouteCursor {
public:
    RouteCursor(const NavigationGraph& navigation, const Route& route, Index step, const Place& from,
                Index last_slot = kNone)
        : navigation_(navigation), route_(route), step_(step), approach_(approachOf(navigation, route, step)) {
        if (approach_ != nullptr) {
            entry_ = navigation.entryTo(*approach_, from, last_slot);
            slot_ = entry_.slot;
            approach_ = std::isfinite(entry_.cost_m) ? approach_ : nullptr;
        }
    }

    bool isDone() const { return approach_ == nullptr; }
    double firstCostM() const { return entry_.cost_m; }
    Index step() const { return step_; }
    Index slot() const { return slot_; }
    /// Returns whether the cursor is at the gate by which its step leaves the cell.
    bool isAtGate() const { return step_ < route_.steps.size() && approach_->legs[slot_].next == kNone; }
    Waypoint waypoint() const {
        return slot_ == kNone ? Waypoint{.place = {approach_->cell, approach_->spot.value_or(Vec2{})}}
                              : navigation_.waypointAt(approach_->cell, slot_);
    }

    void advance() {
        if (slot_ == kNone) {
            approach_ = nullptr;
        } else if (!isAtGate()) {
            slot_ = approach_->legs[slot_].next;
        } else {
            const Index gate = route_.steps[step_].gate;
            approach_ = approachOf(navigation_, route_, ++step_);
            if (approach_ != nullptr) {
                const Leg& leg = approach_->legs[navigation_.waypoints().slotOf(gate, approach_->cell)];
                slot_ = leg.next;
                approach_ = std::isfinite(leg.cost_m) ? approach_ : nullptr;
            }
        }
    }

private:
    const NavigationGraph& navigation_;
    const Route& route_;
    Index step_;
    const Approach* approach_;
    ApproachEntry entry_;
    Index slot_ = kNone;
};

/// Whether a cell's floor is wider than its portal, just before it.
bool narrowsAt(const Building& building, const Portal& portal, Index cell) {
    const Vec2 before =
        portal.outOf(cell) * -(0.3 + (cell == portal.left ? portal.left_depth_m : portal.right_depth_m));
    const Vec2 beyond = portal.line.direction() * kBodyRadiusM;
    return contains(building.cells[cell].floor, portal.line.from + before - beyond) ||
           contains(building.cells[cell].floor, portal.line.to + before + beyond);
}

/// Alone, a person makes for the nearest part of their gate, or of the whole of an exit. A crowd uses the whole of any
/// portal, and fans in to a narrowing that is near, as a fluid does at a slit.
Vec2 pointOnPortal(const Building& building, const Waypoint& gate, Index cell, Vec2 from, double spread) {
    const Portal& portal = building.portals[gate.portal];
    constexpr double kFanningM = 4;
    const Segment usable = spread > 0.5 || portal.kind == PortalKind::Exit ? usableLineOf(portal) : gate.gate;
    const Vec2 nearest = nearestOn(usable, from);
    if (usable.span() > kFanningM || distance(nearest, from) > kFanningM || !narrowsAt(building, portal, cell)) {
        return nearest;
    }
    return lerp(nearest,
                usable.middle() + usable.direction() * ((distance(from, usable.from) - distance(from, usable.to)) / 2),
                spread);
}

/// How far, in radians, a line must turn away from a corner to pass it as far off as the walker now is from its
/// walls, or at the edge of their stream if that is nearer. It is positive to the left.
double turnFrom(const Corner& corner, const Segment& line, double stream_m) {
    const Vec2 toward = corner.at - line.from;
    const double ahead_m = dot(toward, line.direction());
    const double aside_m = cross(line.direction(), toward);
    if (ahead_m <= 0 || ahead_m > line.span() + kPastAimM || std::abs(aside_m) >= std::min(stream_m, corner.room_m)) {
        return 0;
    }
    // A little more, because those beside them press inward.
    constexpr double kWidening = 1.12;
    double lane_m = std::min(stream_m, corner.room_m);
    for (const Vec2 wall : corner.walls) {
        lane_m = std::min(lane_m, kWidening * distance(-toward, wall * std::max(0.0, -dot(toward, wall))));
    }

    // They always close in a little, or they would circle in front of a bottleneck.
    const double clearance_m = std::min(lane_m, length(toward) - 0.1);
    const double short_rad = std::asin(clearance_m / length(toward)) - std::asin(std::abs(aside_m) / length(toward));
    constexpr double kMostTurnRad = 0.8;
    return std::clamp(short_rad, 0.0, kMostTurnRad) * (aside_m > 0 ? -1 : 1);
}

/// Turns an aim so that the walker keeps to their lane past the corners on either hand.
Vec2 keptInLane(const NavigationGraph& navigation, const Route& route, const Place& from, Vec2 aim, double stream_m) {
    Range turns_rad{0, 0};
    const Waypoints& waypoints = navigation.waypoints();
    const Vec2 past_aim = aim + unit(aim - from.at) * kPastAimM;
    waypoints.corner_reaches[from.cell].forEachNear({from.at, past_aim}, 0, [&](Index i) {
        const double turn_rad = turnFrom(waypoints.corners[from.cell][i], {from.at, aim}, stream_m);
        turns_rad = {std::min(turns_rad.least, turn_rad), std::max(turns_rad.most, turn_rad)};
    });
    const double turn_rad = turns_rad.least + turns_rad.most;
    if (turn_rad == 0) {
        return aim;
    }
    // The aim must be far enough ahead to last until it is next chosen.
    constexpr double kFurthestM = 4;
    const Vec2 heading = rotated(unit(aim - from.at), turn_rad);
    for (const double ahead_m : {kFurthestM, 0.6}) {
        const Vec2 turned = from.at + heading * ahead_m;
        if (walkStraight(navigation.building(), from, turned, kRouteClearanceM,
                         [&route](Index portal) { return route.passes(portal); })) {
            return turned;
        }
    }
    return aim;
}

/// The point to walk to for the cursor's waypoint, if there is a straight way through the route's own portals.
std::optional<Vec2> targetFor(const Building& building, const Route& route, Index first_step, const RouteCursor& cursor,
                              const Place& from, double spread) {
    const Waypoint waypoint = cursor.waypoint();
    const std::span<const Route::Step> steps =
        std::span(route.steps).subspan(first_step, std::min(cursor.step() + 1, route.steps.size()) - first_step);
    const MayPass may_pass = [&steps](Index portal) {
        return std::ranges::count(steps, portal, &Route::Step::portal) > 0;
    };
    if (cursor.isAtGate()) {
        constexpr double kOvershootM = 0.05;
        const Vec2 onward = building.portals[waypoint.portal].outOf(route.steps[cursor.step()].cell) * kOvershootM;
        for (const Vec2 on_gate :
             {pointOnPortal(building, waypoint, route.steps[cursor.step()].cell, from.at, spread), waypoint.place.at}) {
            if (canWalkTo(building, from, waypoint, on_gate + onward, may_pass)) {
                return on_gate + onward;
            }
        }
    }
    return canWalkTo(building, from, waypoint, waypoint.place.at, may_pass) ? std::optional(waypoint.place.at)
                                                                            : std::nullopt;
}

}  // namespace

Index stepIn(const Building& building, const Route& route, Index step, Index cell) {
    const std::vector<Route::Step>& steps = route.steps;
    const auto last_cell = [&] {
        return steps.empty() ? route.spot->cell : building.portals[steps.back().portal].beyond(steps.back().cell);
    };
    // One stride can cross more than one short piece of a stair, and a jostle can push someone back.
    for (const Index near : {step, step + 1, step - 1, step + 2, step + 3}) {
        if (near <= steps.size() && cell == (near < steps.size() ? steps[near].cell : last_cell())) {
            return near;
        }
    }
    return kNone;
}

std::optional<Aim> aimAlong(const NavigationGraph& navigation, const Route& route, Index step, const Place& from,
                            double stream_m, Index last_slot) {
    constexpr int kLookAhead = 4;
    RouteCursor cursor(navigation, route, step, from, last_slot);
    if (cursor.isDone()) {
        return std::nullopt;
    }
    Aim aim{cursor.waypoint().place.at, cursor.firstCostM(),
            cursor.firstCostM() + (step < route.steps.size() ? route.steps[step].beyond_m : 0), cursor.slot()};

    for (int i = 0; i <= kLookAhead && !cursor.isDone(); ++i, cursor.advance()) {
        // The first waypoint is already known to be reachable in a straight line.
        if (i > 0 || cursor.isAtGate()) {
            const std::optional<Vec2> target =
                targetFor(navigation.building(), route, step, cursor, from, std::min(1.0, stream_m));
            if (!target) {
                break;
            }
            aim.at = *target;
            aim.slot = cursor.step() == step ? cursor.slot() : aim.slot;
            if (cursor.isAtGate() && cursor.step() == step) {
                aim.to_gate_m = costPerMetreIn(navigation.building().cells[from.cell]) * distance(from.at, aim.at);
                aim.to_end_m = aim.to_gate_m + route.steps[step].beyond_m;
            }
        }
    }
    if (stream_m > 2 * kBodyRadiusM) {
        aim.at = keptInLane(navigation, route, from, aim.at, stream_m);
    }
    return aim;
}

std::vector<Vec2> pathInCell(const NavigationGraph& navigation, const Route& route, Index step, const Place& from) {
    const Approach* approach = approachOf(navigation, route, step);
    if (approach == nullptr || approach->cell != from.cell) {
        return {};
    }
    const ApproachEntry entry = navigation.entryTo(*approach, from);
    return std::isfinite(entry.cost_m) ? navigation.pathAcross(*approach, from.at, entry.slot) : std::vector<Vec2>();
}

std::vector<Place> pathAlong(const NavigationGraph& navigation, const Route& route, Index step, const Place& from) {
    std::vector<Place> path{from};
    for (RouteCursor cursor(navigation, route, step, from); !cursor.isDone(); cursor.advance()) {
        path.push_back(cursor.waypoint().place);
    }
    return path;
}

}  // namespace earshot
