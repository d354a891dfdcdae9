#include "ui/charts/chart_export.h"

#include <QBuffer>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/io/files.h"
#include "ui/charts/bar_plot.h"
#include "ui/charts/scatter_plot.h"
#include "ui/charts/step_plot.h"
#include "ui/presentation/palette.h"

namespace earshot {
namespace {

constexpr QSize kPagePx(900, 560);
constexpr int kDotsPerInch = 96;

QChart* addPlot(QGraphicsScene& scene, const TimeChart& chart) {
    auto* plot = new StepPlot(10);
    scene.addItem(plot);
    plot->setChart(chart);
    return plot;
}

QChart* addPlot(QGraphicsScene& scene, const ScatterChart& chart) {
    auto* plot = new ScatterPlot(chart);
    scene.addItem(plot);
    return plot;
}

QChart* addPlot(QGraphicsScene& scene, const BarChart& chart) {
    auto* plot = new BarPlot(10);
    scene.addItem(plot);
    plot->setChart(chart);
    return plot;
}

void paintLine(QPainter& painter, const QString& text, int size_px, QRgb colour, int baseline_px) {
    QFont font;
    font.setPixelSize(size_px);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(24, baseline_px, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, kPagePx.width() - 48));
}

template <class Chart>
void paintPage(const Chart& chart, QPaintDevice& device) {
    const QRectF plot_area(12, 48, kPagePx.width() - 24, kPagePx.height() - 88);
    QGraphicsScene scene;
    QChart* plot = addPlot(scene, chart);
    plot->resize(plot_area.size());
    plot->layout()->activate();

    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, kPagePx), Qt::white);
    paintLine(painter, chart.title, 17, kInk, 34);
    int baseline_px = kPagePx.height() - 16 - 6 * static_cast<int>(chart.footnote.count('\n'));
    for (const QString& line : chart.footnote.split('\n')) {
        paintLine(painter, line, 10, kMutedInk, std::exchange(baseline_px, baseline_px + 13));
    }
    scene.render(&painter, plot_area, QRectF({}, plot_area.size()));
}

template <class Chart>
void writePng(const Chart& chart, QIODevice& out) {
    QImage image(2 * kPagePx, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(2);
    paintPage(chart, image);
    image.convertToFormat(QImage::Format_RGB32).save(&out, "PNG");
}

template <class Chart>
void writeSvg(const Chart& chart, QIODevice& out) {
    QSvgGenerator generator;
    generator.setOutputDevice(&out);
    generator.setResolution(kDotsPerInch);
    generator.setSize(kPagePx);
    generator.setViewBox(QRect({}, kPagePx));
    // Qt 6.4 writes the title without escaping it, so the user's text stays out of it.
    generator.setTitle("Earshot chart");
    paintPage(chart, generator);
}

template <class Chart>
void writePdf(const Chart& chart, QIODevice& out) {
    QPdfWriter writer(&out);
    writer.setResolution(kDotsPerInch);
    writer.setPageSize(QPageSize(QSizeF(kPagePx) / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(chart.title);
    writer.setCreator("Earshot");
    paintPage(chart, writer);
}

template <class Chart>
void writeChart(const Chart& chart, const std::filesystem::path& path) {
    const QString ending = QString::fromStdString(path.extension().string()).toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (ending == ".png") {
        writePng(chart, buffer);
    } else if (ending == ".svg") {
        writeSvg(chart, buffer);
    } else if (ending == ".pdf") {
        writePdf(chart, buffer);
    } else if (ending == ".csv") {
        buffer.write(QByteArray::fromStdString(toCsv(chart)));
    } else {
        throw InputError({"file", path.string()}, "A chart's file must end in .png, .svg, .pdf or .csv.");
    }
    writeFile(path, buffer.data().toStdString());
}

}  // namespace

void exportChart(const TimeChart& chart, const std::filesystem::path& path) {
    writeChart(chart, path);
}

void exportChart(const BarChart& chart, const std::filesystem::path& path) {
    writeChart(chart, path);
}

void exportChart(const ScatterChart& chart, const std::filesystem::path& path) {
    writeChart(chart, path);
}

}  // namespace earshot
