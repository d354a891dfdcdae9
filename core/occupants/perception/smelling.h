#pragma once

#include "core/building/open_doors.h"
#include "core/fire/atmosphere.h"

namespace earshot {

/// Whether a placed event's smell or sound gets to a head, at any distance: in its room, or along a clear line.
bool isOpenTo(const Building& building, const OpenDoors& open, const PlacedEvent& placed, Index room, Vec3 head);

/// One of a person's smell sensors.
struct Sensor {
    Vec2 at{};
    /// kNone if it is beyond a wall, a barred door or an exit.
    Index cell = kNone;
    double value = 0;
};

/// The paper's grid of sensors around a person, and its search of 3 × 3 blocks. A sensor reaches through a door that
/// could be opened, as someone who is searching would look in.
class SmellGrid {
public:
    static constexpr Index kSide = 7;

    /// `doors` is by portal.
    SmellGrid(const Building& building, std::span<const DoorState> doors, const OpenDoors& open, const Atmosphere& air,
              Tick tick, const Place& place, double range_m);

    /// Row by row.
    const std::array<Sensor, kSide * kSide>& sensors() const { return sensors_; }
    /// Where the smell is stronger than here, if anywhere.
    std::optional<Place> lead() const;

private:
    double valueAt(const Place& place) const;
    /// The mean of the sensors that work, in the block around one.
    double blockAt(Index row, Index column) const;
    /// Just beyond the door or stair end of this floor that smells most.
    std::optional<Place> leadByDoors() const;

    const Building& building_;
    std::span<const DoorState> doors_;
    const OpenDoors& open_;
    const Atmosphere& air_;
    Tick tick_;
    std::array<Sensor, kSide * kSide> sensors_;
};

}  // namespace earshot
