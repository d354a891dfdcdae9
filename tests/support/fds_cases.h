#pragma once

#include <filesystem>
#include <functional>

#include "core/project/scene.h"

// Writes small cases in the formats of FDS. Their meshes have cells of 0.2 m, and span y from 0 to 4 m.

namespace earshot::test {

/// A value for each point and time in seconds.
using FdsValues = std::function<double(Vec3, double)>;

struct FdsTestSlice {
    std::string quantity{};
    std::string unit{};
    FdsValues values{};
    /// It is a volume if these differ.
    Range z_m{2, 2};
    /// It is written for each mesh that reaches into this.
    Range x_m{};
    bool is_cell_centred = false;
    /// Its first and last frames, and the time between frames.
    Range times_s{0, 300};
    double interval_s = 10;
};

struct FdsTestCase {
    std::vector<FdsTestSlice> slices{};
    /// The text of case.fds, which is not written if this is missing.
    std::optional<std::string> input = "";
    std::string input_name = "case.fds";
    std::vector<Range> meshes_x_m{{0, 10}};
    double top_m = 3;
    /// These are listed in the Smokeview file for the first mesh, as XB gives them.
    std::vector<std::array<double, 6>> obstructions{};
    /// More lines for the end of the Smokeview file.
    std::string more{};
};

FdsValues steady(double value);
FdsTestSlice extinctionSlice(FdsValues per_m = steady(0));
FdsTestSlice visibilitySlice(FdsValues visibility_m);
FdsTestSlice monoxideSlice(FdsValues mol_per_mol = steady(0));
FdsTestSlice temperatureSlice(FdsValues celsius = steady(20));

/// Writes case.smv, case.fds and case_N.sf to an emptied scratch folder, and gives the path of the first.
std::filesystem::path writeFdsCase(const FdsTestCase& fds, std::string_view folder = "fds");

/// A room "hall" of 10 × 4 m with those results, whose one occupant sets off after 200 s. Its time limit is 300 s.
Scene sceneWithFds(const FdsTestCase& fds);

}  // namespace earshot::test
