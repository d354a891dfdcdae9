#include "core/navigation/places.h"

#include <fmt/core.h>

#include "core/building/barriers.h"

namespace earshot {
namespace {

template <class Landmark>
std::optional<Place> placeOf(const Landmark& landmark, const Building& building, Problems& problems) {
    const Index storey = findStorey(building.storeys, landmark.storey);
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

std::vector<Index> wayShownBy(const Sign& sign, const Place& place, const NavigationGraph& navigation) {
    const RouteQuery query{.ends_at = [&](const Passing& passing) {
        const Portal& portal = navigation.building().portals[passing.portal];
        return portal.kind == PortalKind::Exit && (sign.exit.empty() || portal.id == sign.exit);
    }};
    std::vector<Index> portals;
    if (const std::shared_ptr<const Route> route = findRoute(navigation, place, query)) {
        std::ranges::transform(route->steps, std::back_inserter(portals), &Route::Step::portal);
    }
    return portals;
}

}  // namespace

Places bake(const PlacesInput& input, Problems& problems) {
    const NavigationGraph& navigation = *input.navigation;
    Places places;
    const auto approach_to = [&](const auto& landmark) {
        const std::optional<Place> place = placeOf(landmark, navigation.building(), problems);
        return place ? std::make_shared<const Approach>(navigation.toSpot(*place)) : nullptr;
    };
    std::ranges::transform(input.points, std::back_inserter(places.points), approach_to);
    std::ranges::transform(input.refuges, std::back_inserter(places.refuges), approach_to);
    const auto place_of = [&](const auto& landmark) {
        return placeOf(landmark, navigation.building(), problems).value_or(Place{});
    };
    std::ranges::transform(input.lifts, std::back_inserter(places.lifts), place_of);
    std::ranges::transform(input.extinguishers, std::back_inserter(places.extinguishers), place_of);
    for (Index i = 0; i < input.signs.size(); ++i) {
        if (const std::optional<Place> place = placeOf(input.signs[i], navigation.building(), problems)) {
            places.signs.push_back({i, *place, wayShownBy(input.signs[i], *place, navigation)});
            if (places.signs.back().portals.empty()) {
                problems.warn(subjectOf(input.signs[i]), "There is no route from it to its exit, so it helps nobody.");
            }
        }
    }
    return places;
}

}  // namespace earshot
