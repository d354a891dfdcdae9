#include "ui/widgets/charts/chart_export.h"

#include <QGraphicsLayout>
#include <QGraphicsScene>

#include "core/base/files.h"
#include "ui/widgets/charts/chart_csv.h"
#include "ui/widgets/charts/make_plot.h"
#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/palette.h"

namespace earshot {

namespace {

constexpr QSize kPagePx(900, 560);

void paintLine(QPainter& painter, const QString& text, int size_px, QRgb colour, int baseline_px) {
    painter.setFont(fontFor(text, paperFont(size_px)));
    painter.setPen(QColor(colour));
    painter.drawText(24, baseline_px, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, kPagePx.width() - 48));
}

}  // namespace

void paintPlot(QPainter& painter, const QRectF& area, const Chart& chart) {
    QGraphicsScene scene;
    QChart* plot = makePlot(chart, area.height() > 400 ? 10 : 5);
    scene.addItem(plot);
    plot->resize(area.size());
    plot->layout()->activate();
    scene.render(&painter, area, QRectF({}, area.size()));
}

void exportChart(const Chart& chart, const std::filesystem::path& path) {
    if (extensionOf(path) == ".csv") {
        writeFile(path, toCsv(chart));
        return;
    }
    if (!isPictureFile(path)) {
        throw InputError({"file", path.string()}, "A chart's file must end in .png, .svg, .pdf or .csv.");
    }
    const QString title = std::visit([](const auto& held) { return held.title; }, chart);
    const QStringList notes = std::visit([](const auto& held) { return held.footnote; }, chart).split('\n');
    writePicture(path, kPagePx, title, [&](QPainter& painter) {
        int baseline_px = kPagePx.height() - 3 - 13 * static_cast<int>(notes.size());
        paintLine(painter, title, 17, kForeground, 34);
        paintPlot(painter, QRectF(12, 48, kPagePx.width() - 24, baseline_px - 66), chart);
        for (const QString& line : notes) {
            paintLine(painter, line, 10, kMutedForeground, std::exchange(baseline_px, baseline_px + 13));
        }
    });
}

}  // namespace earshot
