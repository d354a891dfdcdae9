#pragma once

#include <memory>
#include <mutex>

#include "core/navigation/waypoints.h"

namespace earshot {

/// The first leg of the cheapest way from a waypoint.
struct Leg {
    /// The whole way, in metres of level walking.
    double cost_m = kInfinity;
    /// A slot of the same cell; kNone where the way leaves the cell or goes straight to its spot.
    Index next = kNone;
};

/// The cheapest way across one cell, from each of its waypoints, to a gate or a spot.
struct Approach {
    Index cell = kNone;
    /// By slot.
    std::vector<Leg> legs{};
    std::optional<Vec2> spot{};
};

/// How a place joins an approach.
struct WayIn {
    /// kNone if the spot is in plain reach.
    Index slot = kNone;
    double cost_m = kInfinity;
};

/// The cost of a metre in plan. A flight is longer along its slope, and steps take half as long again.
double effortIn(const Cell& cell);

/// The ways across each cell of a building, which must outlive this. Any thread may use it.
class Ways {
public:
    explicit Ways(const Building& building);

    const Building& building() const { return building_; }
    const Waypoints& waypoints() const { return waypoints_; }
    const Waypoint& waypointAt(Index cell, Index slot) const { return waypoints_.all[waypoints_.by_cell[cell][slot]]; }

    /// Worked out when it is first asked for.
    const Approach& toGate(Index gate, Index cell) const;
    Approach toSpot(const Place& spot) const;
    /// Extends the legs that have a cost to all the waypoints that can reach them.
    void spread(Approach& approach) const;

    /// The cheapest waypoint that can be walked to in a straight line. Its cost is infinite if there is none.
    WayIn wayIn(const Approach& approach, const Place& from) const;
    /// The corners of the way across a cell from a point that joins an approach at `slot`, with both of its ends.
    std::vector<Vec2> pathAcross(const Approach& approach, Vec2 from, Index slot) const;

private:
    struct Kept {
        std::once_flag once;
        Approach approach;
    };
    /// In a straight line, and through no door but their own.
    bool joins(const Waypoint& from, const Waypoint& to) const;

    const Building& building_;
    Waypoints waypoints_;
    /// Two a gate.
    mutable std::vector<Kept> to_gates_;
};

}  // namespace earshot
