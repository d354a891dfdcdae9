#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include <QPainter>

namespace earshot {

/// The resolution of everything that is painted for a file: sizes in pixels there are 1/96 inch.
inline constexpr int kDotsPerInch = 96;

/// One page of a PDF file.
struct PdfPage {
    QSizeF size_px{};
    std::function<void(QPainter&)> paint{};
};

/// Returns the bytes of a PDF file.
std::string pdfOfPages(std::span<const PdfPage> pages, const QString& title);
/// Paints on a white page, and returns it as a PNG file with two pixels for each. It is empty if memory runs out.
std::string pngOf(QSizeF size_px, const std::function<void(QPainter&)>& paint);

/// Returns whether the path ends in .png, .svg or .pdf.
bool isPictureFile(const std::filesystem::path& path);
/// Paints on a white page and writes it as PNG, SVG or PDF according to the path's extension. Every format prints at
/// the same physical size. Throws InputError.
void writePicture(const std::filesystem::path& path, QSizeF size_px, const QString& title,
                  const std::function<void(QPainter&)>& paint);

/// Returns a font for exported files, which has the same metrics on every paint device. Text shaping is off.
QFont paperFont(int size_px, bool is_bold = false);
/// Returns `font` with text shaping turned on if the text is in a script whose letters join, such as Arabic.
QFont fontFor(const QString& text, QFont font);

}  // namespace earshot
