#include "core/export/documents/commissioning.h"

#include <set>

#include "core/assessment/sound/comparison.h"
#include "core/export/sound_json.h"

namespace earshot {
namespace {

/// A door's loss is rarely known better than this, so a room with less margin may fail on site.
constexpr double kDoubtfulMarginDb = 5;
constexpr Index kFewestPoints = 10;
constexpr Index kMostDoubtfulPoints = 40;

std::string reasonToMeasure(const Coverage& coverage, Index room, bool is_first_on_storey) {
    const double margin_db = coverage.rooms[room].marginDb().value_or(0);
    const std::string place = coverage.rooms[room].is_worst_at_pillow ? "At the bedhead. " : "";
    if (margin_db < kDoubtfulMarginDb) {
        return place + (margin_db < 0 ? "It is predicted to fail." : "Its margin is under 5 dB.");
    }
    return place + (is_first_on_storey ? "It has the least margin on its storey."
                                       : "It is among the rooms with the least margin.");
}

}  // namespace

std::vector<CommissioningPoint> commissioningPointsOf(const World& world, const Coverage& coverage) {
    std::vector<Index> rooms = worstFirst(coverage);
    std::erase_if(rooms, [&coverage](Index room) { return !coverage.rooms[room].required_dba; });
    std::ranges::stable_sort(rooms, {}, [&coverage](Index room) { return coverage.rooms[room].marginDb(); });
    std::vector<CommissioningPoint> points;
    std::set<Index> storeys;
    World measured = world;
    measured.scene.readings.clear();
    for (const Index room : rooms) {
        const RoomVerdict& verdict = coverage.rooms[room];
        const RoomRequirements& check = coverage.check(room);
        const bool is_first_on_storey = storeys.insert(check.storey).second;
        if (is_first_on_storey ||
            points.size() < (verdict.marginDb() < kDoubtfulMarginDb ? kMostDoubtfulPoints : kFewestPoints)) {
            const Vec3 at = toSceneCoordinates(world.building(), check.storey, verdict.worst_at);
            const auto to_cm = [](double length_m) { return std::round(100 * length_m) / 100; };
            const Reading& reading =
                measured.scene.readings.emplace_back(Reading{(check.is_stair ? "worst on " : "worst in ") + check.id,
                                                             world.scene.storeys[check.storey].id,
                                                             {to_cm(at.x), to_cm(at.y)},
                                                             to_cm(at.z)});
            points.push_back({reading, check.id, verdict.required_dba.value_or(0),
                              reasonToMeasure(coverage, room, is_first_on_storey)});
        }
    }
    const ReadingsComparison predictions = compareReadings(measured);
    for (Index i = 0; i < points.size(); ++i) {
        points[i].predicted.level_dba = predictions.predicted_dba[i].value_or(kInfinity);
    }
    std::erase_if(points, [](const CommissioningPoint& point) { return std::isinf(point.predicted.level_dba); });
    std::ranges::stable_sort(points, {}, [&scene = world.scene](const CommissioningPoint& point) {
        return scene.storeys[scene.findStorey(point.predicted.storey)].elevation_m;
    });
    return points;
}

}  // namespace earshot
