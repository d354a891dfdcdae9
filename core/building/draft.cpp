#include "core/building/draft.h"

#include <fmt/core.h>

namespace earshot {

std::optional<Ring> BuildingDraft::localised(const Ring& points, const Subject& subject) const {
    Ring local;
    for (const Vec2 point : points) {
        if (!isInRange(point)) {
            return std::nullopt;
        }
        local.push_back(point - building.origin);
        if (length(local.back()) > kGreatestExtentM) {
            problems.error(subject,
                           fmt::format("It reaches {}, more than {} m from the first room. Is the unit metres?",
                                       placeText(local.back()), kGreatestExtentM));
            return std::nullopt;
        }
    }
    return local;
}

void BuildingDraft::errorAt(Vec2 local, const Subject& subject, std::string message) const {
    const Vec2 point = local + building.origin;
    problems.add({Severity::Error, subject, std::move(message), {{point.x, point.y}}});
}

void BuildingDraft::warnAt(Vec2 local, const Subject& subject, std::string message) const {
    const Vec2 point = local + building.origin;
    problems.add({Severity::Warning, subject, std::move(message), {{point.x, point.y}}});
}

std::optional<Ring> BuildingDraft::simpleRing(const Ring& points, std::string_view what, const Subject& subject) const {
    std::optional<Ring> ring = localised(points, subject);
    if (!ring) {
        return std::nullopt;
    }
    *ring = withoutRepeatedPoints(std::move(*ring));
    if (ring->size() < 3) {
        problems.error(subject, fmt::format("{} needs at least three different points.", what));
        return std::nullopt;
    }
    if (const std::optional<Vec2> place = Shape::findSelfCrossing(*ring)) {
        errorAt(*place, subject, fmt::format("{} crosses itself at {}.", what, placeText(*place)));
        return std::nullopt;
    }
    return ring;
}

std::string BuildingDraft::placeText(Vec2 local) const {
    const Vec2 point = local + building.origin;
    return fmt::format("({:.2f}, {:.2f})", point.x, point.y);
}

}  // namespace earshot
