// The member of BuildingView that draws the selection and the active tool's sketch over the picture.

#include "ui/shell/building_view.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

void BuildingView::showSketch() {
    const Index storey = active_.storey();
    const bool is_selecting = active_.tool().use() == PlanTool::Use::Selecting;
    // Alarms and hazards show for themselves that they are selected, and a group has no one place.
    const bool is_plain = document_.selection().empty() || document_.selectedAlarm() != kNone ||
                          !document_.selectedHazard().id.empty() || document_.selectedIndex(ItemKind::Group) != kNone;
    const bool has_sketch = !is_selecting || !is_plain || active_.tool().acceptsTypedInput();
    if (isHidden() || !site_ || !layout_.shows(storey) || isInteriorView(camera_mode_) ||
        (!has_sketch && active_.message().isEmpty())) {
        setOverlayImage(OverlaySlot::Sketch, {});
        return;
    }
    const double z_m = site_->building.storeys[storey].elevation_m + layout_.verticalOffsetM(storey);
    bool is_behind_camera = false;
    PlanCamera on_floor;
    on_floor.setViewSize(size());
    on_floor.setProjection(
        [&](Vec2 point) {
            const std::optional<QPointF> pixel = camera_.project(raised(point - site_->building.origin, z_m));
            is_behind_camera = is_behind_camera || !pixel;
            return pixel.value_or(QPointF());
        },
        camera_.metresPerPixel());
    if (is_selecting && !active_.tool().acceptsTypedInput()) {
        active_.context().metres_per_px = camera_.metresPerPixel();
    }

    QImage image(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    PlanPainter plan(painter, on_floor, shownUnits().system());
    plan.keepFloorsClear();
    if (!is_plain) {
        plan.highlight(document_.scene(), storey, document_.selection(), kAccent);
    }
    if (has_sketch) {
        plan.sketch(active_.sketch(), pointer_px_);
    }
    plan.refusal(active_.message());
    painter.end();
    setOverlayImage(OverlaySlot::Sketch, is_behind_camera ? OverlayImage{} : OverlayImage{image, {}});
}

}  // namespace earshot
