#pragma once

#include "core/export/documents/revisions.h"
#include "ui/report/sheets/architects_plan.h"
#include "ui/report/sheets/plan_sheet.h"

namespace earshot {

/// A plan's lines and symbols are sized for a screen, and are reduced by this factor on a plan sheet.
inline constexpr double kPlanReduction = 1.5;

enum class ShownDevices : std::uint8_t { None, Panel, All };

/// How a plan is printed.
struct PrintStyle {
    ShownDevices devices = ShownDevices::All;
    double reduction = kPlanReduction;
    /// If this is set, the plan is a contractor's drawing: the building is grey, each tag has its setting and circuit,
    /// and nothing of the scenario is shown.
    const ArchitectsPlan* architects = nullptr;
    /// Those on the storey are clouded.
    std::span<const DeviceChange> changes{};
};

/// Paints a sheet's plan in the middle of an area. No tag covers a symbol, a label or another tag. Returns the number
/// of tags for which the area had no room.
Index paintPrintedPlan(QPainter& painter, const QRectF& area, double metres_per_px, const PlanSheet& sheet,
                       const PrintStyle& style);

/// Paints the cloud that marks a revision round a point, with a cross in it for a device that has been removed.
void paintRevisionCloud(QPainter& painter, QPointF centre, double radius_px, bool is_removed);

}  // namespace earshot
