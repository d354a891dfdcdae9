#include "ui/report/sheets/matrix_diagram.h"

#include <fmt/format.h>

#include "ui/report/paper_text.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {
namespace {

constexpr double kMatrixCellPx = 30;
constexpr double kMatrixHeadPx = 170;
/// The widths of the row's number, its causes, the devices that it needs and its delay.
constexpr std::array kCauseColumnsPx{34.0, 250.0, 58.0, 52.0};
constexpr double kCausesPx = kCauseColumnsPx[0] + kCauseColumnsPx[1] + kCauseColumnsPx[2] + kCauseColumnsPx[3];

struct MatrixRow {
    QStringList cause{};
    /// The letter of each effect that it has, by the column's index.
    std::map<Index, QChar> effects{};
};

struct Matrix {
    QStringList effects{};
    std::vector<MatrixRow> rows{};
};

Matrix matrixOf(const Scene& scene) {
    if (scene.cause_and_effect.empty()) {
        return {{QObject::tr("The whole building")},
                {{{"1", QObject::tr("Any detector or call point"), "1", QString::number(scene.settings.alarm_delay_s)},
                  {{0, 'E'}}}}};
    }
    Matrix matrix;
    for (const AlarmZone& zone : scene.zones) {
        matrix.effects << QObject::tr("Alarms in ") + plainText(zone.id);
    }
    std::map<std::string, Index> doors;
    for (const CauseAndEffect& row : scene.cause_and_effect) {
        MatrixRow& shown = matrix.rows.emplace_back();
        shown.cause = {QString::number(matrix.rows.size()), zoneListText(scene, row.causes), QString::number(row.count),
                       QString::number(row.delay_s)};
        for (const std::string& zone : row.zones) {
            shown.effects[indexOf(scene.zones, zone)] = row.signal == AlarmSignal::Evacuate ? 'E' : 'A';
        }
        for (const std::string& door : row.releases) {
            const auto [column, is_new] = doors.try_emplace(door, matrix.effects.size());
            if (is_new) {
                matrix.effects << QObject::tr("Door ") + plainText(door);
            }
            shown.effects[column->second] = 'R';
        }
    }
    return matrix;
}

void paintMatrixBox(QPainter& painter, const QRectF& box, QRgb fill) {
    painter.setPen(QPen(QColor(kMutedForeground), 0.6));
    painter.setBrush(QColor::fromRgba(fill));
    painter.drawRect(box);
}

void paintCause(QPainter& painter, const QStringList& cells, QRectF box, bool is_heading) {
    for (Index i = 0; i < kCauseColumnsPx.size(); ++i) {
        box.setWidth(kCauseColumnsPx[i]);
        paintMatrixBox(painter, box, is_heading ? kBackground : 0);
        const TextBlock text(cells[static_cast<qsizetype>(i)], box.width() - 8,
                             {.size_px = 10, .is_bold = is_heading, .max_lines = 2});
        text.paint(painter, {box.left() + 4, box.bottom() - (kMatrixCellPx + text.heightPx()) / 2});
        box.translate(box.width(), 0);
    }
}

void paintMatrix(QPainter& painter, const Matrix& part, Index first_column) {
    paintCause(painter, {"Row", "Cause: devices operate in", "Devices needed", "Delay (s)"}, {0, 0, 0, kMatrixHeadPx},
               true);
    for (qsizetype column = 0; column < part.effects.size(); ++column) {
        const QRectF box(kCausesPx + kMatrixCellPx * static_cast<double>(column), 0, kMatrixCellPx, kMatrixHeadPx);
        paintMatrixBox(painter, box, kBackground);
        painter.save();
        painter.translate(box.bottomLeft());
        painter.rotate(-90);
        writeLine(painter, part.effects[column], {4, 0, kMatrixHeadPx - 8, kMatrixCellPx}, 10, kForeground);
        painter.restore();
    }
    QRectF box(0, kMatrixHeadPx, kMatrixCellPx, kMatrixCellPx);
    for (const MatrixRow& row : part.rows) {
        paintCause(painter, row.cause, box, false);
        for (Index column = 0; std::cmp_less(column, part.effects.size()); ++column) {
            const QRectF cell = box.translated(kCausesPx + kMatrixCellPx * static_cast<double>(column), 0);
            const auto effect = row.effects.find(first_column + column);
            paintMatrixBox(painter, cell, effect == row.effects.end() ? 0 : effectColour(effect->second));
            if (effect != row.effects.end()) {
                writeLine(painter, effect->second, cell, 13, kForeground, Qt::AlignHCenter, true);
            }
        }
        box.translate(0, kMatrixCellPx);
    }
}

}  // namespace

QRgb effectColour(QChar letter) {
    return withOpacity(letter == 'R' ? kAccent : std::array{kStrobeAmber, kAlarmRed}[letter == 'E' ? 1 : 0], 0.3);
}

std::vector<Diagram> matrixDiagramsOf(const Scene& scene, QSizeF most_px) {
    const Matrix matrix = matrixOf(scene);
    const auto rows = static_cast<Index>(std::max(1.0, (most_px.height() - kMatrixHeadPx) / kMatrixCellPx));
    const auto columns = static_cast<qsizetype>(std::max(1.0, (most_px.width() - kCausesPx) / kMatrixCellPx));
    std::vector<Diagram> parts;
    for (Index row = 0; row < matrix.rows.size(); row += rows) {
        const auto some = std::span(matrix.rows).subspan(row, std::min(rows, matrix.rows.size() - row));
        for (qsizetype column = 0; column < matrix.effects.size(); column += columns) {
            const Matrix part{matrix.effects.mid(column, columns), {some.begin(), some.end()}};
            const auto has_effect_here = [&](const MatrixRow& one) {
                const auto next = one.effects.lower_bound(static_cast<Index>(column));
                return next != one.effects.end() && std::cmp_less(next->first, column + columns);
            };
            if (std::ranges::any_of(some, has_effect_here)) {
                parts.push_back({kCausesPx + kMatrixCellPx * static_cast<double>(part.effects.size()),
                                 kMatrixHeadPx + kMatrixCellPx * static_cast<double>(some.size()),
                                 [part, column](QPainter& painter, double /*width_px*/) {
                                     paintMatrix(painter, part, static_cast<Index>(column));
                                 }});
            }
        }
    }
    return parts;
}

QString zoneListText(const Scene& scene, const std::vector<std::string>& ids) {
    const bool is_every_zone = ids.size() > 1 && std::ranges::all_of(scene.zones, [&ids](const AlarmZone& zone) {
                                   return std::ranges::count(ids, zone.id) > 0;
                               });
    return is_every_zone ? "all zones" : plainText(fmt::format("{}", fmt::join(ids, ", ")));
}

}  // namespace earshot
