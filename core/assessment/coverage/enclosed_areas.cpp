#include "core/assessment/coverage/enclosed_areas.h"

#include <map>

#include <boost/pending/disjoint_sets.hpp>

namespace earshot {
namespace {

/// The open and the total area of the boundary between two rooms.
struct Boundary {
    double open_m2 = 0;
    double whole_m2 = 0;

    /// Two rooms are assumed to be one enclosure if the openings are larger than one doorway, or make up half of the
    /// boundary.
    bool isWideOpen() const {
        constexpr double kLargestDoorwayM2 = 2.6;
        return open_m2 > kLargestDoorwayM2 || (open_m2 > 0 && 2 * open_m2 >= whole_m2);
    }
};

}  // namespace

std::vector<double> enclosedAreasM2(const Building& building, const Enclosure& enclosure) {
    const Index count = building.rooms.size();
    std::map<std::pair<Index, Index>, Boundary> boundaries;
    for (const Passage& passage : enclosure.passages) {
        if (passage.from < count && passage.to < count) {
            Boundary& boundary = boundaries[{passage.from, passage.to}];
            boundary.whole_m2 += passage.area_m2;
            boundary.open_m2 += passage.kind == PassageKind::Opening ? passage.area_m2 : 0;
        }
    }
    boost::disjoint_sets_with_storage<> joined(count);
    for (const auto& [rooms, boundary] : boundaries) {
        if (boundary.isWideOpen()) {
            joined.union_set(rooms.first, rooms.second);
        }
    }
    std::vector<double> sums_m2(count);
    for (Index room = 0; room < count; ++room) {
        sums_m2[joined.find_set(room)] += std::abs(signedArea(building.rooms[room].outline));
    }
    std::vector<double> areas_m2(count);
    for (Index room = 0; room < count; ++room) {
        areas_m2[room] = sums_m2[joined.find_set(room)];
    }
    return areas_m2;
}

}  // namespace earshot
