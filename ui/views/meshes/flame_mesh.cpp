#include "ui/views/meshes/flame_mesh.h"

#include "ui/views/meshes/building_mesh.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

/// One tongue of flame. However it sways, it stays within its radius of the vertical through its base.
struct Tongue {
    Vec3 base;
    double radius_m;
    double height_m;
    /// The phase of its flicker.
    double phase_rad;
};

void addTongue(Mesh& mesh, const Tongue& tongue, QRgb root, QRgb tip) {
    constexpr int kSides = 7;
    /// The width at even steps from the base to the tip, as a share of the radius.
    constexpr std::array kWidths{0.7, 1.0, 0.85, 0.55, 0.28, 0.0};
    const auto share_of = [&](Index level) { return static_cast<double>(level) / (kWidths.size() - 1); };
    const auto at = [&](Index level, int side) {
        const double up = share_of(level);
        const Vec2 sway = directionAt(tongue.phase_rad - 4 * up) * (0.7 * up * (1 - kWidths[level]));
        const Vec2 around = directionAt(2 * std::numbers::pi * side / kSides) * kWidths[level];
        return tongue.base + raised((sway + around) * tongue.radius_m, up * tongue.height_m);
    };
    const auto colour_at = [&](Index level) {
        return withOpacity(level < kWidths.size() / 2 ? root : tip, 0.85 - 0.6 * share_of(level) * share_of(level));
    };
    for (Index level = 1; level < kWidths.size(); ++level) {
        const QRgb lower = colour_at(level - 1);
        const QRgb upper = colour_at(level);
        for (int side = 0; side < kSides; ++side) {
            mesh.addUnshaded({at(level - 1, side), at(level - 1, side + 1), at(level, side + 1)},
                             {lower, lower, upper});
            mesh.addUnshaded({at(level - 1, side), at(level, side + 1), at(level, side)}, {lower, upper, upper});
        }
    }
}

/// Moves a point away from the nearest walls until it is `clear_m` from them, as far as the room allows.
Vec2 awayFromWalls(const BuiltRoom& room, std::span<const Segment> walls, Vec2 at, double clear_m) {
    for (const Segment& wall : walls) {
        const Vec2 moved = at + wall.leftNormal() * (clear_m - distanceTo(wall, at));
        if (distanceTo(wall, at) < clear_m && wall.side(at) >= 0 && contains(room.air, moved)) {
            at = moved;
        }
    }
    return at;
}

/// Spreads tongues over the fire's area, tallest in the middle, and narrows those that are near a wall.
std::vector<Tongue> tonguesOf(const BuiltRoom& room, Vec3 base, double radius_m, double height_m, double time_s) {
    constexpr int kTongues = 13;
    constexpr double kGoldenAngleRad = 2.39996;
    const std::vector<Segment> walls = edgesOf(room.air);
    const Vec2 centre = awayFromWalls(room, walls, plan(base), kLiningM + radius_m / 2);
    std::vector<Tongue> tongues;
    for (int i = kTongues - 1; i >= 0; --i) {
        const double out = std::sqrt(static_cast<double>(i) / kTongues);
        const Vec2 at = centre + directionAt(kGoldenAngleRad * i) * (0.7 * radius_m * out);
        double tongue_radius_m = radius_m * (0.5 - 0.2 * out);
        for (const Segment& wall : walls) {
            tongue_radius_m =
                std::min(tongue_radius_m, crossing({centre, at}, wall) ? 0 : distanceTo(wall, at) - kLiningM);
        }
        // Two unrelated frequencies keep the flicker from looking regular.
        const double phase_rad = (7 + 0.6 * i) * time_s + 1.7 * i;
        const double flicker = 0.8 + 0.12 * std::sin(phase_rad) + 0.08 * std::sin(1.73 * phase_rad + i);
        if (tongue_radius_m > 0) {
            tongues.push_back({raised(at, base.z), tongue_radius_m, height_m * (1 - 0.55 * out) * flicker, phase_rad});
        }
    }
    return tongues;
}

}  // namespace

void addFlameMesh(Mesh& mesh, const Building& building, const Atmosphere& air, const StoreyLayout& layout) {
    constexpr QRgb kFlameRed = 0xFFE03A14;
    constexpr QRgb kFlameYellow = 0xFFFFF0A0;
    for (Index fire = 0; fire < air.hazards().fires.size(); ++fire) {
        const PlacedFire& placed = air.hazards().fires[fire];
        const Flames flames = air.flamesOf(fire);
        if (flames.hrr_kw <= 0 || !layout.shows(placed.station.storey, ItemKind::Fire)) {
            continue;
        }
        const BuiltRoom& room = building.rooms[placed.station.room];
        const double headroom_m =
            drawnCeilingZM(building, raised(plan(placed.base()), room.ceiling_z_m)) - placed.base().z;
        const std::vector<Tongue> tongues =
            tonguesOf(room, layout.drawnAt(placed.station.storey, placed.base()), flames.radius_m,
                      std::max(0.0, std::min(flames.heightM(), headroom_m)), air.timeS());
        for (const Tongue& tongue : tongues) {
            addTongue(mesh, tongue, kFlameOrange, kFlameRed);
        }
        // The bright cores are drawn last, so that they show through the outer flames.
        for (const Tongue& tongue : tongues) {
            addTongue(mesh, {tongue.base, 0.6 * tongue.radius_m, 0.65 * tongue.height_m, tongue.phase_rad},
                      kFlameYellow, kStrobeAmber);
        }
    }
}

}  // namespace earshot
