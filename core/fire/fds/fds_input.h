#pragma once

#include "core/fire/fds/smv_file.h"

namespace earshot {

/// The settings and obstructions in the input file of an FDS case that are needed to interpret its results.
struct FdsInput {
    /// An &OBST or a &HOLE, as its XB gives it.
    struct Block {
        std::array<double, 6> bounds_m{};
        FdsCell fill = FdsCell::Solid;
    };

    /// Each file that was read or looked for.
    std::vector<std::filesystem::path> files{};
    /// A hash of the contents of the files that were read.
    std::uint64_t hash = 0;
    /// Why the settings are unknown, as the end of a sentence that starts "Its input file". Empty if they are known.
    std::string failure{};
    /// These three are empty where the file leaves them at the defaults of FDS.
    std::optional<double> visibility_factor{};
    std::optional<double> maximum_visibility_m{};
    std::optional<double> soot_m2_per_kg{};
    /// The obstructions, and then the holes.
    std::vector<Block> blocks{};
};

/// Reads the input file that a Smokeview file names, with any files that it includes by &CATF. It looks where the file
/// was when FDS ran, and then beside the Smokeview file. A failure is recorded in FdsInput::failure.
FdsInput readFdsInput(const std::filesystem::path& smv_file, const SmvIndex& index);

}  // namespace earshot
