#include "core/navigation/outdoors.h"

#include "core/building/walk.h"
#include "core/geometry/shape.h"

namespace earshot {
namespace {

/// Where no ground is drawn, it extends this far round the building and the safe zones.
constexpr double kSurroundM = 6;
constexpr double kOutsideWallM = 0.25;

Vec2 centroidOfTriangle(const Triangle& triangle) {
    return (triangle[0] + triangle[1] + triangle[2]) / 3;
}

}  // namespace

Outdoors::Outdoors(const OutdoorsInput& input, Problems& problems) : by_portal_(input.building->portals.size()) {
    const Building& building = *input.building;
    std::vector<Footprint> zones;
    zones.reserve(input.safe_zones.size());
    for (const SafeZone& zone : input.safe_zones) {
        zones.push_back(footprintIn(zone, building, problems));
    }
    for (Index storey = 0; storey < building.storeys.size(); ++storey) {
        addStorey(input, storey, zones, problems);
    }
    navigation_ = std::make_unique<const NavigationGraph>(ground_);
    for (Index i = 0; i < zones.size(); ++i) {
        if (zones[i].isValid()) {
            addZone(i, zones[i], subjectOf(input.safe_zones[i]), problems);
        }
    }
    if (!zones_.empty()) {
        approachZones();
        joinExits(building, problems);
    }
}

Outdoors::Outdoors(const Outdoors& bare, std::span<const Footprint> obstructions)
    : ground_(withObstructions(bare.ground_, obstructions)),
      navigation_(std::make_unique<const NavigationGraph>(ground_)),
      zones_(bare.zones_),
      middles_(bare.middles_),
      by_portal_(bare.by_portal_) {
    for (Index zone = 0; zone < zones_.size(); ++zone) {
        middles_[zone] = clearMiddleOf(zone);
    }
    approachZones();
    for (Leaving& leaving : by_portal_) {
        if (leaving.route) {
            leaving = wayFrom(nearestUnobstructedPlace(ground_, leaving.from).value_or(leaving.from));
        }
    }
}

void Outdoors::addStorey(const OutdoorsInput& input, Index storey, const std::vector<Footprint>& zones,
                         Problems& problems) {
    const Building& building = *input.building;
    std::vector<Ring> open;
    for (const OutdoorGround& drawn_ground : input.grounds) {
        if (findStorey(building.storeys, drawn_ground.storey) == storey) {
            open.push_back(footprintIn(drawn_ground, building, problems).area.outline);
        }
    }
    std::erase(open, Ring());
    const bool is_drawn = !open.empty();
    Box around = building.bounds;
    for (const Footprint& zone : zones) {
        if (zone.storey == storey) {
            open.push_back(zone.area.outline);
            around.add(zone.bounds.low);
            around.add(zone.bounds.high);
        }
    }
    if (open.empty()) {
        return;
    }
    if (!is_drawn) {
        open = {ringOf(around.grown(kSurroundM))};
    }
    std::vector<Shape> solid{Shape(building.storeys[storey].envelope).offset(kOutsideWallM)};
    for (const Obstacle& obstacle : input.obstacles) {
        // Faults in the obstacles have already been reported with the building.
        Problems again;
        if (const Footprint footprint = footprintIn(obstacle, building, again); footprint.storey == storey) {
            solid.emplace_back(footprint.area);
        }
    }
    for (const Cell& cell : building.cells) {
        if (cell.flight && cell.storey == storey) {
            solid.push_back(Shape::repaired(cell.floor.outline));
        }
    }
    for (const Polygon& floor : Shape::unionOf(open).minus(Shape::unionOf(solid)).polygons()) {
        ground_.cells.push_back({.storey = storey,
                                 .floor = floor,
                                 .bounds = boundsOf(floor.outline),
                                 .floor_z_m = building.storeys[storey].elevation_m,
                                 .walls = SegmentIndex(edgesOf(floor))});
    }
}

void Outdoors::addZone(Index scene_index, const Footprint& footprint, const Subject& subject, Problems& problems) {
    const Index before = zones_.size();
    for (Index c = 0; c < ground_.cells.size(); ++c) {
        Zone zone{scene_index, footprint};
        if (ground_.cells[c].storey == footprint.storey) {
            zone.triangles =
                Shape(footprint.area).within(Shape(ground_.cells[c].floor)).offset(-1.5 * kBodyRadiusM).triangles();
        }
        if (zone.triangles.empty()) {
            continue;
        }
        const Vec2 centre = footprint.bounds.centre();
        const Triangle largest =
            std::ranges::max(zone.triangles, {}, [](const Triangle& one) { return signedArea(one); });
        const bool is_clear = contains(footprint.area, centre) && contains(ground_.cells[c].floor, centre) &&
                              ground_.cells[c].walls.clearance(centre, kWallReachM) > 1.5 * kBodyRadiusM;
        middles_.push_back({c, is_clear ? centre : centroidOfTriangle(largest)});
        zones_.push_back(std::move(zone));
    }
    if (zones_.size() == before) {
        problems.error(subject, "It has no room for a person outdoors. A safe zone lies outside the building.");
    }
}

Place Outdoors::clearMiddleOf(Index zone) const {
    Ring tried{middles_[zone].at};
    std::ranges::transform(zones_[zone].triangles, std::back_inserter(tried), centroidOfTriangle);
    for (const Vec2 at : tried) {
        const std::optional<Place> clear = nearestUnobstructedPlace(ground_, {middles_[zone].cell, at});
        if (clear && contains(zones_[zone].footprint.area, clear->at)) {
            return *clear;
        }
    }
    return middles_[zone];
}

void Outdoors::approachZones() {
    approaches_.reserve(middles_.size());
    for (const Place& middle : middles_) {
        approaches_.push_back(std::make_shared<const Approach>(navigation_->toSpot(middle)));
    }
}

void Outdoors::joinExits(const Building& building, Problems& problems) {
    for (Index p = 0; p < building.portals.size(); ++p) {
        const Portal& exit = building.portals[p];
        if (exit.kind != PortalKind::Exit) {
            continue;
        }
        const std::optional<Place> floor =
            locate(ground_, exit.storey, exit.line.middle() + exit.outOf(exit.left) * kApronM);
        const std::optional<Place> start = floor ? movedClearOfWalls(ground_, *floor) : std::nullopt;
        if (const Leaving leaving = start ? wayFrom(*start) : Leaving{}; leaving.route) {
            by_portal_[p] = leaving;
        } else {
            problems.warn({"door", exit.id},
                          "No ground of its storey leads from it to a safe zone, so its people stop outside it.");
        }
    }
}

Outdoors::Leaving Outdoors::wayFrom(const Place& place) const {
    const std::shared_ptr<const Route> route = findRoute(*navigation_, place, {.spots = approaches_});
    if (!route) {
        return {place};
    }
    return {place, static_cast<Index>(std::ranges::find(approaches_, route->spot) - approaches_.begin()), route};
}

bool Outdoors::liesUnder(const Footprint& footprint) const {
    return std::ranges::any_of(ground_.cells, [&footprint](const Cell& cell) {
        return cell.storey == footprint.storey && Shape(footprint.area).within(Shape(cell.floor)).area() > 0;
    });
}

Index Outdoors::zoneAt(const Place& place) const {
    for (Index zone = 0; zone < zones_.size(); ++zone) {
        if (middles_[zone].cell == place.cell &&
            zones_[zone].footprint.holds(ground_.cells[place.cell].storey, place.at)) {
            return zone;
        }
    }
    return kNone;
}

}  // namespace earshot
