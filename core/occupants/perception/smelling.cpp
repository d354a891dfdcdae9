#include "core/occupants/perception/smelling.h"

#include "core/building/barriers.h"
#include "core/building/walk.h"

namespace earshot {

bool eventReaches(const Building& building, const OpenDoors& open, const PlacedEvent& placed, Index room, Vec3 head) {
    return room == placed.station.room || barriersBetween(building, open, head, placed.station.at + Vec3{0, 0, 1}) == 0;
}

SmellGrid::SmellGrid(const Building& building, std::span<const DoorState> doors, const OpenDoors& open,
                     const Atmosphere& air, Tick tick, const Place& place, double range_m)
    : building_(building), doors_(doors), open_(open), air_(air), tick_(tick) {
    const auto offset_m = [range_m](Index step) { return range_m * (2 * static_cast<double>(step) / (kSide - 1) - 1); };
    const MayPass may_pass = [doors](Index portal) { return !isImpassable(doors[portal]); };
    for (Index i = 0; i < sensors_.size(); ++i) {
        Sensor& sensor = sensors_[i];
        sensor.at = place.at + Vec2{offset_m(i % kSide), offset_m(i / kSide)};
        const std::optional<WalkEnd> end = sensor.at == place.at
                                               ? WalkEnd{place.cell}
                                               : walkStraight(building, place, sensor.at, kWallInsetM, may_pass);
        if (end && end->exit == kNone) {
            sensor.cell = end->cell;
            sensor.value = valueAt({sensor.cell, sensor.at});
        }
    }
}

// An event's smell falls linearly to zero at its radius (equation 5 of Cony et al.). The smell of a fire is put on
// about the same scale.
double SmellGrid::valueAt(const Place& place) const {
    constexpr double kStrongSmell = 100;
    const Vec3 nose = headAt(building_, place);
    const Index room = building_.cells[place.cell].room;
    double value = air_.smellAt(nose, room) / kStrongSmell;
    for (const PlacedEvent& placed : air_.hazards().events) {
        const double apart_m = distance(plan(placed.station.at), place.at);
        if (apart_m < placed.event.smell_radius_m && placed.isOn(tick_) && placed.gives(SenseChannel::Smell) &&
            eventReaches(building_, open_, placed, room, nose)) {
            value = std::max(value, 1 - apart_m / placed.event.smell_radius_m);
        }
    }
    return value;
}

double SmellGrid::blockAt(Index row, Index column) const {
    double sum = 0;
    int count = 0;
    for (Index y = std::max<Index>(row, 1) - 1; y < std::min(row + 2, kSide); ++y) {
        for (Index x = std::max<Index>(column, 1) - 1; x < std::min(column + 2, kSide); ++x) {
            sum += sensors_[y * kSide + x].value;
            count += sensors_[y * kSide + x].cell != kNone ? 1 : 0;
        }
    }
    return sum / count;
}

std::optional<Place> SmellGrid::lead() const {
    const Sensor& own = sensors_[sensors_.size() / 2];
    double best = blockAt(kSide / 2, kSide / 2);
    std::optional<Place> found;
    for (Index i = 0; i < sensors_.size(); ++i) {
        const Sensor& sensor = sensors_[i];
        // A sensor no stronger than their own is passed over, or they would walk to and fro at the source.
        if (sensor.cell == kNone || sensor.value <= own.value || blockAt(i / kSide, i % kSide) <= best) {
            continue;
        }
        if (const std::optional<Place> clear = movedClearOfWalls(building_, {sensor.cell, sensor.at})) {
            best = blockAt(i / kSide, i % kSide);
            found = clear;
        }
    }
    return found ? found : leadByDoors();
}

std::optional<Place> SmellGrid::leadByDoors() const {
    constexpr double kStepInM = 0.6;
    const Sensor& own = sensors_[sensors_.size() / 2];
    double best = own.value;
    std::optional<Place> found;
    for (const Index p : building_.cells[own.cell].portals) {
        const Portal& portal = building_.portals[p];
        if (portal.kind == PortalKind::Exit || isImpassable(doors_[p])) {
            continue;
        }
        const Place beyond{portal.beyond(own.cell), portal.line.middle() + portal.outOf(own.cell) * kStepInM};
        if (contains(building_.cells[beyond.cell].floor, beyond.at) && valueAt(beyond) > best) {
            best = valueAt(beyond);
            found = movedClearOfWalls(building_, beyond);
        }
    }
    return found;
}

}  // namespace earshot
