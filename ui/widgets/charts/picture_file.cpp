#include "ui/widgets/charts/picture_file.h"

#include <algorithm>

#include <QBuffer>
#include <QSvgGenerator>

#include "core/base/files.h"
#include "core/base/problem.h"

namespace earshot {

void preparePdf(QPdfWriter& writer, const QString& title) {
    writer.setResolution(kDotsPerInch);
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Earshot");
}

QPageSize pageSizeOf(QSizeF size_px) {
    return QPageSize(size_px / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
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
    const auto paint_on = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
        painter.fillRect(QRectF({}, size_px), Qt::white);
        paint(painter);
    };
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    if (extensionOf(path) == ".png") {
        constexpr int kPixelRatio = 2;
        QImage image((kPixelRatio * size_px).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::white);
        image.setDevicePixelRatio(kPixelRatio);
        paint_on(image);
        image.setDotsPerMeterX(qRound(kPixelRatio * kDotsPerInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        // An image that could not be allocated is null, and only saving it says so.
        if (!std::move(image).convertToFormat(QImage::Format_RGB32).save(&out, "PNG")) {
            throw InputError({"file", path.string()}, "There is not enough memory for it. Write it as SVG or PDF.");
        }
    } else if (extensionOf(path) == ".svg") {
        QSvgGenerator generator;
        generator.setOutputDevice(&out);
        generator.setResolution(kDotsPerInch);
        generator.setSize(size_px.toSize());
        generator.setViewBox(QRect({}, size_px.toSize()));
        // Qt 6.4 writes the title without escaping it, so the user's text stays out of it.
        generator.setTitle("Earshot");
        paint_on(generator);
    } else {
        QPdfWriter writer(&out);
        writer.setPageSize(pageSizeOf(size_px));
        preparePdf(writer, title);
        paint_on(writer);
    }
    writeFile(path, out.data().toStdString());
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
