#include "core/analysis/checklist.h"

#include <fmt/core.h>

#include "core/building/barriers.h"
#include "core/building/compile.h"
#include "core/geometry/shape.h"

namespace earshot {
namespace {

/// No microphone is nearer to a wall.
constexpr double kLeastWallMarginM = 0.05;

void requireRoomsModel(const World& world) {
    if (!world.enclosure) {
        throw InputError(subjectOf(world.scene.settings),
                         "The direct model overstates levels, so it gives no pass or fail. Set 'acoustics' to rooms.");
    }
}

double requiredDba(const RuleSet& rules, const Room& room, const UseEntry& use, const RoomCheck& check,
                   double ambient_dba, double area_m2) {
    const bool is_relaxed = area_m2 < rules.relaxed_below_m2 || std::ranges::count(rules.relaxed_uses, use.id) > 0;
    double required_dba = is_relaxed ? rules.relaxed_dba.value_or(rules.least_dba) : rules.least_dba;
    if (ambient_dba > rules.noise_counts_above_dba || rules.noise_counts_above_dba == 0) {
        required_dba = std::max(required_dba, ambient_dba + rules.above_ambient_db);
    }
    if (room.peak_dba && *room.peak_dba > rules.noise_counts_above_dba) {
        required_dba = std::max(required_dba, *room.peak_dba + rules.above_peak_db);
    }
    return check.is_sleeping ? std::max(required_dba, rules.sleeping_dba) : required_dba;
}

/// The room less its margins. One that is too narrow to have a middle keeps one by a smaller margin.
Polygons judgedArea(const Space& space, double margin_m) {
    Polygons area;
    const Shape whole(space.air);
    double inset_m = std::max(margin_m, kLeastWallMarginM) - kWallSkinM;
    while (area.empty() && inset_m > kWallSkinM) {
        area = whole.offset(-inset_m).polygons();
        inset_m /= 2;
    }
    return area.empty() ? space.air : area;
}

/// The corners and edges of the area, and a lattice within it, about half a metre apart.
std::vector<Vec2> pointsOver(const Space& space, const Polygons& area) {
    const PixelPlan& plan = space.grid.plan();
    const Index stride = plan.per_square / 2;
    std::vector<Vec2> points;
    for (const Segment& edge : edgesOf(area)) {
        const int steps = static_cast<int>(std::ceil(edge.span() / (std::max(1.0, space.grid.squareM()) / 2)));
        for (int step = 0; step < steps; ++step) {
            points.push_back(nearestInside(space.air, edge.at(static_cast<double>(step) / steps)));
        }
    }
    for (Index row = stride / 2; row < plan.rows; row += stride) {
        for (Index column = stride / 2; column < plan.columns; column += stride) {
            const Index pixel = row * plan.columns + column;
            if (plan.pixels[pixel] != PixelPlan::Pixel::Outside && contains(area, plan.centreOf(pixel))) {
                points.push_back(plan.centreOf(pixel));
            }
        }
    }
    return points;
}

std::vector<Vec2> judgedPoints(const World& world, Index room, const RuleSet& rules) {
    const Space& space = world.enclosure->spaces[room];
    std::vector<Vec2> points = pointsOver(space, judgedArea(space, rules.wall_margin_m));
    const auto is_over_hole = [&](Vec2 point) {
        return contains(world.building().storeys[space.storey].floor_openings, point);
    };
    if (!std::ranges::all_of(points, is_over_hole)) {
        std::erase_if(points, is_over_hole);
    }
    return points;
}

RoomCheck checkOf(const World& world, Index number, const RuleSet& rules) {
    const BuiltRoom& built = world.building().rooms[number];
    const Room& room = authoredRoom(world.scene, built);
    const UseEntry& use = useOf(room, world.catalogue);
    const double ambient_dba = ambientDba(room, world.catalogue);
    // Rounding must not take a room of exactly the limit below it.
    const double area_m2 = std::abs(signedArea(built.outline)) + 1e-6;
    RoomCheck check{.is_sleeping = use.sleeping || !built.beds.empty(),
                    .is_judged_at_beds = !built.beds.empty(),
                    .is_occupied = use.occupied || !built.beds.empty()};
    check.height_m = check.is_sleeping ? kPillowHeightM : rules.height_m;
    if (check.is_occupied && area_m2 >= rules.exempt_below_m2) {
        check.required_dba = requiredDba(rules, room, use, check, ambient_dba, area_m2);
        check.needs_strobe = room.needs_strobe || ambient_dba > rules.strobe_above_dba.value_or(kInfinity);
    }
    const double z_m = world.enclosure->spaces[number].z_m.least + check.height_m;
    for (const Vec2 point : check.is_judged_at_beds ? built.beds : judgedPoints(world, number, rules)) {
        check.ears.push_back(earAt(*world.enclosure, airIn(*world.enclosure, number, raised(point, z_m))));
    }
    return check;
}

}  // namespace

const RuleSet& rulesOf(const World& world) {
    requireRoomsModel(world);
    const RuleSet* rules = findRules(world.catalogue, world.scene.settings.rules);
    return rules != nullptr ? *rules
                            : throw InputError(subjectOf(world.scene.settings),
                                               noSuchRulesText(*world.library.catalogue, world.scene.settings.rules));
}

Checklist checklistOf(const World& world, const RuleSet& rules) {
    requireRoomsModel(world);
    Checklist checklist{.rules = rules, .enclosure = world.enclosure};
    for (Index room = 0; room < world.building().rooms.size(); ++room) {
        checklist.rooms.push_back(checkOf(world, room, rules));
    }
    return checklist;
}

std::vector<Ear> loudestEarsNear(const Checklist& checklist, const Emitter& emitter) {
    const Enclosure& enclosure = *checklist.enclosure;
    const Space& space = enclosure.spaces[emitter.place.space];
    std::vector<Ear> ears;
    for (const double ahead_m : {0.0, 0.5}) {
        const Vec2 point = plan(emitter.place.at) + plan(emitter.axis) * ahead_m;
        if (contains(space.air, point) && (ears.empty() || plan(emitter.axis) != Vec2{})) {
            ears.push_back(earAt(enclosure, airIn(enclosure, emitter.place.space,
                                                  raised(point, space.z_m.least + checklist.rules.height_m))));
        }
    }
    return ears;
}

bool hasRightTone(const RuleSet& rules, const Sounder& sounder) {
    // The harmonics of a real low-frequency sounder may together be as strong as its fundamental.
    constexpr double kLeastShare = 0.4;
    constexpr double kWeakestHarmonicDb = -20;
    if (!sounder.spectrum) {
        return false;
    }
    const double share = shareWithin(*sounder.spectrum, {rules.tone_from_hz, rules.tone_to_hz});
    return share >= kLeastShare &&
           (!rules.tone_is_square || shareWithin(*sounder.spectrum, {3 * rules.tone_from_hz, 3 * rules.tone_to_hz}) >=
                                         share * toEnergy(kWeakestHarmonicDb));
}

std::string toneText(const RuleSet& rules) {
    return fmt::format("{} to {} Hz{}", rules.tone_from_hz, rules.tone_to_hz,
                       rules.tone_is_square ? " square wave" : "");
}

}  // namespace earshot
