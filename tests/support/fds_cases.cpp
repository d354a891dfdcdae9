#include "tests/support/fds_cases.h"

#include <bit>

#include <fmt/format.h>

#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

constexpr double kFdsCellM = 0.2;

int gridLineAt(double offset_m) {
    return static_cast<int>(std::lround(offset_m / kFdsCellM));
}

template <class Value>
std::string fortranRecord(const std::vector<Value>& values) {
    const auto bytes = [](auto value) {
        const auto letters = std::bit_cast<std::array<char, sizeof value>>(value);
        return std::string(letters.begin(), letters.end());
    };
    std::string body;
    for (const Value value : values) {
        body += bytes(value);
    }
    return bytes(static_cast<std::uint32_t>(body.size())) + body + bytes(static_cast<std::uint32_t>(body.size()));
}

std::string smvMesh(Range x_m, double top_m) {
    const std::array spans_m{x_m, Range{0, 4}, Range{0, top_m}};
    std::string text =
        fmt::format("GRID   mesh\r\n {} {} {} 0\n", gridLineAt(x_m.most - x_m.least), gridLineAt(4), gridLineAt(top_m));
    for (Index axis = 0; axis < spans_m.size(); ++axis) {
        text += fmt::format("\nTRN{}\n 0\n", "XYZ"[axis]);
        for (int line = 0; line <= gridLineAt(spans_m[axis].most - spans_m[axis].least); ++line) {
            text += fmt::format(" {} {:.5f}\n", line, spans_m[axis].least + line * kFdsCellM);
        }
    }
    return text;
}

std::string smvObstructions(const std::vector<std::array<double, 6>>& obstructions) {
    std::string as_given;
    std::string on_grid;
    for (const std::array<double, 6>& bounds_m : obstructions) {
        as_given += fmt::format(" {} 1 1 1 1 1 1 1\n", fmt::join(bounds_m, " "));
        for (const double bound_m : bounds_m) {
            on_grid += fmt::format(" {}", gridLineAt(bound_m));
        }
        on_grid += " -1 -1\n";
    }
    return obstructions.empty() ? "" : fmt::format("\nOBST\n {}\n{}{}", obstructions.size(), as_given, on_grid);
}

std::string sliceBytes(const FdsTestSlice& slice, const std::vector<std::int32_t>& lines, double mesh_x_m) {
    const std::string label = fortranRecord(std::vector<char>(30, ' '));
    std::string bytes = label + label + label + fortranRecord(lines);
    const double back = slice.is_cell_centred ? 0.5 : 0;
    for (int frame = 0; slice.times_s.least + frame * slice.interval_s <= slice.times_s.most; ++frame) {
        const double time_s = slice.times_s.least + frame * slice.interval_s;
        std::vector<float> values;
        for (int k = lines[4]; k <= lines[5]; ++k) {
            for (int j = lines[2]; j <= lines[3]; ++j) {
                for (int i = lines[0]; i <= lines[1]; ++i) {
                    values.push_back(toFloat(
                        slice.values(Vec3{mesh_x_m, 0, 0} + Vec3{i - back, j - back, k - back} * kFdsCellM, time_s)));
                }
            }
        }
        bytes += fortranRecord<float>({toFloat(time_s)}) + fortranRecord(values);
    }
    return bytes;
}

}  // namespace

FdsValues steady(double value) {
    return [value](Vec3 /*at*/, double /*time_s*/) { return value; };
}

FdsTestSlice extinctionSlice(FdsValues per_m) {
    return {"SOOT EXTINCTION COEFFICIENT", "1/m", std::move(per_m)};
}

FdsTestSlice visibilitySlice(FdsValues visibility_m) {
    return {"SOOT VISIBILITY", "m", std::move(visibility_m)};
}

FdsTestSlice monoxideSlice(FdsValues mol_per_mol) {
    return {"CARBON MONOXIDE VOLUME FRACTION", "mol/mol", std::move(mol_per_mol)};
}

FdsTestSlice temperatureSlice(FdsValues celsius) {
    return {"TEMPERATURE", "C", std::move(celsius)};
}

std::filesystem::path writeFdsCase(const FdsTestCase& fds, std::string_view folder) {
    const std::filesystem::path place = scratchPath(folder);
    std::filesystem::remove_all(place);
    makeFolder(place);
    std::string smv = fmt::format("TITLE\r\n GRID of a test\r\n\nINPF\n {}\n\nCHID\n case\n\n", fds.input_name);
    for (Index mesh = 0; mesh < fds.meshes_x_m.size(); ++mesh) {
        smv += smvMesh(fds.meshes_x_m[mesh], fds.top_m) + (mesh == 0 ? smvObstructions(fds.obstructions) : "");
    }
    int files = 0;
    for (const FdsTestSlice& slice : fds.slices) {
        for (Index mesh = 0; mesh < fds.meshes_x_m.size(); ++mesh) {
            const Range x_m = fds.meshes_x_m[mesh];
            const std::vector<std::int32_t> lines{gridLineAt(std::max(slice.x_m.least, x_m.least) - x_m.least),
                                                  gridLineAt(std::min(slice.x_m.most, x_m.most) - x_m.least),
                                                  0,
                                                  gridLineAt(4),
                                                  gridLineAt(slice.z_m.least),
                                                  gridLineAt(slice.z_m.most)};
            if (lines[0] < lines[1]) {
                const std::string name = fmt::format("case_{}.sf", files++);
                smv += fmt::format("\n{} {} # STRUCTURED & {} ! 1 0\n {}\n {}\n x\n {}\n",
                                   slice.is_cell_centred ? "SLCC" : "SLCF", mesh + 1, fmt::join(lines, " "), name,
                                   slice.quantity, slice.unit);
                writeFile(place / name, sliceBytes(slice, lines, x_m.least));
            }
        }
    }
    if (fds.input) {
        writeFile(place / "case.fds", *fds.input);
    }
    writeFile(place / "case.smv", smv + fds.more);
    return place / "case.smv";
}

Scene sceneWithFds(const FdsTestCase& fds) {
    Scene scene = hall(10, 4, 1);
    scene.storeys[0].height_m = 3;
    scene.groups = {walkers({{1, 1}}, 1.2)};
    scene.groups[0].pre_movement_s = {.first = 200};
    scene.settings.duration_s = 300;
    scene.fds = {.file = {writeFdsCase(fds)}};
    return scene;
}

}  // namespace earshot::test
