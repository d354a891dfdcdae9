#include "core/fire/atmosphere.h"

#include <algorithm>

#include "core/building/barriers.h"
#include "core/fire/fds/fds_field.h"

namespace earshot {

Atmosphere::Atmosphere(const Hazards& hazards, const Haze* haze, Tick tick)
    : hazards_(hazards),
      haze_(hazards.grid && haze != nullptr && haze->columns.size() == hazards.grid->tiles().size() ? haze : nullptr),
      time_s_(toSeconds(tick)),
      smoky_(haze_ != nullptr ? haze_->smoky : Box()) {
    for (const PlacedZone& placed : hazards.zones) {
        smoky_.add(placed.bounds.low);
        smoky_.add(placed.bounds.high);
    }
    if (hazards.fds) {
        smoky_ = {{-kInfinity, -kInfinity}, {kInfinity, kInfinity}};
    }
}

Air Atmosphere::airIn(Index tile, Vec3 at, FdsBound bound) const {
    Air air;
    if (tile != kNone && haze_ != nullptr) {
        const Column& column = haze_->columns[tile];
        air = {column.mixed_per_m, column.mixed_co_ppm};
        if (column.layer_m > 0 && at.z >= layerZM(tile)) {
            air = {air.extinction_per_m + column.layer_per_m, air.co_ppm + column.layer_co_ppm,
                   kAmbientC + column.layer_rise_k};
        }
    }
    if (tile != kNone && hazards_.fds_field) {
        const auto [extinction_per_m, co_ppm, temperature_c] =
            hazards_.fds_field->valuesAt(tile, plan(at), time_s_, bound);
        air = {air.extinction_per_m + extinction_per_m, air.co_ppm + co_ppm,
               std::max(air.temperature_c, temperature_c)};
    }
    for (const PlacedZone& placed : hazards_.zones) {
        const bool is_level = tile == kNone
                                  ? placed.z_m.holds(at.z)
                                  : hazards_.grid->spaces()[hazards_.grid->tiles()[tile].space].storey == placed.storey;
        if (is_level && placed.bounds.holds(plan(at)) && contains(placed.area, plan(at))) {
            air.extinction_per_m += placed.zone.extinction_per_m * placed.shareAt(time_s_);
            air.co_ppm += placed.zone.co_ppm * placed.shareAt(time_s_);
        }
    }
    return air;
}

double Atmosphere::smellIn(Index tile) const {
    const Tile& shape = hazards_.grid->tiles()[tile];
    const double soot_kg_per_m3 =
        airIn(tile, raised(shape.centre, shape.z_m.least + kHeadHeightM)).extinction_per_m / kSootM2PerKg;
    return smellIntensity(
        std::max<double>(haze_ != nullptr ? haze_->columns[tile].odour_kg_per_m3 : 0, soot_kg_per_m3));
}

double Atmosphere::smellAt(Vec3 at, Index likely) const {
    const Index tile = mayHoldSmoke() ? hazards_.grid->tileAt(at, likely) : kNone;
    if (tile == kNone) {
        return 0;
    }
    const double of_smoke = smellIntensity(airIn(tile, at).extinction_per_m / kSootM2PerKg);
    if (haze_ == nullptr || haze_->columns[tile].odour_kg_per_m3 <= 0) {
        return of_smoke;
    }
    const SmokeGrid& grid = *hazards_.grid;
    const auto weight_of = [&](Index other) {
        const Vec2 apart = grid.tiles()[other].centre - plan(at);
        return 1 / (dot(apart, apart) + 0.1 * grid.tiles()[tile].area_m2);
    };
    double weights = weight_of(tile);
    double sum_kg_per_m3 = weights * haze_->columns[tile].odour_kg_per_m3;
    for (const Index other : grid.around(tile)) {
        weights += weight_of(other);
        sum_kg_per_m3 += weight_of(other) * haze_->columns[other].odour_kg_per_m3;
    }
    return std::max(of_smoke, smellIntensity(sum_kg_per_m3 / weights));
}

double Atmosphere::seenShare(Vec3 from, Vec3 to, Index likely) const {
    constexpr double kStrideM = 0.5;
    if (!mayHoldSmoke(Segment{plan(from), plan(to)}.bounds())) {
        return 1;
    }
    const double length_m = distance3(from, to);
    const int strides = std::max(1, static_cast<int>(std::ceil(length_m / kStrideM)));
    double depth = 0;
    for (int i = 0; i < strides; ++i) {
        const Vec3 at = from + (to - from) * ((i + 0.5) / strides);
        if (!smoky_.holds(plan(at))) {
            continue;
        }
        const Index tile = hazards_.grid->tileAt(at, likely);
        likely = tile != kNone ? hazards_.grid->tiles()[tile].space : likely;
        const double more = airIn(tile, at).extinction_per_m * length_m / strides;
        if (depth + more > kVisibleDepth) {
            return (i + (kVisibleDepth - depth) / more) / strides;
        }
        depth += more;
    }
    return 1;
}

}  // namespace earshot
