#include "ui/features/drawing/plan_tool.h"

#include <QRegularExpression>

#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

std::optional<Doorway> doorwayOnGrid(const Scene& scene, const std::optional<Wall>& wall, Vec2 at, double width_m,
                                     double grid_m) {
    if (!wall) {
        return std::nullopt;
    }
    // The direction along the wall is made the same from either side of it.
    const Vec2 along = wall->line.direction() * (dot(wall->line.direction(), {1, 0.5}) < 0 ? -width_m : width_m);
    const Vec2 from = Snapper()(at - along / 2, {grid_m, 0}).at;
    return doorwayIn(scene, *wall, at, {from, from + along});
}

}  // namespace

SnapRules PlanContext::snapRules(Qt::KeyboardModifiers modifiers) const {
    constexpr double kSnapPx = 7;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return {0, 0};
    }
    return {options.grid_m, options.snaps ? kSnapPx * metres_per_px : 0};
}

Snapper PlanContext::snapper(const Items& moving) const {
    Snapper made(scene(), storey, moving);
    for (Index i = 0; i < scene().underlays.size(); ++i) {
        const Underlay& underlay = scene().underlays[i];
        if (scene().findStorey(underlay.storey) == storey && document.filter().shows(underlay) &&
            !holds(moving, {ItemKind::Underlay, i})) {
            made.addDrawing(document.attachments().lines(underlay));
        }
    }
    return made;
}

Vec2 PlanContext::snapSymbolPosition(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    constexpr double kMountOffsetM = 0.05;
    Vec2 place = Snapper()(at, {snapRules(modifiers).grid_m, 0}).at;
    const Index room = roomAt(scene().storeys[storey], at);
    for (const Wall& wall : wallsOn(scene(), storey)) {
        if (const double inside_m = wall.line.side(place) / wall.line.span();
            wall.owner.index == room && inside_m < kMountOffsetM && wall.line.side(at) >= 0 &&
            distanceTo(wall.line, place) <= std::abs(inside_m) + kMountOffsetM) {
            place += wall.line.leftNormal() * (kMountOffsetM - inside_m);
        }
    }
    return roundedLength(place);
}

std::optional<Wall> PlanContext::wallUnder(Vec2 at) const {
    constexpr double kReachPx = 16;
    return wallNear(wallsOn(scene(), storey), at,
                    std::max(kReachPx * metres_per_px, scene().storeys[storey].thickest_wall_m / 2));
}

std::optional<Doorway> PlanContext::doorwayNear(Vec2 at, double width_m, Qt::KeyboardModifiers modifiers) const {
    return doorwayOnGrid(scene(), wallUnder(at), at, width_m, snapRules(modifiers).grid_m);
}

std::optional<Doorway> PlanContext::windowNear(Vec2 at, double width_m, Qt::KeyboardModifiers modifiers) const {
    const std::optional<Doorway> doorway = doorwayOnGrid(
        scene(), wallNear(wallsOn(scene(), storey), at, kGreatestExtentM), at, width_m, snapRules(modifiers).grid_m);
    return doorway && doorway->line.span() >= width_m - 0.01 ? doorway : std::nullopt;
}

Vec2 typedStep(const QString& typed, Vec2 heading) {
    static const QRegularExpression times("[xX*;]");
    const QStringList pair = typed.split(times);
    const std::optional<double> first_m = typedLength(pair.front().section('<', 0, 0));
    std::optional<Vec2> step;
    if (first_m && pair.size() == 2) {
        const std::optional<double> second_m = typedLength(pair.back());
        step = second_m ? std::optional(Vec2{*first_m, *second_m}) : std::nullopt;
    } else if (first_m && pair.size() == 1) {
        const std::optional<double> angle_deg = typed.contains('<') ? typedNumber(typed.section('<', 1)) : 0;
        const Vec2 toward = typed.contains('<') ? directionAt(toRadians(angle_deg.value_or(0))) : unit(heading);
        step = angle_deg ? std::optional((toward == Vec2{} ? Vec2{1, 0} : toward) * *first_m) : std::nullopt;
    }
    if (!step || !(length(*step) <= kGreatestExtentM)) {
        throw InputError(
            {"length", ""},
            QObject::tr("'%1' is no length. Type one such as 4.2, 900mm or 12'6, or 4x3, or 4<30 for an angle.")
                .arg(typed)
                .toStdString());
    }
    return *step;
}

std::pair<Vec2, Snap> snappedShift(const Ring& points, Vec2 by, const Snapper& snapper, const SnapRules& rules) {
    constexpr Index kMostPoints = 40;
    std::pair<Vec2, Snap> best{by, {}};
    for (Index i = 0; i < std::min(points.size(), kMostPoints); ++i) {
        const Snap snap = snapper(points[i] + by, rules);
        if (i == 0 || (snap.kind >= Snap::Kind::Wall && snap.kind > best.second.kind)) {
            best = {snap.at - points[i], snap};
        }
    }
    return best;
}

}  // namespace earshot
