#pragma once

#include <filesystem>
#include <functional>

#include <QPainter>
#include <QPdfWriter>

namespace earshot {

/// Whatever is painted for a file is measured in these.
inline constexpr int kDotsPerInch = 96;

/// Sets up a PDF with no margins, which is painted in dots.
void preparePdf(QPdfWriter& writer, const QString& title);
QPageSize pageSizeOf(QSizeF size_px);

bool isPictureFile(const std::filesystem::path& path);
/// Paints on white, and writes PNG, SVG or PDF by the path's ending. Each keeps its size on paper. Throws InputError.
void writePicture(const std::filesystem::path& path, QSizeF size_px, const QString& title,
                  const std::function<void(QPainter&)>& paint);

/// A font that has the same widths on every device.
QFont paperFont(int size_px, bool is_bold = false);
/// That font places letters one by one. This is the same, but joins them if the text is of a script that needs it.
QFont fontFor(const QString& text, QFont font);

}  // namespace earshot
