#include "core/navigation/places.h"

#include <fmt/core.h>

#include "core/building/barriers.h"

namespace earshot {
namespace {

template <class Landmark>
std::optional<Place> placeOf(const Landmark& landmark, const Scene& scene, const Building& building,
                             Problems& problems) {
    const Index storey = scene.findStorey(landmark.storey);
    if (storey == kNone || isUnread(landmark.unread, "at") || !isInRange(landmark.at)) {
        return std::nullopt;
    }
    // A painting or a sign may be drawn on its wall.
    Vec2 at = landmark.at - building.origin;
    if (const std::optional<PointInRoom> near = findRoom(building, storey, at); near && !locate(building, storey, at)) {
        at = near->at;
    }
    std::string cause;
    const std::optional<Place> place = standingPlace(building, storey, at, cause);
    if (!place) {
        problems.error(subjectOf(landmark), fmt::format("At ({}, {}) it {}.", landmark.at.x, landmark.at.y, cause));
    }
    return place;
}

std::vector<Index> wayShownBy(const Sign& sign, const Place& place, const Ways& ways) {
    const Quest quest{.ends_at = [&](const Passing& passing) {
        const Portal& portal = ways.building().portals[passing.portal];
        return portal.kind == PortalKind::Exit && (sign.exit.empty() || portal.id == sign.exit);
    }};
    std::vector<Index> portals;
    if (const std::shared_ptr<const Route> route = findRoute(ways, place, quest)) {
        std::ranges::transform(route->steps, std::back_inserter(portals), &Route::Step::portal);
    }
    return portals;
}

}  // namespace

Places findPlaces(const Scene& scene, const Ways& ways) {
    Places places;
    const auto approach_to = [&](const auto& landmark) {
        const std::optional<Place> place = placeOf(landmark, scene, ways.building(), places.problems);
        return place ? std::make_shared<const Approach>(ways.toSpot(*place)) : nullptr;
    };
    std::ranges::transform(scene.points, std::back_inserter(places.points), approach_to);
    std::ranges::transform(scene.refuges, std::back_inserter(places.refuges), approach_to);
    const auto place_of = [&](const auto& landmark) {
        return placeOf(landmark, scene, ways.building(), places.problems).value_or(Place{});
    };
    std::ranges::transform(scene.lifts, std::back_inserter(places.lifts), place_of);
    std::ranges::transform(scene.extinguishers, std::back_inserter(places.extinguishers), place_of);
    for (Index i = 0; i < scene.signs.size(); ++i) {
        if (const std::optional<Place> place = placeOf(scene.signs[i], scene, ways.building(), places.problems)) {
            places.signs.push_back({i, *place, wayShownBy(scene.signs[i], *place, ways)});
            if (places.signs.back().portals.empty()) {
                places.problems.warn(subjectOf(scene.signs[i]),
                                     "There is no route from it to its exit, so it helps nobody.");
            }
        }
    }
    return places;
}

}  // namespace earshot
