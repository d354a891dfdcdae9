#include "core/fire/tenability.h"

#include <algorithm>

#include "core/building/walk.h"
#include "core/fire/fds/fds_field.h"

namespace earshot {
namespace {

// The tenability limits, and how much floor must fail them. They are assumptions; docs/fire.md lists them.
constexpr double kAirTemperatureLimitC = 60;
constexpr double kLayerTemperatureLimitC = 200;
constexpr double kCoLimitPpm = 1400;
constexpr double kUntenableFloorFraction = 0.1;
constexpr double kUntenableFloorM2 = 10;

}  // namespace

double tenabilityZM(Range floor_to_ceiling_m, double tenable_height_m) {
    constexpr double kUnderCeilingM = 0.2;
    return std::min(floor_to_ceiling_m.least + tenable_height_m, floor_to_ceiling_m.most - kUnderCeilingM);
}

TenabilityEvaluator::TenabilityEvaluator(const Building& building, const SmokeGrid& grid)
    : probes_(areaCount(building)) {
    for (Index i = 0; i < grid.tiles().size(); ++i) {
        if (const Tile& tile = grid.tiles()[i]; tile.space < building.rooms.size()) {
            probes_[tile.space].push_back({i, raised(tile.centre, tile.z_m.least), tile.area_m2});
        }
    }
    for (Index c = 0; c < building.cells.size(); ++c) {
        if (const std::optional<Flight>& flight = building.cells[c].flight) {
            const Segment run{flight->foot.middle(), flight->head.middle()};
            const int count = static_cast<int>(std::ceil(run.span()));
            for (int i = 0; i < count; ++i) {
                const Vec2 at = run.at((i + 0.5) / count);
                probes_[areaOfCell(building, c)].push_back(
                    {kNone, raised(at, floorHeight(building.cells[c], at)), areaOf(building.cells[c].floor) / count});
            }
        }
    }
}

void TenabilityEvaluator::evaluate(const Atmosphere& air, const Settings& settings, Tick tick,
                                   std::span<Untenable> areas) const {
    const SmokeGrid& grid = *air.hazards().grid;
    const auto failed_criterion_at = [&](const Probe& probe) {
        Vec3 at = probe.floor + Vec3{0, 0, settings.tenable_height_m};
        const Index tile = probe.tile != kNone ? probe.tile : grid.tileAt(at);
        at.z = probe.tile != kNone ? tenabilityZM(grid.tiles()[tile].z_m, settings.tenable_height_m) : at.z;
        const Air here = air.airIn(tile, at, FdsBound::Upper);
        if (here.extinction_per_m * settings.tenable_visibility_m > kVisibilityFactor) {
            return TenabilityCriterion::Visibility;
        }
        if (here.temperature_c > kAirTemperatureLimitC ||
            (tile != kNone && air.airUnderCeiling(tile, plan(at)).temperature_c > kLayerTemperatureLimitC)) {
            return TenabilityCriterion::Heat;
        }
        return here.co_ppm > kCoLimitPpm ? TenabilityCriterion::CarbonMonoxide : TenabilityCriterion::None;
    };
    // Floor under an FDS obstruction counts as neither tenable nor untenable.
    const auto open_area_m2 = [fds = air.hazards().fds_field.get()](const Probe& probe) {
        const bool may_be_obstructed = fds != nullptr && probe.tile != kNone;
        return probe.area_m2 * (may_be_obstructed ? fds->openShare(probe.tile, FdsQuantity::ExtinctionPerM) : 1);
    };
    for (Index area = 0; area < areas.size(); ++area) {
        if (areas[area].since != kNever) {
            continue;
        }
        std::array<double, Names<TenabilityCriterion>::kNames.size()> floors_m2{};
        for (const Probe& probe : probes_[area]) {
            floors_m2[static_cast<Index>(failed_criterion_at(probe))] += open_area_m2(probe);
        }
        const double untenable_m2 = floors_m2[1] + floors_m2[2] + floors_m2[3];
        // The tolerance makes one of ten equal tiles count as a tenth despite rounding.
        if (untenable_m2 > 0 &&
            untenable_m2 * (1 + 1e-6) >=
                std::min(kUntenableFloorM2, kUntenableFloorFraction * (floors_m2[0] + untenable_m2))) {
            areas[area] = {tick, static_cast<TenabilityCriterion>(
                                     std::max_element(floors_m2.begin() + 1, floors_m2.end()) - floors_m2.begin())};
        }
    }
}

}  // namespace earshot
