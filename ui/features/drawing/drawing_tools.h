#pragma once

#include <memory>

#include "ui/features/drawing/plan_tool.h"

namespace earshot {

std::unique_ptr<PlanTool> makeSelectTool(PlanContext& context);
std::unique_ptr<PlanTool> makeRectangleTool(PlanContext& context);
std::unique_ptr<PlanTool> makePolygonTool(PlanContext& context);
/// Splits rooms.
std::unique_ptr<PlanTool> makeWallTool(PlanContext& context);
std::unique_ptr<PlanTool> makeDoorTool(PlanContext& context);
std::unique_ptr<PlanTool> makeExitTool(PlanContext& context);
std::unique_ptr<PlanTool> makeStairTool(PlanContext& context);
std::unique_ptr<PlanTool> makeMeasureTool(PlanContext& context);
/// Scales the selected underlay, or else the storey's last.
std::unique_ptr<PlanTool> makeScaleTool(PlanContext& context);
/// Carries a fragment by its origin, and puts it down at each click, or at only one.
std::unique_ptr<PlanTool> makeStampTool(PlanContext& context, Scene fragment, bool is_once);

}  // namespace earshot
