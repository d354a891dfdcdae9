#include "ui/widgets/charts/picture_file.h"

#include <algorithm>
#include <array>

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/base/files.h"
#include "core/base/problem.h"

namespace earshot {
namespace {

void paintOnWhite(QPainter& painter, QSizeF size_px, const std::function<void(QPainter&)>& paint) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.fillRect(QRectF({}, size_px), Qt::white);
    paint(painter);
    painter.restore();
}

std::string svgOf(QSizeF size_px, const std::function<void(QPainter&)>& paint) {
    QBuffer out;
    QSvgGenerator generator;
    generator.setOutputDevice(&out);
    generator.setResolution(kDotsPerInch);
    generator.setSize(size_px.toSize());
    generator.setViewBox(QRect({}, size_px.toSize()));
    // Qt 6.4 writes the title without escaping it, so the user's text stays out of it.
    generator.setTitle("Earshot");
    QPainter painter(&generator);
    paintOnWhite(painter, size_px, paint);
    painter.end();
    return out.data().toStdString();
}

}  // namespace

std::string pdfOfPages(std::span<const PdfPage> pages, const QString& title) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter writer(&out);
    writer.setResolution(kDotsPerInch);
    writer.setTitle(title);
    writer.setCreator("Earshot");
    QPainter painter;
    for (const PdfPage& page : pages) {
        writer.setPageSize(QPageSize(page.size_px / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        painter.isActive() ? writer.newPage() : painter.begin(&writer);
        paintOnWhite(painter, page.size_px, page.paint);
    }
    painter.end();
    return out.data().toStdString();
}

std::string pngOf(QSizeF size_px, const std::function<void(QPainter&)>& paint) {
    constexpr int kPixelRatio = 2;
    QImage image((kPixelRatio * size_px).toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        return {};
    }
    image.fill(Qt::white);
    image.setDevicePixelRatio(kPixelRatio);
    QPainter painter(&image);
    paintOnWhite(painter, size_px, paint);
    painter.end();
    image.setDotsPerMeterX(qRound(kPixelRatio * kDotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer out;
    return image.save(&out, "PNG") ? out.data().toStdString() : "";
}

bool isPictureFile(const std::filesystem::path& path) {
    const std::string ending = extensionOf(path);
    return ending == ".png" || ending == ".svg" || ending == ".pdf";
}

void writePicture(const std::filesystem::path& path, QSizeF size_px, const QString& title,
                  const std::function<void(QPainter&)>& paint) {
    if (!isPictureFile(path)) {
        throw InputError({"file", path.string()}, "Its name must end in .png, .svg or .pdf.");
    }
    if (extensionOf(path) == ".pdf") {
        writeFile(path, pdfOfPages(std::array{PdfPage{size_px, paint}}, title));
        return;
    }
    const std::string bytes = extensionOf(path) == ".png" ? pngOf(size_px, paint) : svgOf(size_px, paint);
    if (bytes.empty()) {
        throw InputError({"file", path.string()}, "There is not enough memory for it. Write it as SVG or PDF.");
    }
    writeFile(path, bytes);
}

QFont paperFont(int size_px, bool is_bold) {
    QFont font;
    font.setPixelSize(size_px);
    font.setWeight(is_bold ? QFont::Bold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps some signs for glyphs that a PDF reader cannot search for or copy.
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): Qt means these to be combined.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QFont fontFor(const QString& text, QFont font) {
    // Qt always shapes Indic scripts, among others, so they need no test here.
    if (std::ranges::any_of(text, [](QChar letter) { return letter.joiningType() == QChar::Joining_Dual; })) {
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return font;
}

}  // namespace earshot
