#pragma once

#include "core/building/open_doors.h"
#include "core/fire/atmosphere.h"

namespace earshot {

/// Returns whether an event's smell or sound has a path to a head, whatever the distance: in the same room, or along a
/// clear line.
bool eventReaches(const Building& building, const OpenDoors& open, const PlacedEvent& placed, Index room, Vec3 head);

/// One sample point of a SmellGrid.
struct Sensor {
    Vec2 at{};
    /// kNone if the point is beyond a wall, an impassable door or an exit.
    Index cell = kNone;
    double value = 0;
};

/// The grid of smell sensors round an occupant, and its search in 3 × 3 blocks, after Cony et al. A sensor reaches
/// through any door that could be opened, since someone who is searching would look in.
class SmellGrid {
public:
    static constexpr Index kSide = 7;

    /// Samples the smell up to `range_m` either side of `place`. `doors` is indexed by portal.
    SmellGrid(const Building& building, std::span<const DoorState> doors, const OpenDoors& open, const Atmosphere& air,
              Tick tick, const Place& place, double range_m);

    /// Returns the sensors, row by row.
    const std::array<Sensor, kSide * kSide>& sensors() const { return sensors_; }
    /// Returns a place where the smell is stronger than at the centre, if there is one.
    std::optional<Place> lead() const;

private:
    double valueAt(const Place& place) const;
    /// Returns the mean of the reachable sensors in the 3 × 3 block round one.
    double blockAt(Index row, Index column) const;
    /// Returns a place just beyond whichever door or stair end of this cell smells strongest.
    std::optional<Place> leadByDoors() const;

    const Building& building_;
    std::span<const DoorState> doors_;
    const OpenDoors& open_;
    const Atmosphere& air_;
    Tick tick_;
    std::array<Sensor, kSide * kSide> sensors_;
};

}  // namespace earshot
