#pragma once

#include <array>
#include <filesystem>

#include "core/hazards/fds_results.h"

namespace earshot {

/// What a Smokeview file says of the slices of one FDS case.
struct SmvIndex {
    /// The lines of the grid along x, y and z.
    using Mesh = std::array<std::vector<double>, 3>;
    struct Slice {
        Index mesh = 0;
        bool is_cell_centred = false;
        std::filesystem::path file{};
        std::string quantity{};
        std::string unit{};
    };
    std::vector<Mesh> meshes{};
    std::vector<Slice> slices{};
};

/// Throws InputError.
SmvIndex readSmv(const std::filesystem::path& file);

}  // namespace earshot
