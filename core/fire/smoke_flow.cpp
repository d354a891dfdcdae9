#include "core/fire/smoke_flow.h"

#include <algorithm>

#include "core/fire/fire.h"

namespace earshot {
namespace {

constexpr double kFlowStepS = SmokeFlow::kPeriod * kStepS;
constexpr double kGravityMps2 = 9.81;
/// The heat that swells air by a cubic metre.
constexpr double kKjPerM3 = kAirKgPerM3 * 1.005 * kAmbientK;
/// The mean speed over a weir, against that of a wave: two thirds of a discharge coefficient of 0.68, times root two.
constexpr double kWeirRatio = 0.64;

// These are assumptions; docs/fire.md lists them.
constexpr double kHottestK = 1200;
constexpr double kCoolingKwPerM2K = 0.02;
constexpr double kCeilingFriction = 0.02;
constexpr double kStableRiseK = 10;
constexpr double kMixingS = 30;
constexpr double kEddyM2PerS = 0.25;
constexpr double kDraughtMps = 0.1;
/// Of a doorway's height. Air comes the other way below it.
constexpr double kDeepestOutflow = 0.6;
/// A thinner layer is counted as spread over this depth.
constexpr double kThinnestLayerM = 0.1;
constexpr double kNoLayerM3 = 1e-9;

double riseK(double swelling_m3, double volume_m3) {
    return kAmbientK * swelling_m3 / (volume_m3 - swelling_m3);
}

}  // namespace

void SmokeFlow::Layer::add(const Layer& more, double share) {
    volume_m3 += more.volume_m3 * share;
    swelling_m3 += more.swelling_m3 * share;
    soot_kg += more.soot_kg * share;
    co_kg += more.co_kg * share;
}

SmokeFlow::Layer SmokeFlow::Layer::take(double share) {
    Layer taken;
    taken.add(*this, share);
    add(taken, -1);
    return taken;
}

double SmokeFlow::Layer::buoyancyMps2() const {
    return volume_m3 > 0 ? kGravityMps2 * riseK(swelling_m3, volume_m3) / kAmbientK : 0;
}

SmokeFlow::SmokeFlow(std::shared_ptr<const SmokeGrid> grid)
    : grid_(std::move(grid)),
      layers_(grid_->tiles().size()),
      mixed_(layers_.size()),
      heads_(layers_.size()),
      speeds_mps_(grid_->links().size()) {
    std::ranges::transform(grid_->tiles(), std::back_inserter(volumes_m3_), &Tile::volumeM3);
}

void SmokeFlow::advance(std::span<const PlacedFire> fires, std::span<const double> open_shares, double time_s) {
    for (const PlacedFire& fire : fires) {
        burn(fire, time_s);
    }
    for (Index tile = 0; tile < layers_.size(); ++tile) {
        settle(tile);
    }
    const std::vector<Link>& links = grid_->links();
    for (Index i = 0; i < links.size(); ++i) {
        const Link& link = links[i];
        const double open_share = link.portal == kNone ? 1 : open_shares[link.portal];
        const Index other = link.second == kNone ? link.first : link.second;
        if (heads_[link.first].buoyancy_mps2 > 0 || heads_[other].buoyancy_mps2 > 0) {
            carry(link, kFlowStepS * (link.kind == LinkKind::Hatch ? riseM3PerS(link) : flowM3PerS(i, open_share)));
        }
        const auto is_fouled = [](const Mixed& air) {
            constexpr double kTraceKg = 1e-3 * kSmeltKgPerM3;
            return air.odour_kg + air.soot_kg + air.co_kg > kTraceKg;
        };
        if (is_fouled(mixed_[link.first]) || is_fouled(mixed_[other])) {
            diffuse(link, open_share);
        }
    }
}

void SmokeFlow::burn(const PlacedFire& fire, double time_s) {
    const double heat_kj = heatReleasedKj(fire.fire, time_s + kFlowStepS) - heatReleasedKj(fire.fire, time_s);
    if (heat_kj <= 0 || fire.plume.empty()) {
        return;
    }
    double area_m2 = 0;
    double clear_m3 = 0;
    for (const Index tile : fire.plume) {
        area_m2 += grid_->tiles()[tile].area_m2;
        clear_m3 += std::max(0.0, volumes_m3_[tile] - layers_[tile].volume_m3);
    }
    const double convected_kj = (1 - kRadiantShare) * heat_kj;
    const double fuel_kg = heat_kj / (1000 * fire.fire.heat_of_combustion_mj_per_kg);
    const double drawn_kg = plumeKgPerS(convected_kj / kFlowStepS, clear_m3 / area_m2) * kFlowStepS;
    const Layer plume{drawn_kg / kAirKgPerM3 + convected_kj / kKjPerM3, convected_kj / kKjPerM3,
                      fuel_kg * fire.fire.soot_yield, fuel_kg * fire.fire.monoxide_yield};
    for (const Index tile : fire.plume) {
        layers_[tile].add(plume, grid_->tiles()[tile].area_m2 / area_m2);
    }
    mixed_[fire.plume.front()].odour_kg += plume.soot_kg;
}

void SmokeFlow::settle(Index tile) {
    Layer& layer = layers_[tile];
    const Tile& shape = grid_->tiles()[tile];
    if (layer.volume_m3 > 0) {
        // Gas that has no room leaves by leaks that are not modelled. Its soot is kept, which errs on the safe side.
        layer.volume_m3 = std::min(layer.volume_m3, volumes_m3_[tile]);
        layer.swelling_m3 = std::min(layer.swelling_m3, layer.volume_m3 * (1 - kAmbientK / kHottestK));
        const double rise_k = riseK(layer.swelling_m3, layer.volume_m3);
        const double touched_m2 = shape.area_m2 * std::min(1.0, layer.volume_m3 / shape.area_m2 / kThinnestLayerM) +
                                  shape.wall_m * layer.volume_m3 / shape.area_m2;
        const double shrunk_m3 =
            std::min(layer.swelling_m3 / 2, kCoolingKwPerM2K * touched_m2 * rise_k * kFlowStepS / kKjPerM3);
        layer.swelling_m3 -= shrunk_m3;
        layer.volume_m3 -= shrunk_m3;
        const Layer fallen = layer.take(
            layer.volume_m3 < kNoLayerM3 ? 1 : std::max(0.0, 1 - rise_k / kStableRiseK) * kFlowStepS / kMixingS);
        mixed_[tile].soot_kg += fallen.soot_kg;
        mixed_[tile].co_kg += fallen.co_kg;
    }
    heads_[tile] = {shape.z_m.most - layer.volume_m3 / shape.area_m2, layer.buoyancyMps2()};
}

double SmokeFlow::flowM3PerS(Index number, double open_share) {
    const Link& link = grid_->links()[number];
    const double height_m = link.z_m.most - link.z_m.least;
    const std::array<Head, 2> heads{heads_[link.first],
                                    link.second == kNone ? Head{kInfinity, 0} : heads_[link.second]};
    const auto depth_m = [&](Index side) {
        return std::clamp(link.z_m.most - heads[side].underside_z_m, 0.0, height_m);
    };
    const auto pressure_m2_per_s2 = [&](Index side) { return heads[side].buoyancy_mps2 * depth_m(side); };
    const double push_m2_per_s2 = pressure_m2_per_s2(0) - pressure_m2_per_s2(1);
    if (link.kind == LinkKind::Doorway) {
        const double full_m = depth_m(push_m2_per_s2 > 0 ? 0 : 1);
        const double flowing_m = std::min(full_m, kDeepestOutflow * height_m);
        const double speed_mps = full_m > 0 ? kWeirRatio * std::sqrt(std::abs(push_m2_per_s2) * flowing_m / full_m) : 0;
        return std::copysign(speed_mps, push_m2_per_s2) * open_share * link.area_m2 * flowing_m / height_m;
    }
    // Where a wave would cross a tile within a step, the gas is given more inertia. A steady flow is unchanged by that.
    const double wave_m2_per_s2 = std::max(pressure_m2_per_s2(0), pressure_m2_per_s2(1));
    const double steady_mps = 0.4 * link.length_m / kFlowStepS;
    const double step_s = kFlowStepS * std::min(1.0, steady_mps * steady_mps / std::max(wave_m2_per_s2, 1e-9));
    double& speed_mps = speeds_mps_[number];
    const double drag_per_s =
        kCeilingFriction * std::abs(speed_mps) / std::max({depth_m(0), depth_m(1), kThinnestLayerM});
    speed_mps = (speed_mps + step_s * push_m2_per_s2 / link.length_m) / (1 + step_s * drag_per_s);
    const Index from = speed_mps > 0 ? 0 : 1;
    speed_mps = std::copysign(std::min(std::abs(speed_mps), std::sqrt(pressure_m2_per_s2(from))), speed_mps);
    return speed_mps * link.area_m2 * depth_m(from) / height_m;
}

double SmokeFlow::riseM3PerS(const Link& link) const {
    const Head& below = heads_[link.first];
    const double filled = layers_[link.second].volume_m3 / volumes_m3_[link.second];
    const double lift_mps2 = below.buoyancy_mps2 - filled * heads_[link.second].buoyancy_mps2;
    const double depth_m = grid_->tiles()[link.first].z_m.most - below.underside_z_m;
    return kWeirRatio * link.area_m2 * std::sqrt(std::max(0.0, lift_mps2 * depth_m));
}

void SmokeFlow::carry(const Link& link, double volume_m3) {
    if (volume_m3 == 0) {
        return;
    }
    const auto [from, to] = volume_m3 > 0 ? std::pair(link.first, link.second) : std::pair(link.second, link.first);
    if (from == kNone || layers_[from].volume_m3 <= 0) {
        return;
    }
    Layer moved = layers_[from].take(std::min(0.5, std::abs(volume_m3) / layers_[from].volume_m3));
    if (to == kNone) {
        vented_.soot_kg += moved.soot_kg;
        return;
    }
    Layer& layer = layers_[to];
    if (link.kind == LinkKind::Hatch) {
        // A rising plume passes through the clear air of the storey above, and fouls it.
        const Layer shed = moved.take(0.5);
        mixed_[to].soot_kg += shed.soot_kg;
        mixed_[to].co_kg += shed.co_kg;
    }
    // Smoke that spills from an opening draws in up to its own volume of air.
    const double clear = std::max(0.0, 1 - layer.volume_m3 / volumes_m3_[to]);
    layer.volume_m3 += link.kind == LinkKind::Seam ? 0 : moved.volume_m3 * clear;
    layer.add(moved, 1);
    if (layer.volume_m3 > volumes_m3_[to]) {
        layers_[from].add(layer.take(std::min(moved.volume_m3, layer.volume_m3 - volumes_m3_[to]) / layer.volume_m3),
                          1);
    }
}

void SmokeFlow::diffuse(const Link& link, double open_share) {
    const bool is_eddy = open_share >= 1 && link.second != kNone;
    const double swapped_m3 =
        kFlowStepS * link.area_m2 * (is_eddy ? kEddyM2PerS / link.length_m : open_share * kDraughtMps);
    const double own_m3 = volumes_m3_[link.first];
    const double other_m3 = link.second == kNone ? kInfinity : volumes_m3_[link.second];
    // No more is swapped than makes the two alike.
    const double volume_m3 = std::min(swapped_m3, 1 / (1 / own_m3 + 1 / other_m3));
    Mixed& own = mixed_[link.first];
    Mixed& other = link.second == kNone ? vented_ : mixed_[link.second];
    for (double Mixed::* mass_kg : {&Mixed::odour_kg, &Mixed::soot_kg, &Mixed::co_kg}) {
        const double moved_kg = own.*mass_kg * (volume_m3 / own_m3) - other.*mass_kg * (volume_m3 / other_m3);
        own.*mass_kg -= moved_kg;
        other.*mass_kg += moved_kg;
    }
}

Haze SmokeFlow::haze() const {
    // Carbon monoxide is 28/29 as dense as air at the same temperature.
    constexpr double kPpmPerShare = 1e6 * 29 / 28;
    constexpr float kTracePerM = 1e-4F;
    constexpr float kTracePpm = 0.01F;
    std::vector<Column> haze(layers_.size());
    Box smoky;
    for (Index i = 0; i < haze.size(); ++i) {
        const Mixed& mixed = mixed_[i];
        haze[i] = {.mixed_per_m = narrow(kSootM2PerKg * mixed.soot_kg / volumes_m3_[i]),
                   .mixed_co_ppm = narrow(kPpmPerShare * mixed.co_kg / (kAirKgPerM3 * volumes_m3_[i])),
                   .odour_kg_per_m3 = narrow(mixed.odour_kg / volumes_m3_[i])};
        if (const Layer& layer = layers_[i]; layer.volume_m3 > 0) {
            const double area_m2 = grid_->tiles()[i].area_m2;
            const double volume_m3 = std::clamp(layer.volume_m3, area_m2 * kThinnestLayerM, volumes_m3_[i]);
            const double swelling_m3 = std::min(layer.swelling_m3, volume_m3 * (1 - kAmbientK / kHottestK));
            haze[i].layer_m = narrow(volume_m3 / area_m2);
            haze[i].layer_per_m = narrow(kSootM2PerKg * layer.soot_kg / volume_m3);
            haze[i].layer_co_ppm =
                narrow(std::min(1e6, kPpmPerShare * layer.co_kg / (kAirKgPerM3 * (volume_m3 - swelling_m3))));
            haze[i].layer_rise_k = narrow(riseK(swelling_m3, volume_m3));
        }
        if (haze[i].layer_m > 0 || haze[i].mixed_per_m > kTracePerM || haze[i].mixed_co_ppm > kTracePpm) {
            smoky.add(grid_->tiles()[i].bounds.low);
            smoky.add(grid_->tiles()[i].bounds.high);
        }
    }
    return {std::move(haze), smoky};
}

}  // namespace earshot
