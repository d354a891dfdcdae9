#include "ui/report/sheets/plan_sheet.h"

#include <QObject>
#include <fmt/core.h>

#include "core/acoustics/caveat.h"
#include "core/assessment/coverage/single_failures.h"
#include "ui/report/paper_text.h"
#include "ui/report/sheets/printed_plan.h"
#include "ui/report/sheets/sheet_legend.h"
#include "ui/views/plan/plan_style.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/display_units.h"
#include "ui/widgets/fire_scales.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

constexpr double kSheetMarginPx = 48;
constexpr double kTitlePx = 52;
constexpr double kLegendHeightPx = 112;

QRectF planArea(QSizeF size_px) {
    return QRectF({}, size_px)
        .adjusted(kSheetMarginPx, kSheetMarginPx + kTitlePx, -kSheetMarginPx, -kSheetMarginPx - kLegendHeightPx);
}

std::string failureNote(const Scene& scene, Index failure) {
    if (failure >= failureCount(scene)) {
        return {};
    }
    return failure < scene.alarms.size() ? fmt::format("Alarm {} has failed. ", scene.alarms[failure].tag)
                                         : fmt::format("Circuit '{}' has failed. ", failedPart(scene, failure).id);
}

void paintSheetTitle(QPainter& painter, const PlanSheet& sheet, const QRectF& area) {
    const Scene& scene = sheet.world->scene;
    const QRectF line(area.left(), kSheetMarginPx, area.width(), 22);
    const QString scale = sheet.layout.scaleText();
    writeLine(painter,
              chartTitle(scene.name, QObject::tr("storey “%1”").arg(plainText(scene.storeys[sheet.storey].id))),
              line.adjusted(0, 0, -textWidthPx(scale, 13, true) - 20, 0), 16, kForeground, Qt::AlignLeft, true);
    writeLine(painter, scale, line, 13, kForeground, Qt::AlignRight, true);
    const QString floor = QObject::tr("Floor at %1 m. ").arg(scene.storeys[sheet.storey].elevation_m, 0, 'f', 2);
    writeLine(painter, DisplayUnits(scene).converted(floor + sheet.note), line.translated(0, 21), 10, kMutedForeground);
    painter.setPen(QPen(QColor(kDividerColour), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
}

void paintSheetLegend(QPainter& painter, const PlanSheet& sheet, const QRectF& area) {
    const double top_px = area.bottom() + 10;
    paintScaleBar(painter, {area.left() + 4, top_px + 18}, sheet.layout);
    if (!sheet.grid.values.empty() && !sheet.names_zones) {
        paintMapLegend(painter, QRectF(area.right() - 310, top_px + 18, 300, 8), sheet.map_scale);
    }
    std::vector<SheetLegendEntry> entries = legendOf(*sheet.world, sheet.storey, 6);
    entries.push_back(swatchEntry(QObject::tr("Door"), kPlanWood));
    if (sheet.coverage) {
        entries.push_back({QObject::tr("Rooms give their worst level in dBA."), [](QPainter& /*painter*/) {}});
    }
    QPointF at(area.left() + 12, top_px + 50);
    for (const SheetLegendEntry& entry : entries) {
        const double width_px = 32 + textWidthPx(entry.meaning, 9);
        at = at.x() + width_px > area.right() ? QPointF(area.left() + 12, at.y() + 16) : at;
        entry.paint(painter, at, kPlanReduction, width_px);
        at.rx() += width_px;
    }
}

}  // namespace

SheetLayout layOutPlan(const World& world, PaperSize paper, int scale) {
    // At a scale smaller than 1:250, a bedroom has no space for its name.
    return layOutSheet(world.building(), world.scene.units,
                       {.plan_area = planArea, .most_paper = 1, .smallest_scale = 250}, paper, scale);
}

PlanSheet soundMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                        const MapChoice& choice, std::span<const FloorGrid> grids,
                        const std::optional<Coverage>& coverage) {
    PlanSheet sheet{std::move(world), storey, layout};
    if (storey < grids.size()) {
        const Scene& scene = sheet.world->scene;
        sheet.grid = grids[storey];
        sheet.map_scale = scaleOf(choice);
        sheet.coverage = coverage;
        sheet.note = plainText(
            fmt::format("{}{} {}", failureNote(scene, choice.failed),
                        coverage ? fmt::format("Doors shut; judged by {}.", coverage->checklist->rules.fullName())
                                 : "Doors as drawn.",
                        caveatOf(scene.settings.acoustics)));
    }
    return sheet;
}

PlanSheet fireMapSheet(const FireMap& map, Index storey, const SheetLayout& layout) {
    PlanSheet sheet{map.world, storey, layout, map.grids[storey], scaleOf(map)};
    sheet.note = sheet.map_scale.note;
    for (const RoomMargin& room : map.rooms) {
        // The colour says enough of an ASET that was not reached.
        sheet.room_values << (map.kind == FireMapKind::Aset && !room.aset_s && room.no_data.empty()
                                  ? QString()
                                  : plainText(room.textOf(map.kind)));
    }
    return sheet;
}

PlanSheet systemMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                         SystemMapKind kind, std::span<const FloorGrid> grids,
                         const std::optional<DetectionCheck>& detection) {
    PlanSheet sheet{std::move(world), storey, layout, grids[storey]};
    sheet.map_scale = scaleOf(kind, sheet.world->scene);
    sheet.names_zones = kind == SystemMapKind::Zones;
    if (sheet.names_zones || !detection) {
        sheet.note = sheet.map_scale.title + '.';
        return sheet;
    }
    sheet.note = plainText(fmt::format("Judged by {}.", detection->title()));
    for (Index room = 0; room < detection->rooms.size(); ++room) {
        const bool has_passed = kind == SystemMapKind::Detectors ? detection->rooms[room]->passed()
                                                                 : detection->call_points->rooms[room].passed;
        sheet.room_values << (has_passed ? QString() : QObject::tr("fails"));
    }
    return sheet;
}

PlanSheet escapeMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                         const EscapeCheck& check, EscapeDistance kind, std::span<const FloorGrid> grids) {
    PlanSheet sheet{std::move(world), storey, layout, grids[storey]};
    sheet.map_scale = scaleOf(mapKindOf(kind), sheet.world->scene);
    sheet.note = plainText(fmt::format("Judged by {}. The line is the worst path.", check.title()));
    sheet.paths = check.worstPaths(kind);
    return sheet;
}

void paintPlanIn(QPainter& painter, const QRectF& box, const PlanSheet& sheet) {
    const Vec2 size_m = sheet.world->building().bounds.grown(kPlanBorderM).size();
    paintPrintedPlan(painter, box, std::max(size_m.x / box.width(), size_m.y / box.height()), sheet,
                     {.devices = ShownDevices::None});
}

void paintMapLegend(QPainter& painter, const QRectF& bar, const MapScale& scale) {
    const double band_px = bar.width() / static_cast<double>(scale.bands.size());
    for (Index i = 0; i < scale.bands.size(); ++i) {
        painter.fillRect(QRectF(bar.left() + band_px * static_cast<double>(i), bar.top(), band_px, bar.height()),
                         QColor::fromRgba(withOpacity(scale.bands[i], kPlanMapOpacity)));
    }
    // The sheet has no contours or hatching, so the part of the title that mentions them is dropped.
    const QString title = scale.has_contours ? scale.title.section(',', 0, 0) : scale.title.section(';', 0, 0);
    writeLine(painter, title, bar.adjusted(-60, -17, 0, -11), 10, kForeground, Qt::AlignRight);
    for (qsizetype i = 0; i < scale.labels.size(); ++i) {
        const double x =
            bar.left() + bar.width() * static_cast<double>(i) / static_cast<double>(scale.labels.size() - 1);
        writeLine(painter, scale.labels[i], QRectF(x - 30, bar.bottom(), 60, 14), 9, kForeground, Qt::AlignHCenter);
    }
}

void paintSheet(QPainter& painter, const PlanSheet& sheet) {
    const QRectF area = planArea(sheet.layout.size_px);
    paintSheetTitle(painter, sheet, area);
    paintPrintedPlan(painter, area, sheet.layout.metresPerPx(), sheet, {});
    paintSheetLegend(painter, sheet, area);
}

void exportSheet(const PlanSheet& sheet, const std::filesystem::path& path) {
    writePicture(path, sheet.layout.size_px, plainText(sheet.world->scene.storeys[sheet.storey].id),
                 [&sheet](QPainter& painter) { paintSheet(painter, sheet); });
}

}  // namespace earshot
