#include "tests/benchmarks/detour_hall.h"

#include <utility>

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

namespace earshot::test {
namespace {

constexpr float kCellM = 0.01F;
constexpr auto kRadiusM = static_cast<float>(kBodyRadiusM);

/// Detour has Y up.
std::array<float, 3> toDetour(Vec2 point) {
    return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
}

void check(bool has_worked) {
    if (!has_worked) {
        throw std::runtime_error("Detour refused the hall.");
    }
}

/// One polygon.
void buildFloor(dtNavMesh& mesh, const Box& floor) {
    constexpr std::uint16_t kNoNeighbour = 0x800F;
    const auto across = static_cast<std::uint16_t>(floor.size().x / kCellM);
    const auto along = static_cast<std::uint16_t>(floor.size().y / kCellM);
    const std::array<std::uint16_t, 12> corners{0, 0, 0, 0, 0, along, across, 0, along, across, 0, 0};
    const std::array<std::uint16_t, 8> polygon{0, 1, 2, 3, kNoNeighbour, kNoNeighbour, kNoNeighbour, kNoNeighbour};
    const std::uint16_t flags = 1;
    const std::uint8_t area = 0;
    dtNavMeshCreateParams params{};
    params.verts = corners.data();
    params.vertCount = 4;
    params.polys = polygon.data();
    params.polyFlags = &flags;
    params.polyAreas = &area;
    params.polyCount = 1;
    params.nvp = 4;
    std::ranges::copy(toDetour(floor.low), params.bmin);
    std::ranges::copy(toDetour(floor.high), params.bmax);
    params.bmax[1] = params.walkableHeight = 2;
    params.walkableRadius = params.walkableClimb = kRadiusM;
    params.cs = params.ch = kCellM;
    unsigned char* data = nullptr;
    int size = 0;
    check(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

}  // namespace

struct DetourHall::Parts {
    dtNavMesh mesh;
    dtCrowd crowd;
    /// By agent.
    std::vector<Vec2> exits;
    std::vector<double> first_distances_m;

    double toGoM(Index agent) {
        const dtCrowdAgent& state = *crowd.getAgent(static_cast<int>(agent));
        return distance({state.npos[0], state.npos[2]}, exits[agent]);
    }
};

DetourHall::DetourHall(const World& world) : parts_(std::make_unique<Parts>()) {
    const Building& building = world.building();
    buildFloor(parts_->mesh, building.rooms[0].bounds.grown(-kBodyRadiusM));
    check(parts_->crowd.init(static_cast<int>(world.traits.size()), kRadiusM, &parts_->mesh));
    // The avoidance is the library's default, and the rest is as in its demonstration.
    dtCrowdAgentParams params{};
    params.radius = kRadiusM;
    params.height = 1.8F;
    params.maxAcceleration = 8;
    params.collisionQueryRange = 12 * kRadiusM;
    params.pathOptimizationRange = 30 * kRadiusM;
    params.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    const dtPolyRef floor = parts_->mesh.getPolyRefBase(parts_->mesh.getTileAt(0, 0, 0));
    for (Index i = 0; i < world.traits.size(); ++i) {
        const Vec2 at = world.placement->occupants[i].place.at;
        const Portal& exit = *std::ranges::min_element(
            building.portals, {}, [at](const Portal& portal) { return distanceTo(portal.line, at); });
        parts_->exits.push_back(exit.line.middle() + exit.line.leftNormal() * (2 * kBodyRadiusM));
        params.maxSpeed = static_cast<float>(world.traits[i].speed_mps);
        const int agent = parts_->crowd.addAgent(toDetour(at).data(), &params);
        check(std::cmp_equal(agent, i) &&
              parts_->crowd.requestMoveTarget(agent, floor, toDetour(parts_->exits.back()).data()));
        parts_->first_distances_m.push_back(parts_->toGoM(i));
    }
}

DetourHall::~DetourHall() = default;

void DetourHall::run(double duration_s) {
    for (long step = 0; step < std::lround(10 * duration_s); ++step) {
        parts_->crowd.update(0.1F, nullptr);
        for (Index i = 0; i < parts_->exits.size(); ++i) {
            if (parts_->toGoM(i) < 0.6) {
                parts_->crowd.removeAgent(static_cast<int>(i));
            }
        }
    }
}

double DetourHall::meanHeadwayM() const {
    double total_m = 0;
    for (Index i = 0; i < parts_->exits.size(); ++i) {
        total_m += parts_->first_distances_m[i] - parts_->toGoM(i);
    }
    return total_m / static_cast<double>(parts_->exits.size());
}

}  // namespace earshot::test
