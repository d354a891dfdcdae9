#include "core/occupants/movement/forces.h"

#include <algorithm>
#include <cmath>

#include "core/occupants/movement/tuning.h"

namespace earshot {
namespace {

static_assert(kBodyWidthM == static_cast<float>(2 * kBodyRadiusM));

/// Returns how near a wall must be to push someone of this half width.
double wallForceReachM(double half_width_m) {
    return std::min(half_width_m + 4 * kWallRangeM, kWallReachM);
}

/// Returns the push of the nearest wall on each side alone, so that it does not depend on how finely a wall is drawn.
/// It deflects, and never brakes. No wall is nearer than what it leaves in `clearance_m`.
Vec2 forceFromWalls(const SegmentIndex& walls, Vec2 at, Vec2 direction, double half_width_m, double& clearance_m) {
    // Wide equipment can overlap a wall, where an unbounded push would throw it about.
    constexpr double kGreatestExponent = 0.5;
    const double reach_m = wallForceReachM(half_width_m);
    struct Nearest {
        Quad squared_m2 = broadcast(std::numeric_limits<float>::max());
        Quad x{};
        Quad y{};
    };
    std::array<Nearest, 2> sides;
    walls.forEachOffsetNear(at, reach_m, [&](Quad x, Quad y) {
        const Quad squared_m2 = x * x + y * y;
        const QuadMask is_left = toFloat(direction.x) * y - toFloat(direction.y) * x > 0;
        const auto keep = [&](Nearest& side, QuadMask is_on_side) {
            const QuadMask is_nearer = is_on_side & (squared_m2 < side.squared_m2);
            side = {is_nearer ? squared_m2 : side.squared_m2, is_nearer ? x : side.x, is_nearer ? y : side.y};
        };
        keep(sides[0], ~is_left);
        keep(sides[1], is_left);
    });
    Vec2 force;
    clearance_m = reach_m;
    for (const Nearest& side : sides) {
        const float squared_m2 = leastOf(side.squared_m2);
        if (squared_m2 < reach_m * reach_m) {
            const int lane = std::countr_zero(bitsOf(side.squared_m2 == squared_m2));
            const float apart_m = std::max(std::sqrt(squared_m2), 1e-6F);
            clearance_m = std::min<double>(clearance_m, apart_m);
            force += Vec2{side.x[lane], side.y[lane]} *
                     (kWallRepulsionMps2 / apart_m *
                      std::exp(toFloat(std::min((half_width_m - apart_m) * (1 / kWallRangeM), kGreatestExponent))));
        }
    }
    return force - direction * std::min(0.0, dot(force, direction));
}

ForceInputs forceInputsOf(const Building& building, const Body& body, const Course& course, double& wall_clearance_m) {
    const Gait& gait = course.gait;
    ForceInputs inputs{
        {static_cast<float>(course.free_speed_mps), gait.top_speed_mps, gait.crowd_speed_mps, body.crowding_per_m2},
        {gait.personal_space_m, gait.avoiding_m, gait.time_gap_s, static_cast<float>(body.blocked_s)},
        {gait.leader_pull_x_mps2, gait.leader_pull_y_mps2, gait.goal_pull_mps2, 1}};
    if (body.clear_radius_m < wallForceReachM(gait.half_width_m) && course.isWalking() && body.isInside()) {
        const Vec2 push_mps2 = forceFromWalls(building.cells[body.place.cell].walls, body.place.at, course.direction,
                                              gait.half_width_m, wall_clearance_m);
        inputs.pulls += Quad{static_cast<float>(push_mps2.x), static_cast<float>(push_mps2.y), 0, 0};
    }
    return inputs;
}

/// Someone who is seated or asleep never steps aside. A walker who is wedged between them and a wall slides to and fro,
/// and so counts as blocked for as long as they touch or, beside a wall, repel each other. After some seconds they
/// squeeze by.
bool touchesSomeoneImmobile(const People& people, const Neighbourhood& neighbourhood, Index person) {
    constexpr float kTouchingGapM = 0.15F;
    const bool is_by_wall = people.bodies[person].clear_radius_m < wallForceReachM(kBodyRadiusM);
    const float reach_m = kBodyWidthM + (is_by_wall ? people.courses[person].gait.personal_space_m : kTouchingGapM);
    const Neighbours& list = neighbourhood.lists()[person];
    return std::ranges::any_of(std::span(list.index).first(list.count), [&](std::uint32_t other) {
        const Mover& mover = neighbourhood.movers()[other];
        const Quad apart = mover.motion - neighbourhood.movers()[person].motion;
        return mover.course[3] == 0 && apart[0] * apart[0] + apart[1] * apart[1] < reach_m * reach_m &&
               people.courses[other].is_immobile;
    });
}

}  // namespace

std::array<VelocityProposal, kPacketSize> proposeVelocities(const Building& building, const People& people,
                                                            const Neighbourhood& neighbourhood, Index first,
                                                            double step_s, Kernel kernel) {
    PacketWork work;
    work.movers = neighbourhood.movers().data();
    work.lists = neighbourhood.lists().data();
    work.first = static_cast<std::uint32_t>(first);
    work.step_s = static_cast<float>(step_s);
    std::array<bool, kPacketSize> is_wedged{};
    std::array<double, kPacketSize> wall_clearances_m{};
    for (Index lane = 0; lane < kPacketSize; ++lane) {
        constexpr double kSqueezingAfterS = 3;
        const Index person = std::min(first + lane, people.size() - 1);
        const Body& body = people.bodies[person];
        work.force_inputs[lane] = forceInputsOf(building, body, people.courses[person], wall_clearances_m[lane]);
        is_wedged[lane] = body.blocked_s > 0 && people.courses[person].isWalking() &&
                          touchesSomeoneImmobile(people, neighbourhood, person);
        if (is_wedged[lane] && body.blocked_s > kSqueezingAfterS) {
            work.force_inputs[lane].pulls[3] = 0;
        }
        if (!people.feelings.empty()) {
            const Feeling& feeling = people.feelings[person];
            work.force_inputs[lane].speeds *= Quad{feeling.speed_factor, feeling.speed_factor, feeling.speed_factor, 1};
            work.force_inputs[lane].pulls += Quad{feeling.pull_x_mps2, feeling.pull_y_mps2, 0, 0};
        }
    }
    (kernel == Kernel::Wide ? applyWideForces : applyPlainForces)(work);
    std::array<VelocityProposal, kPacketSize> proposals;
    for (Index lane = 0; lane < kPacketSize; ++lane) {
        const Quad result = work.results[lane];
        proposals[lane] = {
            {result[0], result[1]}, result[2] != 0 || is_wedged[lane], result[3], toFloat(wall_clearances_m[lane])};
    }
    return proposals;
}

}  // namespace earshot
