#pragma once

#include "core/assessment/sound/comparison.h"
#include "core/assessment/sound/explanation.h"
#include "core/assessment/suggestion/suggestion.h"

namespace earshot {

struct PointReading {
    std::string storey{};
    /// In the scene's coordinates, with Z above the storey's floor.
    Vec3 at{};
    PointSound sound{};
    std::optional<Explanation> explanation{};
};

std::string soundJson(const World& world, const Listener& listener, std::span<const PointReading> points);
std::string coverageJson(const World& world, const Coverage& coverage, std::span<const RoomPeople> people);
/// `world` is the one that has the suggestion's alarms.
std::string placeJson(const World& world, const Suggestion& suggestion);
std::string readingsJson(const World& world, const Comparison& comparison);

/// A point of a storey in the scene's coordinates, with Z above its floor.
Vec3 inScene(const Building& building, Index storey, Vec3 point);

}  // namespace earshot
