#include "ui/views/section_tool.h"

#include <algorithm>
#include <cmath>

#include <QLineF>

#include "ui/widgets/palette.h"

namespace earshot {

Box SectionTool::bounds() const {
    Box box;
    for (const Vec3 corner : layout_.corners()) {
        box.add(plan(corner));
    }
    return box;
}

void SectionTool::setAxis(SectionAxis axis) {
    axis_ = axis;
    share_ = 0.5;
    drag_.reset();
    normal_ = axis == SectionAxis::WestEast ? Vec2{0, -1} : Vec2{-1, 0};
    if (const std::optional<SectionPlane> cut = plane();
        cut && !camera_.isPlan() && cut->distanceM(plan(camera_.eye())) < 0) {
        reverse();
    }
}

void SectionTool::setPlane(const std::optional<SectionPlane>& plane) {
    if (!plane) {
        setAxis(SectionAxis::None);
        return;
    }
    setAxis(plane->normal.x == 0 ? SectionAxis::WestEast : SectionAxis::SouthNorth);
    normal_ = plane->normal;
    advance(this->plane().value_or(*plane).offset_m - plane->offset_m);
}

void SectionTool::advance(double by_m) {
    if (plane()) {
        share_ = std::clamp(share_ - by_m / dot(normal_, bounds().size()), 0.0, 1.0);
    }
}

std::optional<SectionPlane> SectionTool::plane() const {
    const Box box = bounds();
    if (axis_ == SectionAxis::None || box.empty()) {
        return std::nullopt;
    }
    return SectionPlane{normal_, dot(normal_, lerp(box.low, box.high, share_))};
}

std::vector<Vec3> SectionTool::frameCorners() const {
    constexpr double kClearM = 0.5;
    const std::optional<SectionPlane> cut = plane();
    if (!cut) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(layout_.corners(), {}, &Vec3::z);
    const Box box = bounds();
    const Vec2 from = box.low - normal_ * cut->distanceM(box.low);
    const Vec2 to = box.high - normal_ * cut->distanceM(box.high);
    return {raised(from, lowest.z - kClearM), raised(to, lowest.z - kClearM), raised(to, highest.z + kClearM),
            raised(from, highest.z + kClearM)};
}

Mesh SectionTool::frameMesh() const {
    const std::vector<Vec3> corners = frameCorners();
    Mesh mesh;
    const double radius_m = 1.1 * camera_.metresPerPixel();
    for (Index i = 0; i < corners.size(); ++i) {
        const Vec3 from = corners[i];
        const Vec3 to = corners[(i + 1) % corners.size()];
        Box bar;
        bar.add(plan(from));
        bar.add(plan(to));
        mesh.addPrism(ringOf(bar.grown(radius_m)),
                      {std::min(from.z, to.z) - radius_m, std::max(from.z, to.z) + radius_m}, kAccent, kAccent);
        if (i >= 2) {
            for (const Vec3 arrow : {raised(normal_, 0), raised(-normal_, 0)}) {
                mesh.addCone(from + arrow * (20 * radius_m), arrow * (-16 * radius_m), 5 * radius_m, kAccent);
            }
        }
    }
    return mesh;
}

std::optional<Vec3> SectionTool::framePointAt(QPointF pixel) const {
    constexpr double kBarReachPx = 6;
    constexpr double kArrowReachPx = 20;
    const std::vector<Vec3> corners = frameCorners();
    for (Index i = 0; i < corners.size(); ++i) {
        const Vec3 next = corners[(i + 1) % corners.size()];
        const std::optional<QPointF> from = camera_.project(corners[i]);
        const std::optional<QPointF> to = camera_.project(next);
        if (!from || !to) {
            continue;
        }
        const QPointF bar = *to - *from;
        const double along = std::clamp(
            QPointF::dotProduct(pixel - *from, bar) / std::max(1.0, QPointF::dotProduct(bar, bar)), 0.0, 1.0);
        if (QLineF(*from + bar * along, pixel).length() < kBarReachPx ||
            (i >= 2 && QLineF(*from, pixel).length() < kArrowReachPx)) {
            return corners[i] + (next - corners[i]) * along;
        }
    }
    return std::nullopt;
}

bool SectionTool::handle(const PointerEvent& pointer) {
    if (pointer.action == PointerEvent::Action::Press && pointer.button == Qt::LeftButton) {
        const std::optional<Vec3> point = framePointAt(pointer.at_px);
        const std::optional<QPointF> here = point ? camera_.project(*point) : std::nullopt;
        const std::optional<QPointF> ahead = point ? camera_.project(*point - raised(normal_, 0)) : std::nullopt;
        drag_ = here && ahead ? std::optional(Drag{pointer.at_px, *ahead - *here}) : std::nullopt;
    }
    if (!drag_) {
        return false;
    }
    const QPointF moved_px = pointer.at_px - std::exchange(drag_->last_px, pointer.at_px);
    advance(QPointF::dotProduct(moved_px, drag_->px_per_m) /
            std::max(1e-3, QPointF::dotProduct(drag_->px_per_m, drag_->px_per_m)));
    if (pointer.action == PointerEvent::Action::Release) {
        finishGesture();
    }
    return true;
}

}  // namespace earshot
