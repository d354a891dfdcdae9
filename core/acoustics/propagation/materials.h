#pragma once

#include "core/acoustics/propagation/octaves.h"
#include "core/project/catalogue_use.h"

namespace earshot {

/// The share of sound that each surface of a room reflects.
struct Lining {
    Octaves floor{};
    Octaves ceiling{};
    Octaves walls{};
    double scattering = 0;
    bool operator==(const Lining&) const = default;
};

/// A wall, slab or leaf.
struct Partition {
    /// Empty where the scene gives figures.
    std::string name{};
    /// The share of sound that passes.
    Octaves transmission{};
    bool operator==(const Partition&) const = default;
};

// A name that the catalogue lacks is an error elsewhere; here it reflects and passes nothing.
Lining liningOf(const Room& room, const Catalogue& catalogue);
Partition partitionOf(const std::optional<Construction>& construction, std::string_view fallback,
                      const Catalogue& catalogue);

/// The share of sound that is left after this much air, at 20 °C and 50% humidity.
Octaves throughAir(double distance_m);

}  // namespace earshot
