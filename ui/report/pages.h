#pragma once

#include <filesystem>
#include <functional>

#include <QPainter>

#include "core/base/units.h"
#include "ui/widgets/palette.h"

namespace earshot {

struct TextStyle {
    int size_px = 11;
    QRgb ink = kInk;
    bool is_bold = false;
    Qt::Alignment side = Qt::AlignLeft;
    int most_lines = 50;
};

struct PageColumn {
    QString heading{};
    /// Its share of the width, against the others'.
    double weight = 1;
    bool is_number = false;
    /// Its cell shows that a row is marked.
    bool shows_mark = false;
};

struct PageRow {
    QStringList cells{};
    /// It is shown as a fault.
    bool is_marked = false;
    /// It belongs to the row before, so no rule parts them.
    bool continues = false;
};

/// Flows plain text, tables and pictures down A4 pages. No text is ever read as markup.
class Pages {
public:
    using Paint = std::function<void(QPainter&)>;

    /// Starts a numbered section, on a new page unless this one has `room_px` left.
    void section(const QString& title, double room_px = 200);
    void heading(const QString& title);
    void text(const QString& text, const TextStyle& style = {});
    void note(const QString& text) { this->text(text, {.size_px = 9, .ink = kMutedInk}); }
    void bullet(const QString& text);
    /// A tinted box with a bar down its side.
    void finding(const QString& topic, const QString& headline, const QString& detail, QRgb colour);
    /// Its headings, if it has any, are repeated on each page.
    void table(const std::vector<PageColumn>& columns, const std::vector<PageRow>& rows);
    /// Its title and note stay on its page.
    void figure(const QString& title, const QString& caption, double height_px,
                const std::function<void(QPainter&, const QRectF&)>& paint);
    /// A page of its own size. `title` starts a section, unless it is empty.
    void sheet(const QString& title, QSizeF size_px, Paint paint);
    /// Keeps a place for the list of sections, which is filled in at the end.
    void contents(int sections);
    void space(double height_px) { y_ += height_px; }
    /// Starts a new page unless this one has that much left.
    void need(double height_px);

    /// `footer` is on every page, with its number. Throws InputError.
    void write(const std::filesystem::path& path, const QString& title, const QString& footer) const;

private:
    struct Page {
        QSizeF size_px;
        std::vector<Paint> paints;
    };
    struct Block;

    void newPage();
    void place(const Block& block, QPointF at);
    void fill(const QRectF& box, QRgb colour);
    void paintContents(QPainter& painter, double top_px) const;

    std::vector<Page> pages_;
    std::vector<std::pair<QString, Index>> sections_;
    double y_ = kInfinity;
};

}  // namespace earshot
