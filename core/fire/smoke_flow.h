#pragma once

#include <memory>

#include "core/fire/hazards.h"
#include "core/fire/smoke_field.h"

namespace earshot {

/// The screening model of smoke spread. A hot layer flows under the ceilings as shallow water flows over a floor, and
/// mixes down once it has cooled. Odour and mixed smoke diffuse. See docs/fire.md.
class SmokeFlow {
public:
    /// The time step of the model.
    static constexpr Tick kPeriod = kTicksPerSecond / 4;

    explicit SmokeFlow(std::shared_ptr<const SmokeGrid> grid);

    /// Advances the model by one period from `time_s`. `open_shares` has one entry per portal: 1 if it is open, or else
    /// the leakage area of the shut door as a fraction of its area.
    void advance(std::span<const PlacedFire> fires, std::span<const double> open_shares, double time_s);
    /// Converts the model's masses and volumes to the concentrations and layer depths of each tile.
    SmokeField smokeField() const;

    /// The mass of soot that has left through the exits.
    double ventedSootKg() const { return vented_.soot_kg; }
    /// The mass of odour that has left through the exits.
    double ventedOdourKg() const { return vented_.odour_kg; }

private:
    /// The contents of the hot smoke layer of one tile.
    struct Layer {
        double volume_m3 = 0;
        /// The part of the volume that is due to thermal expansion, which is how the layer's heat is stored.
        double expansion_m3 = 0;
        double soot_kg = 0;
        double co_kg = 0;

        void add(const Layer& more, double share);
        /// Removes a fraction of every quantity, and returns it.
        Layer take(double share);
        /// The reduced gravity of the layer, g ΔT / T_ambient.
        double buoyancyMps2() const;
    };
    /// The masses that are mixed over the full height of one tile.
    struct MixedMasses {
        double odour_kg = 0;
        double soot_kg = 0;
        double co_kg = 0;
    };
    /// The state of a tile's layer at the start of the step, which drives the flows.
    struct LayerState {
        double underside_z_m = 0;
        double buoyancy_mps2 = 0;
    };

    /// Adds one step of a fire's plume to the layers over it.
    void addPlume(const PlacedFire& fire, double time_s);
    /// Cools a tile's layer, mixes part of it down if it is nearly ambient, and records its state for the flows.
    void coolAndMix(Index tile);
    /// The horizontal flow of the layer through a link. It is positive from the first tile to the second.
    double flowM3PerS(Index number, double open_share);
    /// The upward flow of the layer through a floor opening.
    double riseM3PerS(const SmokeLink& link) const;
    void transferLayer(const SmokeLink& link, double volume_m3);
    void diffuse(const SmokeLink& link, double open_share);

    std::shared_ptr<const SmokeGrid> grid_;
    /// These four have one entry per tile.
    std::vector<Layer> layers_;
    std::vector<MixedMasses> mixed_;
    std::vector<LayerState> layer_states_;
    std::vector<double> volumes_m3_;
    /// The speed of the layer through each link.
    std::vector<double> speeds_mps_;
    MixedMasses vented_;
};

}  // namespace earshot
