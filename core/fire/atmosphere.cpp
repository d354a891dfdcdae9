#include "core/fire/atmosphere.h"

#include <algorithm>

#include "core/building/barriers.h"
#include "core/fire/fds/fds_field.h"

namespace earshot {

Atmosphere::Atmosphere(const Hazards& hazards, const SmokeField* smoke_field, Tick tick)
    : hazards_(hazards),
      smoke_field_(hazards.grid && smoke_field != nullptr && smoke_field->columns.size() == hazards.grid->tiles().size()
                       ? smoke_field
                       : nullptr),
      time_s_(toSeconds(tick)),
      smoke_bounds_(smoke_field_ != nullptr ? smoke_field_->smoke_bounds : Box()) {
    for (const PlacedZone& placed : hazards.zones) {
        smoke_bounds_.add(placed.bounds.low);
        smoke_bounds_.add(placed.bounds.high);
    }
    if (hazards.fds) {
        smoke_bounds_ = {{-kInfinity, -kInfinity}, {kInfinity, kInfinity}};
    }
}

Air Atmosphere::airIn(Index tile, Vec3 at, FdsBound bound) const {
    Air air;
    if (tile != kNone && smoke_field_ != nullptr) {
        const SmokeColumn& column = smoke_field_->columns[tile];
        air = {column.mixed_per_m, column.mixed_co_ppm};
        if (column.layer_m > 0 && at.z >= layerUndersideZM(tile)) {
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
        const bool is_on_storey =
            tile == kNone ? placed.z_m.holds(at.z)
                          : hazards_.grid->spaces()[hazards_.grid->tiles()[tile].space].storey == placed.storey;
        if (is_on_storey && placed.bounds.holds(plan(at)) && contains(placed.area, plan(at))) {
            air.extinction_per_m += placed.zone.extinction_per_m * placed.buildUpFractionAt(time_s_);
            air.co_ppm += placed.zone.co_ppm * placed.buildUpFractionAt(time_s_);
        }
    }
    return air;
}

double Atmosphere::smellIn(Index tile) const {
    const Tile& shape = hazards_.grid->tiles()[tile];
    const double soot_kg_per_m3 =
        airIn(tile, raised(shape.centre, shape.z_m.least + kHeadHeightM)).extinction_per_m / kMassExtinctionM2PerKg;
    return smellIntensity(
        std::max<double>(smoke_field_ != nullptr ? smoke_field_->columns[tile].odour_kg_per_m3 : 0, soot_kg_per_m3));
}

double Atmosphere::smellAt(Vec3 at, Index likely) const {
    const Index tile = mayHoldSmoke() ? hazards_.grid->tileAt(at, likely) : kNone;
    if (tile == kNone) {
        return 0;
    }
    const double of_smoke = smellIntensity(airIn(tile, at).extinction_per_m / kMassExtinctionM2PerKg);
    if (smoke_field_ == nullptr || smoke_field_->columns[tile].odour_kg_per_m3 <= 0) {
        return of_smoke;
    }
    const SmokeGrid& grid = *hazards_.grid;
    const auto weight_of = [&](Index other) {
        const Vec2 apart = grid.tiles()[other].centre - plan(at);
        return 1 / (dot(apart, apart) + 0.1 * grid.tiles()[tile].area_m2);
    };
    double weights = weight_of(tile);
    double sum_kg_per_m3 = weights * smoke_field_->columns[tile].odour_kg_per_m3;
    for (const Index other : grid.neighbours(tile)) {
        weights += weight_of(other);
        sum_kg_per_m3 += weight_of(other) * smoke_field_->columns[other].odour_kg_per_m3;
    }
    return std::max(of_smoke, smellIntensity(sum_kg_per_m3 / weights));
}

double Atmosphere::visibleFraction(Vec3 from, Vec3 to, Index likely) const {
    constexpr double kSampleSpacingM = 0.5;
    if (!mayHoldSmoke(Segment{plan(from), plan(to)}.bounds())) {
        return 1;
    }
    const double length_m = distance3(from, to);
    const int samples = std::max(1, static_cast<int>(std::ceil(length_m / kSampleSpacingM)));
    double depth = 0;
    for (int i = 0; i < samples; ++i) {
        const Vec3 at = from + (to - from) * ((i + 0.5) / samples);
        if (!smoke_bounds_.holds(plan(at))) {
            continue;
        }
        const Index tile = hazards_.grid->tileAt(at, likely);
        likely = tile != kNone ? hazards_.grid->tiles()[tile].space : likely;
        const double added_depth = airIn(tile, at).extinction_per_m * length_m / samples;
        if (depth + added_depth > kVisibilityFactor) {
            return (i + (kVisibilityFactor - depth) / added_depth) / samples;
        }
        depth += added_depth;
    }
    return 1;
}

}  // namespace earshot
