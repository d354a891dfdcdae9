#include "core/fire/smoke_flow.h"

#include <algorithm>

#include "core/fire/fire.h"

namespace earshot {
namespace {

constexpr double kFlowStepS = SmokeFlow::kPeriod * kStepS;
constexpr double kGravityMps2 = 9.81;
/// The heat that expands air by one cubic metre at constant pressure.
constexpr double kKjPerM3 = kAirKgPerM3 * 1.005 * kAmbientK;
/// The mean speed over a weir as a fraction of the wave speed: 2/3 × 0.68 (the discharge coefficient) × √2.
constexpr double kWeirRatio = 0.64;

// These are assumptions; docs/fire.md lists them.
constexpr double kMaxLayerTemperatureK = 1200;
constexpr double kCoolingKwPerM2K = 0.02;
constexpr double kCeilingFriction = 0.02;
constexpr double kStableRiseK = 10;
constexpr double kMixingS = 30;
constexpr double kEddyDiffusivityM2PerS = 0.25;
constexpr double kDraughtMps = 0.1;
/// The greatest fraction of a doorway's height that smoke flows out through. Air flows in below it.
constexpr double kMaxOutflowFraction = 0.6;
/// A thinner layer is counted as spread over this depth.
constexpr double kMinLayerDepthM = 0.1;
constexpr double kNoLayerM3 = 1e-9;

double riseK(double expansion_m3, double volume_m3) {
    return kAmbientK * expansion_m3 / (volume_m3 - expansion_m3);
}

}  // namespace

void SmokeFlow::Layer::add(const Layer& more, double share) {
    volume_m3 += more.volume_m3 * share;
    expansion_m3 += more.expansion_m3 * share;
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
    return volume_m3 > 0 ? kGravityMps2 * riseK(expansion_m3, volume_m3) / kAmbientK : 0;
}

SmokeFlow::SmokeFlow(std::shared_ptr<const SmokeGrid> grid)
    : grid_(std::move(grid)),
      layers_(grid_->tiles().size()),
      mixed_(layers_.size()),
      layer_states_(layers_.size()),
      speeds_mps_(grid_->links().size()) {
    std::ranges::transform(grid_->tiles(), std::back_inserter(volumes_m3_), &Tile::volumeM3);
}

void SmokeFlow::advance(std::span<const PlacedFire> fires, std::span<const double> open_shares, double time_s) {
    for (const PlacedFire& fire : fires) {
        addPlume(fire, time_s);
    }
    for (Index tile = 0; tile < layers_.size(); ++tile) {
        coolAndMix(tile);
    }
    const std::vector<SmokeLink>& links = grid_->links();
    for (Index i = 0; i < links.size(); ++i) {
        const SmokeLink& link = links[i];
        const double open_share = link.portal == kNone ? 1 : open_shares[link.portal];
        const Index other = link.second == kNone ? link.first : link.second;
        if (layer_states_[link.first].buoyancy_mps2 > 0 || layer_states_[other].buoyancy_mps2 > 0) {
            transferLayer(link, kFlowStepS * (link.kind == SmokeLinkKind::FloorOpening ? riseM3PerS(link)
                                                                                       : flowM3PerS(i, open_share)));
        }
        const auto is_contaminated = [](const MixedMasses& air) {
            constexpr double kTraceKg = 1e-3 * kOdourThresholdKgPerM3;
            return air.odour_kg + air.soot_kg + air.co_kg > kTraceKg;
        };
        if (is_contaminated(mixed_[link.first]) || is_contaminated(mixed_[other])) {
            diffuse(link, open_share);
        }
    }
}

void SmokeFlow::addPlume(const PlacedFire& fire, double time_s) {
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
    const double convected_kj = (1 - kRadiativeFraction) * heat_kj;
    const double fuel_kg = heat_kj / (1000 * fire.fire.heat_of_combustion_mj_per_kg);
    const double entrained_kg = plumeMassFlowKgPerS(convected_kj / kFlowStepS, clear_m3 / area_m2) * kFlowStepS;
    const Layer plume{entrained_kg / kAirKgPerM3 + convected_kj / kKjPerM3, convected_kj / kKjPerM3,
                      fuel_kg * fire.fire.soot_yield, fuel_kg * fire.fire.monoxide_yield};
    for (const Index tile : fire.plume) {
        layers_[tile].add(plume, grid_->tiles()[tile].area_m2 / area_m2);
    }
    mixed_[fire.plume.front()].odour_kg += plume.soot_kg;
}

void SmokeFlow::coolAndMix(Index tile) {
    Layer& layer = layers_[tile];
    const Tile& shape = grid_->tiles()[tile];
    if (layer.volume_m3 > 0) {
        // Gas beyond the tile's volume leaves by leaks that are not modelled. Its soot is kept, which is conservative.
        layer.volume_m3 = std::min(layer.volume_m3, volumes_m3_[tile]);
        layer.expansion_m3 = std::min(layer.expansion_m3, layer.volume_m3 * (1 - kAmbientK / kMaxLayerTemperatureK));
        const double rise_k = riseK(layer.expansion_m3, layer.volume_m3);
        const double contact_m2 = shape.area_m2 * std::min(1.0, layer.volume_m3 / shape.area_m2 / kMinLayerDepthM) +
                                  shape.wall_m * layer.volume_m3 / shape.area_m2;
        const double contraction_m3 =
            std::min(layer.expansion_m3 / 2, kCoolingKwPerM2K * contact_m2 * rise_k * kFlowStepS / kKjPerM3);
        layer.expansion_m3 -= contraction_m3;
        layer.volume_m3 -= contraction_m3;
        const Layer mixed_down = layer.take(
            layer.volume_m3 < kNoLayerM3 ? 1 : std::max(0.0, 1 - rise_k / kStableRiseK) * kFlowStepS / kMixingS);
        mixed_[tile].soot_kg += mixed_down.soot_kg;
        mixed_[tile].co_kg += mixed_down.co_kg;
    }
    layer_states_[tile] = {shape.z_m.most - layer.volume_m3 / shape.area_m2, layer.buoyancyMps2()};
}

double SmokeFlow::flowM3PerS(Index number, double open_share) {
    const SmokeLink& link = grid_->links()[number];
    const double height_m = link.z_m.most - link.z_m.least;
    const std::array<LayerState, 2> states{
        layer_states_[link.first], link.second == kNone ? LayerState{kInfinity, 0} : layer_states_[link.second]};
    const auto depth_m = [&](Index side) {
        return std::clamp(link.z_m.most - states[side].underside_z_m, 0.0, height_m);
    };
    const auto pressure_m2_per_s2 = [&](Index side) { return states[side].buoyancy_mps2 * depth_m(side); };
    const double pressure_difference_m2_per_s2 = pressure_m2_per_s2(0) - pressure_m2_per_s2(1);
    if (link.kind == SmokeLinkKind::Doorway) {
        const double full_m = depth_m(pressure_difference_m2_per_s2 > 0 ? 0 : 1);
        const double flowing_m = std::min(full_m, kMaxOutflowFraction * height_m);
        const double speed_mps =
            full_m > 0 ? kWeirRatio * std::sqrt(std::abs(pressure_difference_m2_per_s2) * flowing_m / full_m) : 0;
        return std::copysign(speed_mps, pressure_difference_m2_per_s2) * open_share * link.area_m2 * flowing_m /
               height_m;
    }
    // Where a wave would cross a tile within a step, the gas is given more inertia. A steady flow is unchanged by that.
    const double wave_m2_per_s2 = std::max(pressure_m2_per_s2(0), pressure_m2_per_s2(1));
    const double stable_mps = 0.4 * link.length_m / kFlowStepS;
    const double step_s = kFlowStepS * std::min(1.0, stable_mps * stable_mps / std::max(wave_m2_per_s2, 1e-9));
    double& speed_mps = speeds_mps_[number];
    const double drag_per_s =
        kCeilingFriction * std::abs(speed_mps) / std::max({depth_m(0), depth_m(1), kMinLayerDepthM});
    speed_mps = (speed_mps + step_s * pressure_difference_m2_per_s2 / link.length_m) / (1 + step_s * drag_per_s);
    const Index from = speed_mps > 0 ? 0 : 1;
    speed_mps = std::copysign(std::min(std::abs(speed_mps), std::sqrt(pressure_m2_per_s2(from))), speed_mps);
    return speed_mps * link.area_m2 * depth_m(from) / height_m;
}

double SmokeFlow::riseM3PerS(const SmokeLink& link) const {
    const LayerState& below = layer_states_[link.first];
    const double filled = layers_[link.second].volume_m3 / volumes_m3_[link.second];
    const double lift_mps2 = below.buoyancy_mps2 - filled * layer_states_[link.second].buoyancy_mps2;
    const double depth_m = grid_->tiles()[link.first].z_m.most - below.underside_z_m;
    return kWeirRatio * link.area_m2 * std::sqrt(std::max(0.0, lift_mps2 * depth_m));
}

void SmokeFlow::transferLayer(const SmokeLink& link, double volume_m3) {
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
    if (link.kind == SmokeLinkKind::FloorOpening) {
        // A rising plume passes through the clear air of the storey above, and half of it mixes into that air.
        const Layer mixed_in = moved.take(0.5);
        mixed_[to].soot_kg += mixed_in.soot_kg;
        mixed_[to].co_kg += mixed_in.co_kg;
    }
    // Smoke that spills from an opening entrains up to its own volume of air.
    const double clear = std::max(0.0, 1 - layer.volume_m3 / volumes_m3_[to]);
    layer.volume_m3 += link.kind == SmokeLinkKind::SharedEdge ? 0 : moved.volume_m3 * clear;
    layer.add(moved, 1);
    if (layer.volume_m3 > volumes_m3_[to]) {
        layers_[from].add(layer.take(std::min(moved.volume_m3, layer.volume_m3 - volumes_m3_[to]) / layer.volume_m3),
                          1);
    }
}

void SmokeFlow::diffuse(const SmokeLink& link, double open_share) {
    const bool is_eddy = open_share >= 1 && link.second != kNone;
    const double exchanged_m3 =
        kFlowStepS * link.area_m2 * (is_eddy ? kEddyDiffusivityM2PerS / link.length_m : open_share * kDraughtMps);
    const double own_m3 = volumes_m3_[link.first];
    const double other_m3 = link.second == kNone ? kInfinity : volumes_m3_[link.second];
    // The exchange is limited to the volume that equalises the two concentrations.
    const double volume_m3 = std::min(exchanged_m3, 1 / (1 / own_m3 + 1 / other_m3));
    MixedMasses& own = mixed_[link.first];
    MixedMasses& other = link.second == kNone ? vented_ : mixed_[link.second];
    for (double MixedMasses::* mass_kg : {&MixedMasses::odour_kg, &MixedMasses::soot_kg, &MixedMasses::co_kg}) {
        const double moved_kg = own.*mass_kg * (volume_m3 / own_m3) - other.*mass_kg * (volume_m3 / other_m3);
        own.*mass_kg -= moved_kg;
        other.*mass_kg += moved_kg;
    }
}

SmokeField SmokeFlow::smokeField() const {
    // Carbon monoxide is 28/29 as dense as air at the same temperature.
    constexpr double kPpmPerShare = 1e6 * 29 / 28;
    constexpr float kTracePerM = 1e-4F;
    constexpr float kTracePpm = 0.01F;
    std::vector<SmokeColumn> columns(layers_.size());
    Box smoke_bounds;
    for (Index i = 0; i < columns.size(); ++i) {
        const MixedMasses& mixed = mixed_[i];
        columns[i] = {.mixed_per_m = toFloat(kMassExtinctionM2PerKg * mixed.soot_kg / volumes_m3_[i]),
                      .mixed_co_ppm = toFloat(kPpmPerShare * mixed.co_kg / (kAirKgPerM3 * volumes_m3_[i])),
                      .odour_kg_per_m3 = toFloat(mixed.odour_kg / volumes_m3_[i])};
        if (const Layer& layer = layers_[i]; layer.volume_m3 > 0) {
            const double area_m2 = grid_->tiles()[i].area_m2;
            const double volume_m3 = std::clamp(layer.volume_m3, area_m2 * kMinLayerDepthM, volumes_m3_[i]);
            const double expansion_m3 =
                std::min(layer.expansion_m3, volume_m3 * (1 - kAmbientK / kMaxLayerTemperatureK));
            columns[i].layer_m = toFloat(volume_m3 / area_m2);
            columns[i].layer_per_m = toFloat(kMassExtinctionM2PerKg * layer.soot_kg / volume_m3);
            columns[i].layer_co_ppm =
                toFloat(std::min(1e6, kPpmPerShare * layer.co_kg / (kAirKgPerM3 * (volume_m3 - expansion_m3))));
            columns[i].layer_rise_k = toFloat(riseK(expansion_m3, volume_m3));
        }
        if (columns[i].layer_m > 0 || columns[i].mixed_per_m > kTracePerM || columns[i].mixed_co_ppm > kTracePpm) {
            smoke_bounds.add(grid_->tiles()[i].bounds.low);
            smoke_bounds.add(grid_->tiles()[i].bounds.high);
        }
    }
    return {std::move(columns), smoke_bounds};
}

}  // namespace earshot
