#pragma once

#include <array>
#include <set>
#include <vector>

#include "tests/core/export/hand_off_scenes.h"

namespace earshot::test {

/// The solids of an input file on its own grid, snapped as FDS snaps them. It shares no code with the exporter.
class SnappedInput {
public:
    using Cell3 = std::array<int, 3>;
    static constexpr int kSolid = -1;

    explicit SnappedInput(const ExportedInput& input) : input_(input) {
        const std::vector<Namelist> meshes = input.all("MESH");
        low_ = meshes.front().numbers("XB", 6);
        cell_m = (low_[1] - low_[0]) / meshes.front().number("IJK", 0);
        counts_ = linesOf(meshes.back())[1];
        regions_.resize(indexOf({0, 0, counts_[2]}));
    }

    /// Numbers the regions of gas, with the holes either cut or not.
    void flood(bool cuts_holes) {
        std::ranges::fill(regions_, 0);
        for (const Namelist& solid : input_.all("OBST")) {
            forEachCell(linesOf(solid), [this](Cell3 cell) { regions_[indexOf(cell)] = kSolid; });
        }
        for (const Namelist& hole : cuts_holes ? input_.all("HOLE") : std::vector<Namelist>()) {
            forEachCell(linesOf(hole), [this](Cell3 cell) { regions_[indexOf(cell)] = 0; });
        }
        int count = 0;
        forEachCell({Cell3{}, counts_}, [&](Cell3 start) {
            std::vector<Cell3> front(regionOf(start) == 0 ? 1 : 0, start);
            count += static_cast<int>(front.size());
            while (!front.empty()) {
                const Cell3 cell = front.back();
                front.pop_back();
                if (regionOf(cell) == 0) {
                    regions_[indexOf(cell)] = count;
                    std::ranges::copy(neighboursOf(cell), std::back_inserter(front));
                }
            }
        });
    }

    int outdoors() const { return regions_.back(); }
    int regionOf(Cell3 cell) const {
        const bool is_in =
            std::ranges::min(cell) >= 0 && cell[0] < counts_[0] && cell[1] < counts_[1] && cell[2] < counts_[2];
        return is_in ? regions_[indexOf(cell)] : kSolid;
    }
    int regionAt(Vec3 at) const {
        const auto along = [this](double length_m) { return static_cast<int>(std::floor(length_m / cell_m)); };
        return regionOf({along(at.x - low_[0]), along(at.y - low_[2]), along(at.z - low_[4])});
    }
    /// The area in plan of a region.
    double areaM2(int region) const {
        std::set<std::pair<int, int>> columns;
        forEachCell({Cell3{}, counts_}, [&](Cell3 cell) {
            if (regions_[indexOf(cell)] == region) {
                columns.emplace(cell[0], cell[1]);
            }
        });
        return static_cast<double>(columns.size()) * cell_m * cell_m;
    }
    /// The regions that touch the holes with an id.
    std::set<int> regionsRound(const std::string& id) const {
        std::set<int> found;
        for (const Namelist& hole : input_.all("HOLE")) {
            forEachCell(hole.text("ID") == id ? linesOf(hole) : std::array<Cell3, 2>{}, [&](Cell3 cell) {
                std::ranges::transform(neighboursOf(cell), std::inserter(found, found.end()),
                                       [this](Cell3 next) { return regionOf(next); });
            });
        }
        found.erase(kSolid);
        return found;
    }
    /// Whether a vent has solid all over its back and gas all over its front.
    bool isOnASolid(const Namelist& vent) const {
        const auto orientation = static_cast<int>(vent.number("IOR", 0));
        const auto axis = static_cast<Index>(std::abs(orientation) - 1);
        std::array<Cell3, 2> lines = linesOf(vent);
        bool is_on = lines[0][axis] == lines[1][axis]++;
        int cells = 0;
        forEachCell(lines, [&](Cell3 after) {
            Cell3 before = after;
            --before[axis];
            is_on = is_on && regionOf(orientation > 0 ? before : after) == kSolid &&
                    regionOf(orientation > 0 ? after : before) != kSolid;
            ++cells;
        });
        return is_on && cells > 0;
    }

    /// The area of the largest face of a record's box.
    double largestFaceM2(const Namelist& record) const {
        const auto [low, end] = linesOf(record);
        Cell3 sides{end[0] - low[0], end[1] - low[1], end[2] - low[2]};
        std::ranges::sort(sides);
        return sides[1] * sides[2] * cell_m * cell_m;
    }

    double cell_m = 0;

private:
    static std::array<Cell3, 6> neighboursOf(Cell3 cell) {
        const auto [x, y, z] = cell;
        return {{{x - 1, y, z}, {x + 1, y, z}, {x, y - 1, z}, {x, y + 1, z}, {x, y, z - 1}, {x, y, z + 1}}};
    }
    template <class Visit>
    static void forEachCell(const std::array<Cell3, 2>& lines, const Visit& visit) {
        for (int z = lines[0][2]; z < lines[1][2]; ++z) {
            for (int y = lines[0][1]; y < lines[1][1]; ++y) {
                for (int x = lines[0][0]; x < lines[1][0]; ++x) {
                    visit(Cell3{x, y, z});
                }
            }
        }
    }
    std::array<Cell3, 2> linesOf(const Namelist& record) const {
        const std::vector<double> xb = record.numbers("XB", 6);
        std::array<Cell3, 2> lines{};
        for (Index i = 0; i < 6; ++i) {
            lines[i % 2][i / 2] = static_cast<int>(std::lround((xb[i] - low_[i / 2 * 2]) / cell_m));
        }
        return lines;
    }
    Index indexOf(Cell3 cell) const {
        const int index = (cell[2] * counts_[1] + cell[1]) * counts_[0] + cell[0];
        return static_cast<Index>(index);
    }

    const ExportedInput& input_;
    std::vector<double> low_;
    Cell3 counts_{};
    std::vector<int> regions_;
};

}  // namespace earshot::test
