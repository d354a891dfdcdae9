#pragma once

#include <array>
#include <filesystem>
#include <map>

#include "core/fire/fds/fds_results.h"

namespace earshot {

/// What a Smokeview file says of the meshes, obstructions and slices of one FDS case.
struct SmvIndex {
    /// The lines of the grid along x, y and z.
    using Mesh = std::array<std::vector<double>, 3>;
    /// One slice file, with the quantity and unit that the Smokeview file gives for it.
    struct Slice {
        Index mesh = 0;
        bool is_cell_centred = false;
        std::filesystem::path file{};
        std::string quantity{};
        std::string unit{};
    };
    /// The cells between two lines of the grid along each of x, y and z. It has none if it is a thin plate.
    struct Obstruction {
        std::array<Index, 6> lines{};
        /// It is created or removed during the fire.
        bool is_removable = false;
    };
    std::vector<Mesh> meshes{};
    std::vector<Slice> slices{};
    /// The obstructions of each mesh, with their holes cut out. A mesh is absent if the file has no list for it.
    std::map<Index, std::vector<Obstruction>> obstructions{};
    /// The CHID, and the input file as FDS was given it. Either may be empty.
    std::string case_name{};
    std::string input_file{};
    /// The mass extinction coefficient that is given with the 3D smoke.
    std::optional<double> soot_m2_per_kg{};
};

/// Reads a Smokeview (.smv) file. Throws InputError.
SmvIndex readSmv(const std::filesystem::path& file);

}  // namespace earshot
