#pragma once

#include <memory>

#include "core/fire/hazards.h"
#include "core/fire/smoke_field.h"

namespace earshot {

/// The screening model. A hot layer flows under the ceilings as shallow water flows over a floor, and mixes down once
/// it has cooled. Odour, and smoke that has mixed, diffuse. See docs/fire.md.
class SmokeFlow {
public:
    static constexpr Tick kPeriod = kTicksPerSecond / 4;

    explicit SmokeFlow(std::shared_ptr<const SmokeGrid> grid);

    /// One period on from `time_s`. `open_shares` is by portal: 1, or the share of a shut door that is gaps.
    void advance(std::span<const PlacedFire> fires, std::span<const double> open_shares, double time_s);
    Haze haze() const;

    /// What has left by the exits.
    double ventedSootKg() const { return vented_.soot_kg; }
    double ventedOdourKg() const { return vented_.odour_kg; }

private:
    struct Layer {
        double volume_m3 = 0;
        /// The part of its volume that is due to its heat.
        double swelling_m3 = 0;
        double soot_kg = 0;
        double co_kg = 0;

        void add(const Layer& more, double share);
        /// Takes out a share of everything, and gives it.
        Layer take(double share);
        /// The lift on each kilogram of it.
        double buoyancyMps2() const;
    };
    struct Mixed {
        double odour_kg = 0;
        double soot_kg = 0;
        double co_kg = 0;
    };
    /// A tile's layer at the start of the step.
    struct Head {
        double underside_z_m = 0;
        double buoyancy_mps2 = 0;
    };

    void burn(const PlacedFire& fire, double time_s);
    void settle(Index tile);
    /// From the link's first tile to its second.
    double flowM3PerS(Index number, double open_share);
    double riseM3PerS(const Link& link) const;
    void carry(const Link& link, double volume_m3);
    void diffuse(const Link& link, double open_share);

    std::shared_ptr<const SmokeGrid> grid_;
    /// By tile.
    std::vector<Layer> layers_;
    std::vector<Mixed> mixed_;
    std::vector<Head> heads_;
    std::vector<double> volumes_m3_;
    /// By link.
    std::vector<double> speeds_mps_;
    Mixed vented_;
};

}  // namespace earshot
