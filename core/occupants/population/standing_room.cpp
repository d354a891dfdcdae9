#include "core/occupants/population/standing_room.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/building/walk.h"
#include "core/geometry/point_grid.h"
#include "core/geometry/shape.h"

namespace earshot {
namespace {

constexpr double kLeastSpacingM = 2.05 * kBodyRadiusM;
constexpr double kRowPitch = std::numbers::sqrt3 / 2;

PointGrid gridOf(std::span<const Vec2> taken, Index more) {
    PointGrid grid(2 * kLeastSpacingM);
    grid.clear(taken.size() + more);
    for (const Vec2 at : taken) {
        grid.add(0, raised(at, 0));
    }
    return grid;
}

bool isFree(const PointGrid& grid, Vec2 at) {
    bool is_free = true;
    grid.forEachNear(raised(at, 0), kLeastSpacingM, 0, [&is_free](Index) { is_free = false; });
    return is_free;
}

}  // namespace

StandingRoom::StandingRoom(const Building& building, Index cell) {
    const Shape floor = Shape(building.cells[cell].floor).within(Shape(building.rooms[building.cells[cell].room].air));
    const Shape clear = floor.offset(-kBodyRadiusM - kWallInsetM);
    area_ = clear.polygons();
    spread_ = TriangleSampler(clear.triangles());
    floor_area_m2_ = spread_.empty() ? 0 : floor.area();
}

std::optional<std::vector<Vec2>> StandingRoom::scatter(std::span<const KeyedRandom> people,
                                                       std::span<const Vec2> taken) const {
    constexpr std::uint64_t kAttempts = 200;
    PointGrid grid = gridOf(taken, people.size());
    std::vector<Vec2> places;
    for (const KeyedRandom& random : people) {
        for (std::uint64_t attempt = 0;; ++attempt) {
            if (attempt == kAttempts) {
                return std::nullopt;
            }
            const Vec2 at =
                spread_.pointAt(random.quantile(Purpose::PlaceTriangle, attempt),
                                random.quantile(Purpose::PlaceX, attempt), random.quantile(Purpose::PlaceY, attempt));
            if (isFree(grid, at)) {
                grid.add(0, raised(at, 0));
                places.push_back(at);
                break;
            }
        }
    }
    return places;
}

std::vector<Vec2> StandingRoom::lattice(double spacing_m, std::span<const Vec2> taken) const {
    PointGrid grid = gridOf(taken, 0);
    std::vector<Vec2> slots;
    for (const Polygon& part : area_) {
        // Rows follow the longest edge, so that a room holds as many however it is rotated.
        const Segment base = std::ranges::max(edgesOf(part.outline), {}, &Segment::span);
        Box extent;
        for (const Vec2 corner : part.outline) {
            extent.add({dot(corner - base.from, base.direction()), dot(corner - base.from, base.leftNormal())});
        }
        extent = extent.grown(-1e-6);
        for (int row = 0; row * spacing_m * kRowPitch <= extent.size().y; ++row) {
            for (int column = 0; column * spacing_m <= extent.size().x; ++column) {
                const Vec2 at = base.from + base.direction() * (extent.low.x + (column + 0.5 * (row % 2)) * spacing_m) +
                                base.leftNormal() * (extent.low.y + row * spacing_m * kRowPitch);
                if (contains(part, at) && isFree(grid, at)) {
                    slots.push_back(at);
                }
            }
        }
    }
    return slots;
}

std::optional<std::vector<Vec2>> StandingRoom::arrange(std::span<const KeyedRandom> people,
                                                       std::span<const Vec2> taken) const {
    const double each_m2 = floor_area_m2_ / static_cast<double>(people.size());
    if (each_m2 < kLeastSpacingM * kLeastSpacingM * kRowPitch) {
        return std::nullopt;
    }
    if (std::optional<std::vector<Vec2>> scattered = scatter(people, taken)) {
        return scattered;
    }
    // Random placement fails near four people per square metre. Denser crowds stand in the widest rows that hold them.
    double spacing_m = std::sqrt(each_m2 / kRowPitch);
    std::vector<Vec2> slots = lattice(spacing_m, taken);
    while (slots.size() < people.size()) {
        if (spacing_m <= kLeastSpacingM) {
            return std::nullopt;
        }
        spacing_m = std::max(0.97 * spacing_m, kLeastSpacingM);
        slots = lattice(spacing_m, taken);
    }
    for (Index i = 0; i < people.size(); ++i) {
        std::swap(slots[i], slots[i + static_cast<Index>(people[i].quantile(Purpose::PlaceSlot) *
                                                         static_cast<double>(slots.size() - i))]);
    }
    slots.resize(people.size());
    return slots;
}

}  // namespace earshot
