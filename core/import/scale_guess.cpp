#include "core/import/scale_guess.h"

#include <fmt/core.h>

#include "core/import/areas.h"

namespace earshot {
namespace {

/// From the middle of a line to the next on each side of it.
struct Clearance {
    double weight;
    double near;
    double far;
};

std::vector<Clearance> clearancesOf(const std::vector<Segment>& lines) {
    constexpr Index kMostSampled = 2000;
    Box box;
    std::ranges::for_each(lines, [&box](const Segment& line) { box.add(line.middle()); });
    const double reach = length(box.size()) * 1.01;
    const SegmentIndex index(lines);
    std::vector<Clearance> clearances;
    for (Index i = 0; i < lines.size() && reach > 0; i += lines.size() / kMostSampled + 1) {
        const Vec2 aside = lines[i].leftNormal();
        const double skin = lines[i].span() * 1e-4;
        const auto [near, far] =
            std::minmax({firstStrike(index, lines[i].at(0.47) + aside * skin, aside, reach).distance_m,
                         firstStrike(index, lines[i].at(0.47) - aside * skin, -aside, reach).distance_m});
        clearances.push_back({lines[i].span(), near, far});
    }
    return clearances;
}

/// By length, of those that are finite.
std::optional<double> medianOf(std::vector<Clearance> clearances, double Clearance::* side) {
    std::erase_if(clearances, [side](const Clearance& one) { return !std::isfinite(one.*side) || one.*side <= 0; });
    std::ranges::sort(clearances, {}, side);
    double left = 0;
    std::ranges::for_each(clearances, [&left](const Clearance& one) { left += one.weight / 2; });
    for (const Clearance& one : clearances) {
        if (left -= one.weight; left <= 0) {
            return one.*side;
        }
    }
    return std::nullopt;
}

/// Half the square of how many times `spread` a size is from the usual, as ratios.
double oddness(double size_m, double usual_m, double spread) {
    return std::pow(std::log(size_m / usual_m) / std::log(spread), 2) / 2;
}

}  // namespace

double pairedShare(const std::vector<Segment>& lines) {
    double whole_m = 1e-9;
    double paired_m = 0;
    for (const Clearance& one : clearancesOf(lines)) {
        whole_m += one.weight;
        paired_m += Range{0.05, 0.5}.holds(one.near) && one.weight > 1.2 ? one.weight : 0;
    }
    return paired_m / whole_m;
}

// The usual sizes and their spreads are assumptions.
double chooseUnit(const ScaleClues& clues, ImportJob& job) {
    if (job.options.metres_per_unit) {
        return job.report.metres_per_unit = *job.options.metres_per_unit;
    }
    const std::vector<Clearance> clearances = clearancesOf(clues.walls);
    const std::optional<double> room = medianOf(clearances, &Clearance::far);
    const std::optional<double> wall = medianOf(clearances, &Clearance::near);
    const auto door_share = [&clues](double metres) {
        const auto doors = std::ranges::count_if(
            clues.swings, [metres](double radius) { return Range{0.55, 1.25}.holds(radius * metres); });
        return static_cast<double>(doors) / static_cast<double>(clues.swings.size() + 1);
    };
    const auto cost = [&](double metres) {
        const bool is_declared = std::abs(clues.declared_metres_per_unit.value_or(0) / metres - 1) < 1e-6;
        return (room ? oddness(*room * metres, 3.5, 2.2) : 0) +
               (room && wall && *wall < *room / 5 ? oddness(*wall * metres, 0.17, 2) : 0) +
               (clues.storey_height ? oddness(*clues.storey_height * metres, 3, 1.5) : 0) - 8 * door_share(metres) -
               (is_declared ? 1 : 0);
    };
    // Few draw in decimetres or feet.
    double metres = std::ranges::min(kLengthUnits, {}, [&cost](const NamedUnit& unit) {
                        return cost(unit.metres) + (unit.name == "dm" ? 1.5 : 0) + (unit.name == "ft" ? 0.5 : 0);
                    }).metres;
    std::vector<double> swings = clues.swings;
    std::ranges::sort(swings);
    if (const double fitted = swings.size() > 2 ? 0.9 / swings[swings.size() / 2] : metres;
        kUnitRangeM.holds(fitted) && cost(fitted) + 3 < cost(metres)) {
        metres = fitted;
        job.assume(job.subject(), fmt::format("No usual unit fits it, so it is scaled to make its middling door 0.9 m "
                                              "wide: one unit is {:.4g} m. Measure a known length.",
                                              metres));
    } else if (clues.declared_metres_per_unit != metres) {
        job.assume(
            job.subject(),
            fmt::format("Its unit is taken to be '{}', from the sizes of its rooms and doors{}.", unitText(metres),
                        clues.declared_metres_per_unit
                            ? fmt::format(", although it declares '{}'", unitText(*clues.declared_metres_per_unit))
                            : ""));
    }
    return job.report.metres_per_unit = metres;
}

}  // namespace earshot
