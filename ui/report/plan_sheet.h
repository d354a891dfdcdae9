#pragma once

#include <filesystem>

#include <QPainter>

#include "core/assessment/coverage/coverage.h"
#include "ui/widgets/palette.h"

namespace earshot {

enum class Paper { Fitting, A4, A3, A2, A1, A0 };

template <>
struct Names<Paper> {
    static constexpr std::array<std::string_view, 6> kNames{"auto", "a4", "a3", "a2", "a1", "a0"};
};

inline constexpr Range kPlanScaleRange{10, 100000};

struct SheetLayout {
    Paper paper = Paper::A4;
    QSizeF size_px{};
    /// The N of 1:N.
    int scale = 100;
};

/// The same for every storey. With a scale of zero, it takes the largest usual one that fits. Throws InputError if a
/// given one does not.
SheetLayout layOutSheet(const Building& building, Paper paper = Paper::Fitting, int scale = 0);

/// One storey on paper, to scale, with its devices.
struct PlanSheet {
    std::shared_ptr<const World> world{};
    Index storey = 0;
    SheetLayout layout{};
    /// It has no values if there is no map.
    FloorGrid grid{};
    MapScale map_scale{};
    /// It gives each room's worst level, and marks those that fail.
    std::optional<Coverage> coverage{};
    /// Under the title, such as how the doors stand.
    QString note{};
};

/// `grids` are by storey, or empty. `coverage` is that of a map of the rules.
PlanSheet soundSheet(std::shared_ptr<const World> world, Index storey, const SheetLayout& layout,
                     const MapChoice& choice, std::span<const FloorGrid> grids,
                     const std::optional<Coverage>& coverage);

/// Fills the layout's size, from the origin.
void paintSheet(QPainter& painter, const PlanSheet& sheet);
/// PNG, SVG or PDF, by the path's ending. Throws InputError.
void exportSheet(const PlanSheet& sheet, const std::filesystem::path& path);

}  // namespace earshot
