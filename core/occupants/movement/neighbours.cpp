#include "core/occupants/movement/neighbours.h"

#include <bit>
#include <numeric>
#include <utility>

#include "core/geometry/nearby_lines.h"
#include "core/occupants/movement/tuning.h"

namespace earshot {
namespace {

constexpr float kGridCellM = 1;
constexpr float kLayerM = 3;
constexpr float kGreatestRiseM = 1.2F;
constexpr std::uint32_t kOutside = 0xFFFFFFFF;

/// The offset keeps every number positive, so that dropping its fraction rounds down.
std::int32_t gridCellAt(float along_m) {
    return static_cast<std::int32_t>(along_m / kGridCellM + 32768);
}
/// Layers are centred on the usual storey height, so that most searches read one.
std::int32_t layerAt(float z_m) {
    return static_cast<std::int32_t>(z_m / kLayerM + 1024.5F);
}

bool shareFloor(const Building& building, std::span<const DoorState> doors, const Body& body, const Body& other) {
    if (!body.isInside()) {
        return other.exit == body.exit || (body.is_on_outdoor_ground && other.is_on_outdoor_ground);
    }
    const std::optional<WalkEnd> end = walkStraight(building, body.place, other.place.at, 0,
                                                    [&doors](Index portal) { return !isImpassable(doors[portal]); });
    return end && end->cell == other.place.cell && end->exit == other.exit;
}

/// Whether a line goes from a cell of a stair straight into the next piece of it, which is convex and so hides nobody.
bool entersNextFlight(const Building& building, Index from, Index to, const Segment& line) {
    const Cell& cell = building.cells[from];
    if (!cell.flight || !building.cells[to].flight) {
        return false;
    }
    return std::ranges::any_of(cell.portals, [&](Index p) {
        const Portal& portal = building.portals[p];
        return portal.beyond(from) == to && !portal.isInWall() && crossing(line, portal.line);
    });
}

/// The walls and the portals around one person, which decide most lines to their neighbours without a walk.
class FloorAround {
public:
    void gather(const Building& building, const Place& place, double reach_m) {
        place_ = place;
        walls_.gather(building.cells[place.cell].walls, place.at, reach_m);
        portals_.gather(building.cells[place.cell].portal_lines, place.at, reach_m);
    }

    /// Gives nothing if the line to someone must be followed into the next cell to tell.
    std::optional<bool> sharesFloorWith(const Building& building, std::uint32_t floor, Vec2 at) const {
        const Vec2 step = at - place_.at;
        const float wall = walls_.firstCrossing(toFloat(step.x), toFloat(step.y));
        if (portals_.firstCrossing(toFloat(step.x), toFloat(step.y)) > std::min(wall, 1.0F) + 1e-3F) {
            return wall > 1 && floor == place_.cell;
        }
        const bool is_sure =
            wall > 1 && floor != kOutside && entersNextFlight(building, place_.cell, floor, {place_.at, at});
        return is_sure ? std::optional(true) : std::nullopt;
    }

private:
    Place place_;
    NearbyLines walls_;
    NearbyLines portals_;
};

void measureOpenFloor(const Cell& cell, Body& body) {
    constexpr double kEnoughM = 4;
    constexpr double kFurthestM = 12;
    if (body.clear_radius_m >= kEnoughM) {
        return;
    }
    // A wall that was near a moment ago is most likely still so, and a short search is quicker.
    for (const double reach_m : {std::max(0.0, body.clear_radius_m) + 1, kFurthestM}) {
        body.clear_radius_m =
            cell.portal_lines.roughClearance(body.place.at, cell.walls.roughClearance(body.place.at, reach_m));
        if (body.clear_radius_m < reach_m) {
            return;
        }
    }
}

/// In a queue, a neighbour takes more than a second to pass out of sight, so only every fourth search checks.
bool keepsKnownNeighbours(const Body& body, Index search) {
    return body.is_queuing && body.isInside() && search % 4 != 1;
}

}  // namespace

Neighbourhood::Neighbourhood(Index people)
    : movers_((people + kPacketSize) / kPacketSize * kPacketSize),
      lists_(movers_.size() + kPacketSize),
      side_(std::max(32U, std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(static_cast<double>(people)))))),
      entries_(people),
      starts_(Index{side_} * side_ + 2) {
    for (Neighbours& list : lists_) {
        list.index.fill(static_cast<std::uint32_t>(people));
    }
}

std::uint32_t Neighbourhood::rowOf(std::int32_t y, std::int32_t layer) const {
    // Two layers are further apart than any search is tall, so no row is read twice.
    constexpr std::int32_t kRowsPerLayer = 13;
    return (static_cast<std::uint32_t>(y + layer * kRowsPerLayer) & (side_ - 1)) * side_;
}

void Neighbourhood::show(const Building& building, Index person, Body& body, const Course& course, bool will_search) {
    const bool is_walking = course.isWalking();
    const Mover mover{
        {toFloat(body.place.at.x), toFloat(body.place.at.y), toFloat(body.velocity_mps.x),
         toFloat(body.velocity_mps.y)},
        {toFloat(course.direction.x), toFloat(course.direction.y),
         toFloat(is_walking ? course.to_go_m - course.gait.precedence_m : kInfinity), is_walking ? 1.0F : 0.0F}};
    movers_[person] = body.isInTheWay() ? mover : Mover{};
    if (!will_search) {
        return;
    }
    Entry& entry = entries_[person];
    if (!body.isInTheWay()) {
        entry.bucket = (side_ * side_) & 0x3FFFFFFFU;
        return;
    }
    const bool is_active = is_walking || body.isMoving();
    const bool keeps_list =
        isInLongQueue(body) && body.isInside() && lists_[person].count > 0 && (person + searches_) % 2 == 0;
    if (is_active && body.isInside() && !keeps_list) {
        measureOpenFloor(building.cells[body.place.cell], body);
    }
    // The search reaches beyond where avoidance starts, by as far as two people can close in before the next search.
    constexpr float kMarginM = 0.3F;
    entry = {.x_m = mover.motion[0],
             .y_m = mover.motion[1],
             .z_m = toFloat(body.z_m),
             .clear_radius_m = toFloat(std::max(body.clear_radius_m, 0.9 * kBodyRadiusM)),
             .reach_m = toFloat(2 * kBodyRadiusM) + std::max(1.0F, course.gait.avoiding_m) + kMarginM,
             .person = static_cast<std::uint32_t>(person),
             .floor = body.isInside() ? static_cast<std::uint32_t>(body.place.cell) : kOutside,
             .bucket = (rowOf(gridCellAt(mover.motion[1]), layerAt(toFloat(body.z_m))) +
                        (static_cast<std::uint32_t>(gridCellAt(mover.motion[0])) & (side_ - 1))) &
                       0x3FFFFFFFU,
             .is_active = is_active ? 1U : 0U,
             .keeps_list = keeps_list ? 1U : 0U};
}

// A counting sort. The last bucket holds those who have gone.
void Neighbourhood::sortIntoBuckets() {
    std::ranges::fill(starts_, 0);
    for (const Entry& entry : entries_) {
        ++starts_[entry.bucket];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(entries_.size());
    for (Index i = entries_.size(); i-- > 0;) {
        sorted_[--starts_[entries_[i].bucket]] = entries_[i];
    }
}

std::uint32_t Neighbourhood::collect(const Entry& own, float reach_m, std::vector<Candidate>& found) const {
    std::uint32_t count = 0;
    const auto scan = [&](std::uint32_t first_bucket, std::uint32_t end_bucket) {
        const std::uint32_t begin = starts_[first_bucket];
        const std::uint32_t end = starts_[end_bucket];
        if (found.size() < count + end - begin) {
            found.resize(Index{2} * (count + end - begin));
        }
        // Copies, which the compiler need not read again after each write.
        const Entry self = own;
        std::uint32_t filled = count;
        for (std::uint32_t i = begin; i < end; ++i) {
            const Entry other = sorted_[i];
            const float across_m = other.x_m - self.x_m;
            const float up_m = other.y_m - self.y_m;
            const float squared_m2 = across_m * across_m + up_m * up_m;
            // The test is too unpredictable to branch on.
            found[filled] = {squared_m2, i};
            filled += static_cast<std::uint32_t>(squared_m2 <= reach_m * reach_m) &
                      static_cast<std::uint32_t>(std::abs(other.z_m - self.z_m) <= kGreatestRiseM) &
                      static_cast<std::uint32_t>(other.person != self.person);
        }
        count = filled;
    };
    const std::uint32_t left = static_cast<std::uint32_t>(gridCellAt(own.x_m - reach_m)) & (side_ - 1);
    const std::uint32_t right = static_cast<std::uint32_t>(gridCellAt(own.x_m + reach_m)) & (side_ - 1);
    for (std::int32_t layer = layerAt(own.z_m - kGreatestRiseM); layer <= layerAt(own.z_m + kGreatestRiseM); ++layer) {
        for (std::int32_t y = gridCellAt(own.y_m - reach_m); y <= gridCellAt(own.y_m + reach_m); ++y) {
            const std::uint32_t row = rowOf(y, layer);
            scan(row + left, row + (left <= right ? right + 1 : side_));
            if (left > right) {
                scan(row, row + right + 1);
            }
        }
    }
    return count;
}

void Neighbourhood::find(const Building& building, std::span<const DoorState> doors, const People& people,
                         const Entry& own) {
    thread_local std::vector<Candidate> candidates;
    std::vector<Candidate>& found = candidates;
    Neighbours& list = lists_[own.person];

    float reach_m = std::min(own.reach_m, list.reach_m);
    std::uint32_t count = collect(own, reach_m, found);
    const auto keep_if = [&](const auto& is_kept) {
        const std::uint32_t before = std::exchange(count, 0);
        for (std::uint32_t i = 0; i < before; ++i) {
            const Candidate candidate = found[i];
            found[count] = candidate;
            count += is_kept(candidate) ? 1U : 0U;
        }
    };
    // Someone who stands among others who stand has nothing to react to.
    if (own.is_active == 0 && std::none_of(found.begin(), found.begin() + count,
                                           [this](Candidate other) { return sorted_[other.entry].is_active != 0; })) {
        count = 0;
    }
    if (count > 0 && (own.clear_radius_m <= reach_m || own.floor == kOutside)) {
        thread_local FloorAround around;
        const Body& body = people.bodies[own.person];
        if (own.floor != kOutside) {
            around.gather(building, {own.floor, {own.x_m, own.y_m}}, reach_m);
        }
        const bool keeps_known = keepsKnownNeighbours(body, own.person + searches_);
        keep_if([&](Candidate candidate) {
            const Entry& other = sorted_[candidate.entry];
            // No wall can lie between two people whose open floors meet.
            const float clear_radius_m = own.clear_radius_m + other.clear_radius_m;
            const bool is_in_open = other.floor == own.floor && own.floor != kOutside &&
                                    candidate.squared_m2 < clear_radius_m * clear_radius_m;
            if (is_in_open || (keeps_known && std::ranges::count(list.index, other.person) > 0)) {
                return true;
            }
            const std::optional<bool> is_shared =
                own.floor != kOutside ? around.sharesFloorWith(building, other.floor, {other.x_m, other.y_m})
                                      : std::nullopt;
            return is_shared ? *is_shared : shareFloor(building, doors, body, people.bodies[other.person]);
        });
    }
    while (count > Neighbours::kMost) {
        reach_m *= std::min(0.97F, std::sqrt(static_cast<float>(Neighbours::kMost + 1) / static_cast<float>(count)));
        keep_if([reach_m](Candidate candidate) { return candidate.squared_m2 < reach_m * reach_m; });
    }
    list.index.fill(static_cast<std::uint32_t>(entries_.size()));
    std::transform(found.begin(), found.begin() + count, list.index.begin(),
                   [this](Candidate candidate) { return sorted_[candidate.entry].person; });
    list.count = count;
    list.reach_m = 1.1F * reach_m + 0.1F;
}

void Neighbourhood::findAll(const Building& building, std::span<const DoorState> doors, const People& people,
                            const Threads& threads) {
    sortIntoBuckets();
    threads.forEach(starts_[Index{side_} * side_], [&](Index i) {
        // Lists are kept by person, and so lie anywhere in memory.
        constexpr Index kAhead = 4;
        __builtin_prefetch(&lists_[sorted_[std::min(i + kAhead, sorted_.size() - 1)].person], 1);
        if (sorted_[i].keeps_list == 0) {
            find(building, doors, people, sorted_[i]);
        }
    });
    ++searches_;
}

}  // namespace earshot
