#include "core/fire/zones/control_volumes.h"

#include <map>
#include <numeric>

#include "core/fire/zones/plan_partition.h"

namespace earshot {
namespace {

/// A lintel or a step in the ceiling that is shallower than this does not divide a space. It is an assumption.
constexpr double kLeastLintelM = 0.1;
/// A smaller control volume, such as a sliver of a stair in a wall, is given this area, or it would need tiny steps.
constexpr double kLeastVolumeAreaM2 = 1;

/// Air spaces that no lintel separates, with the floor of the openings between them.
struct JoinedSpace {
    std::vector<Index> spaces{};
    std::vector<Ring> thresholds{};
};

std::map<Index, JoinedSpace> joinedSpaces(const Building& building, const SmokeGrid& grid,
                                          std::vector<bool>& is_within_space) {
    const std::vector<AirSpace>& spaces = grid.spaces();
    std::vector<Index> leaders(spaces.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto room_of = [&building](Index cell) { return cell == kNone ? kNone : building.cells[cell].room; };
    for (Index p = 0; p < building.portals.size(); ++p) {
        const Portal& portal = building.portals[p];
        const Index left = room_of(portal.left);
        const Index right = room_of(portal.right);
        if (portal.kind != PortalKind::Door || portal.has_leaf || left == kNone || right == kNone) {
            continue;
        }
        const auto [low_m, high_m] = std::minmax(spaces[left].z_m.most, spaces[right].z_m.most);
        if (high_m - std::min(low_m, portal.floor_z_m + portal.height_m) < kLeastLintelM &&
            std::abs(spaces[left].z_m.least - spaces[right].z_m.least) < kLeastLintelM) {
            is_within_space[p] = true;
            std::ranges::replace(leaders, Index{leaders[right]}, Index{leaders[left]});
        }
    }
    std::map<Index, JoinedSpace> joined;
    for (Index space = 0; space < spaces.size(); ++space) {
        joined[leaders[space]].spaces.push_back(space);
    }
    for (Index p = 0; p < building.portals.size(); ++p) {
        if (const Portal& portal = building.portals[p]; is_within_space[p]) {
            joined[leaders[room_of(portal.left)]].thresholds.push_back(
                strip(portal.line, -portal.right_depth_m - 2 * kWallInsetM, portal.left_depth_m + 2 * kWallInsetM));
        }
    }
    return joined;
}

/// The part that holds a point, or else the nearest.
Index partAt(const ZonePartition& partition, Vec2 at) {
    std::pair<double, Index> nearest{kInfinity, 0};
    for (Index part = 0; part < partition.parts.size(); ++part) {
        if (partition.parts.size() == 1 || contains(partition.parts[part], at)) {
            return part;
        }
    }
    for (Index part = 0; part < partition.parts.size(); ++part) {
        for (const Segment& edge : edgesOf(partition.parts[part])) {
            nearest = std::min(nearest, {distanceTo(edge, at), part});
        }
    }
    return nearest.second;
}

void addVolumes(const JoinedSpace& joined, ControlVolumes& volumes) {
    const SmokeGrid& grid = *volumes.grid;
    std::vector<Shape> shapes{Shape::unionOf(joined.thresholds)};
    std::vector<Index> tiles;
    std::vector<Vec2> centres;
    for (const Index space : joined.spaces) {
        shapes.emplace_back(grid.spaces()[space].air);
        for (Index tile = grid.tiling(space).first(); tile < grid.tiling(space).end(); ++tile) {
            tiles.push_back(tile);
            centres.push_back(grid.tiles()[tile].centre);
        }
    }
    const Shape air = Shape::unionOf(shapes);
    ZonePartition partition = partitionAtConstrictions(air, centres);
    partition.parts.resize(std::max<Index>(partition.parts.size(), 1));
    std::vector<Index> volume_of_part(partition.parts.size(), kNone);
    for (const Index tile : tiles) {
        const Tile& shape = grid.tiles()[tile];
        const Index part = partAt(partition, shape.centre);
        if (volume_of_part[part] == kNone) {
            volume_of_part[part] = volumes.all.size();
            ControlVolume& added = volumes.all.emplace_back(ControlVolume{
                .z_m = shape.z_m,
                .area_m2 = std::max(kLeastVolumeAreaM2, partition.parts.size() == 1
                                                            ? air.area()
                                                            : air.within(Shape(partition.parts[part])).area()),
                .edges = SegmentIndex(edgesOf(partition.parts[part]))});
            for (const Segment& edge : added.edges.segments()) {
                added.perimeter_m += edge.span();
            }
        }
        ControlVolume& volume = volumes.all[volume_of_part[part]];
        volumes.of_tile[tile] = {volume_of_part[part], volume.tiles.size()};
        volume.tiles.push_back(tile);
        volume.z_m = {std::min(volume.z_m.least, shape.z_m.least), std::min(volume.z_m.most, shape.z_m.most)};
        volume.bounds.add(shape.bounds.low);
        volume.bounds.add(shape.bounds.high);
    }
    for (const auto& [parts, width_m, at] : partition.mouths) {
        const VolumeMouth& mouth =
            volumes.mouths.emplace_back(VolumeMouth{{volume_of_part[parts[0]], volume_of_part[parts[1]]}, width_m, at});
        for (const Index volume : mouth.volumes) {
            volumes.all[volume].perimeter_m = std::max(1.0, volumes.all[volume].perimeter_m - width_m);
        }
    }
}

}  // namespace

Index ControlVolumes::tileNear(Index volume, Vec2 at) const {
    return std::ranges::min(all[volume].tiles, {},
                            [&](Index tile) { return distance(grid->tiles()[tile].centre, at); });
}

ControlVolumes bake(const ControlVolumesInput& input, Problems& /*problems*/) {
    const SmokeGrid& grid = *input.grid;
    const Index tiles = grid.tiles().size();
    ControlVolumes volumes{.grid = input.grid,
                           .of_tile = std::vector<TileSlot>(tiles),
                           .neighbours = std::vector<std::vector<Index>>(tiles),
                           .voids = std::vector<FloorLink>(tiles),
                           .is_within_space = std::vector<bool>(input.building->portals.size())};
    for (const auto& [leader, joined] : joinedSpaces(*input.building, grid, volumes.is_within_space)) {
        addVolumes(joined, volumes);
    }
    const auto join = [&volumes](Index tile, Index other) {
        if (volumes.of_tile[tile].volume == volumes.of_tile[other].volume) {
            volumes.neighbours[tile].push_back(other);
        }
    };
    for (Index tile = 0; tile < tiles; ++tile) {
        std::ranges::for_each(grid.neighbours(tile), [&](Index other) { join(tile, other); });
    }
    for (const WallLink& link : grid.wallLinks()) {
        if (link.portal != kNone && volumes.is_within_space[link.portal]) {
            join(link.first, link.second);
            join(link.second, link.first);
        }
    }
    for (const FloorLink& link : grid.floorLinks()) {
        volumes.all[volumes.of_tile[link.lower].volume].open_ceiling_m2 += link.area_m2;
        volumes.all[volumes.of_tile[link.upper].volume].open_floor_m2 += link.area_m2;
        if (FloorLink& over = volumes.voids[link.lower]; !link.is_stair) {
            over = {link.lower, link.upper, over.area_m2 + link.area_m2};
        }
    }
    return volumes;
}

}  // namespace earshot
