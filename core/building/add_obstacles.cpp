#include "core/building/draft.h"
#include "core/scene/check_scene.h"

namespace earshot {

// The doors are fitted by now, so furniture that stands against one blocks it, and is not taken for part of its wall.
void addObstacles(Draft& draft) {
    const Building& building = draft.building;
    for (const Obstacle& obstacle : draft.scene.obstacles) {
        const Index storey = draft.scene.findStorey(obstacle.storey);
        const Subject subject = subjectOf(obstacle);
        const std::optional<Ring> ring = storey == kNone || isUnread(obstacle.unread, "outline")
                                             ? std::nullopt
                                             : draft.simpleRing(obstacle.outline, "The outline", subject);
        if (!ring) {
            continue;
        }
        const Box bounds = boundsOf(*ring);
        const Shape shape(*ring);
        bool is_in_a_room = !draft.left_out[storey].empty();
        for (const Index room : building.storeys[storey].rooms) {
            if (building.rooms[room].bounds.overlaps(bounds) &&
                shape.within(Shape(building.rooms[room].air)).area() > 0) {
                draft.floors[room] = draft.floors[room].minus(shape.offset(kWallSkinM));
                is_in_a_room = true;
            }
        }
        if (shape.offset(-kWallSkinM).within(Shape::unionOf(draft.footprints[storey])).area() > 0) {
            draft.problems.warn(subject, "It stands on a stair, where people walk through it.");
        } else if (!is_in_a_room) {
            draft.problems.warn(subject, "It is in no room, so it stops nobody.");
        }
    }
}

}  // namespace earshot
