#include "ui/report/sections/storey_plans.h"

#include "core/project/editing/items.h"
#include "ui/report/paper_text.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {
namespace {

/// Adds one figure with these plans, in as few columns as keep it within a height.
void addPlanGrid(ReportContent& report, const std::vector<PlanSheet>& sheets, const QString& title,
                 const QString& caption, double most_height_px) {
    constexpr double kNamePx = 14;
    const bool has_legend = !sheets.front().names_zones && !sheets.front().grid.values.empty();
    const double legend_px = has_legend ? 50 : 0;
    const Vec2 size_m = sheets.front().world->building().bounds.grown(kPlanBorderM).size();
    const auto count = static_cast<int>(sheets.size());
    int columns = 1;
    double plan_px = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const double height_px = std::min(ReportContent::widthPx() / tried * size_m.y / size_m.x,
                                          most_height_px / std::ceil(1.0 * count / tried) - kNamePx);
        columns = height_px > plan_px ? tried : columns;
        plan_px = std::max(plan_px, height_px);
    }
    report.figure(title, caption, std::ceil(1.0 * count / columns) * (plan_px + kNamePx) + legend_px,
                  [sheets, columns, plan_px, has_legend](QPainter& painter, const QRectF& box) {
                      const double width_px = box.width() / columns;
                      for (int i = 0; i < std::ssize(sheets); ++i) {
                          const PlanSheet& sheet = sheets[static_cast<Index>(i)];
                          const int row = i / columns;
                          const QRectF line(box.left() + width_px * (i % columns),
                                            box.top() + (plan_px + kNamePx) * row, width_px, kNamePx);
                          writeLine(painter, plainText(sheet.world->scene.storeys[sheet.storey].id), line, 9,
                                    kForeground, Qt::AlignHCenter, true);
                          paintPlanIn(painter, {line.bottomLeft(), QSizeF(width_px, plan_px)}, sheet);
                      }
                      if (has_legend) {
                          paintMapLegend(painter, {box.right() - 330, box.bottom() - 28, 320, 8},
                                         sheets.front().map_scale);
                      }
                  });
}

}  // namespace

void addStoreyPlans(ReportContent& report, const World& world, const QString& title, const QString& caption,
                    bool may_fill_page, const SheetMaker& sheet_of,
                    const std::function<bool(Index storey)>& is_wanted) {
    constexpr Index kStoreysPerFigure = 9;
    std::vector<Index> storeys = storeysUpward(world.scene);
    std::erase_if(storeys, [&](Index storey) {
        return world.building().storeys[storey].rooms.empty() || (is_wanted && !is_wanted(storey));
    });
    for (Index first = 0; first < storeys.size(); first += kStoreysPerFigure) {
        std::vector<PlanSheet> sheets;
        std::ranges::transform(std::span(storeys).subspan(first, std::min(kStoreysPerFigure, storeys.size() - first)),
                               std::back_inserter(sheets), sheet_of);
        addPlanGrid(report, sheets, title, caption, may_fill_page && storeys.size() > 2 ? 820 : 380);
    }
}

}  // namespace earshot
