#pragma once

#include <filesystem>

#include <QPainter>

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/detection/system_map.h"
#include "ui/report/sheets/sheet_layout.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// Chooses the layout of a world's plan sheets, as layOutSheet() does.
SheetLayout layOutPlan(const World& world, PaperSize paper = PaperSize::Auto, int scale = 0);

/// The content of a printed plan of one storey, to scale, with its devices and an optional floor map.
struct PlanSheet {
    std::shared_ptr<const World> world{};
    Index storey = 0;
    SheetLayout layout{};
    /// The floor map, which has no values if none is shown.
    FloorGrid grid{};
    MapScale map_scale{};
    /// If this is set, each room's label gives its lowest sound level and says if the room fails.
    std::optional<Coverage> coverage{};
    /// A line below the title, such as whether the doors are shut.
    QString note{};
    /// If there are any, each room's label gives its entry.
    QStringList room_values{};
    bool names_zones = false;
    /// The worst paths of the means of escape.
    std::vector<DrawnPath> paths{};
    /// The way out of each room, which is drawn without its length.
    std::vector<TravelRoute> routes{};
};

/// A function that makes the sheet of a storey.
using SheetMaker = std::function<PlanSheet(Index storey)>;

/// Makes a sheet with a sound map, and a note of its assumptions. `grids` has one entry for each storey, or none for a
/// plain plan. `coverage` is set only for a MapKind::Rules map.
PlanSheet soundMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                        const MapChoice& choice, std::span<const FloorGrid> grids,
                        const std::optional<Coverage>& coverage);

/// Makes a sheet with a map of the fire.
PlanSheet fireMapSheet(const FireMap& map, Index storey, const SheetLayout& layout);

/// Makes a sheet with a map of the alarm system. `detection` is what a map of detectors or call points was made from.
PlanSheet systemMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                         SystemMapKind kind, std::span<const FloorGrid> grids,
                         const std::optional<DetectionCheck>& detection);

/// Makes a sheet with a map of one of the distances of the means of escape, and its worst path.
PlanSheet escapeMapSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                         const EscapeCheck& check, EscapeDistance kind, std::span<const FloorGrid> grids);

/// The space that paintPlanIn() leaves round the building, for its walls and the arrows of its exits.
inline constexpr double kPlanBorderM = 1.2;
/// Paints only a sheet's plan, as large as fits in a box and so to no round scale. Its devices are left out.
void paintPlanIn(QPainter& painter, const QRectF& box, const PlanSheet& sheet);
/// Paints a map's colour scale along a bar, with its title above and its labels below.
void paintMapLegend(QPainter& painter, const QRectF& bar, const MapScale& scale);

/// Paints a sheet at its layout's size, from the painter's origin.
void paintSheet(QPainter& painter, const PlanSheet& sheet);
/// Writes a sheet as PNG, SVG or PDF according to the path's extension. Throws InputError.
void exportSheet(const PlanSheet& sheet, const std::filesystem::path& path);

}  // namespace earshot
