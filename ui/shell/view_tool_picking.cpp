// The members of ViewTool that find what is under the pointer.

#include "core/building/barriers.h"
#include "core/project/editing/lengths.h"
#include "ui/shell/view_tool.h"

namespace earshot {

Index ViewTool::inScene(Index storey) const {
    return document_.scene().findStorey(building().storeys[storey].id);
}

std::optional<double> ViewTool::activeFloorZM() const {
    const Index storey = active_.storey();
    if (storey >= building().storeys.size() || !layout_.shows(storey) || inScene(storey) != storey) {
        return std::nullopt;
    }
    return building().storeys[storey].elevation_m + layout_.verticalOffsetM(storey);
}

Index ViewTool::personAt(QPointF pixel) const {
    const bool is_shown = run_.snapshot() && run_.snapshot()->world->site == document_.world()->site;
    return is_shown ? pickPerson(*run_.snapshot()->world, *run_.frame(), layout_, camera_, pixel) : kNone;
}

std::optional<ProbePoint> ViewTool::floorPointAt(QPointF pixel) const {
    const std::optional<FloorHit> floor = pickFloor(building(), layout_, camera_, pixel);
    const std::optional<PointInRoom> room = floor ? findRoom(building(), floor->storey, floor->at) : std::nullopt;
    const Index storey = floor ? inScene(floor->storey) : kNone;
    if (!room || storey == kNone) {
        return std::nullopt;
    }
    return ProbePoint{storey, raised(roundedLength(room->at + building().origin), kHeadHeightM)};
}

std::optional<Item> ViewTool::objectAt(QPointF pixel) const {
    const Scene& baked = document_.world()->scene;
    const std::optional<Item> item = pickObject(*document_.world(), layout_, camera_, pixel);
    // Until an edit is baked, the positions of the picture's objects may not be those of the scene's.
    return item ? itemNamed(document_.scene(), subjectOfObject(objectOf(baked, *item))) : std::nullopt;
}

std::optional<ViewTool::Grip> ViewTool::markerAt(QPointF pixel) const {
    const World& world = *document_.world();
    const Scene& scene = document_.scene();
    std::optional<Item> item;
    std::optional<double> drawn_z_m;
    bool is_far_end = false;
    if (const std::optional<HazardHandle> hazard = pickHazard(world, layout_, camera_, pixel)) {
        item = itemNamed(scene, hazard->subject);
        drawn_z_m = hazard->foot.z;
        is_far_end = hazard->is_far_end;
    } else if (const std::optional<AlarmHit> alarm = pickAlarm(world, layout_, camera_, pixel)) {
        item = itemNamed(scene, subjectOf(world.scene.alarms[alarm->alarm]));
        drawn_z_m = alarm->drawn_z_m;
    } else {
        // Furniture is dragged only once it is selected, since it may cover most of a floor.
        item = objectAt(pixel);
        item =
            item && (pointsOf(scene, *item).size() == 1 || holds(document_.selection(), *item)) ? item : std::nullopt;
    }
    const Ring points = item ? pointsOf(scene, *item) : Ring();
    const Index storey = item ? storeyOf(scene, *item) : kNone;
    if (!item || points.empty() || storey >= building().storeys.size() || !layout_.shows(storey)) {
        return std::nullopt;
    }
    const double z_m = drawn_z_m.value_or(building().storeys[storey].elevation_m + layout_.verticalOffsetM(storey));
    // Each end of a beam moves by itself.
    if (item->kind == ItemKind::Detector && points.size() == 2) {
        const Index end = is_far_end ? 1 : 0;
        return Grip{storey, z_m, points[end], PlanHit{*item, PlanHit::Part::Corner, end}};
    }
    return Grip{storey, z_m, boundsOf(points).centre(), PlanHit{*item}};
}

// A group has no handles in the 3D view, where its occupants are picked one by one.
std::optional<ViewTool::Grip> ViewTool::selectionAt(QPointF pixel) const {
    constexpr double kKnobReachPx = 8;
    const Items& selected = document_.selection();
    const std::optional<double> z_m = activeFloorZM();
    const std::optional<Vec2> local = z_m ? camera_.pointOnLevel(pixel, *z_m) : std::nullopt;
    const std::optional<FloorHit> floor = pickFloor(building(), layout_, camera_, pixel);
    if (!z_m || !local || selected.empty() || document_.selectedIndex(ItemKind::Group) != kNone ||
        layout_.isCutAway(*local) ||
        (floor && building().storeys[floor->storey].elevation_m > building().storeys[active_.storey()].elevation_m)) {
        return std::nullopt;
    }
    const Grip grip{active_.storey(), *z_m, *local + building().origin};
    const double metres_per_px = camera_.metresPerPixelAt(raised(*local, *z_m));
    const std::optional<Vec2> knob = active_.sketch().knob;
    const std::optional<PlanHit> hit =
        pickInPlan(document_.scene(), grip.storey, selected, grip.at, metres_per_px, document_.filter());
    const bool is_held =
        (knob && distance(*knob, grip.at) < kKnobReachPx * metres_per_px) || (hit && holds(selected, hit->item));
    return is_held ? std::optional(grip) : std::nullopt;
}

// A corner or an edge of the selected furniture goes before its body, and any other marker before the selection.
std::optional<ViewTool::Grip> ViewTool::gripAt(QPointF pixel) const {
    const std::optional<Grip> marker = markerAt(pixel);
    if (marker && marker->marker && marker->marker->item.kind != ItemKind::Obstacle) {
        return marker;
    }
    const std::optional<Grip> selection = selectionAt(pixel);
    return selection ? selection : marker;
}

}  // namespace earshot
