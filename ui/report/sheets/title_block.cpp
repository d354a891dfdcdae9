#include "ui/report/sheets/title_block.h"

#include <QObject>
#include <fmt/format.h>

#include "core/assessment/study/input_hash.h"
#include "core/base/version.h"
#include "ui/report/issue_details.h"
#include "ui/report/paper_text.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {
namespace {

/// The margins are 10 mm, and 20 mm on the left for filing.
constexpr double kBorderPx = 38;
constexpr double kStripPx = 250;
constexpr double kStripPadPx = 6;
constexpr double kLegendLinePx = 19;
/// The height of the strip at its own size, which it has on A3. On other paper it is scaled.
constexpr double kLeastStripHeightPx = 975;

QRectF borderOf(QSizeF page_px) {
    return QRectF({}, page_px).adjusted(2 * kBorderPx, kBorderPx, -kBorderPx, -kBorderPx);
}

double stripScaleOf(QSizeF page_px) {
    const double ratio = borderOf(page_px).height() / kLeastStripHeightPx;
    return ratio < 1 ? ratio : std::sqrt(ratio);
}

/// One box of the title block.
struct TitleField {
    QString label{};
    QString text{};
    TextStyle style{.size_px = 10, .max_lines = 2};
};

/// Fills the strip from its foot upward, and then from its head downward.
class StripPainter {
public:
    StripPainter(QPainter& painter, const SetDetails& set, double height_px)
        : painter_(painter), set_(set), scene_(set.world->scene), foot_px_(height_px) {}

    void titleBlock(const SheetDetails& details, Index sheet) {
        const Documents& documents = scene_.documents;
        const TextStyle large{.size_px = 13, .is_bold = true, .max_lines = 3};
        const QString job = plainText(documents.reference);
        const Revision* current = set_.revision.current;
        row({{{},
              plainText(fmt::format("Earshot {} · input {}", programVersion(), inputHashOf(*set_.world))),
              {.size_px = 8, .text_colour = kMutedForeground}}});
        row({{QObject::tr("Drawing number"), job.isEmpty() ? details.number : job + '-' + details.number, large}});
        row({{QObject::tr("Scale"), details.is_to_scale ? set_.layout.scaleText() : QObject::tr("Not to scale")},
             {QObject::tr("Sheet"), QObject::tr("%1 of %2").arg(sheet + 1).arg(set_.sheets)}});
        row({{QObject::tr("Date"), dateOfIssue(set_.revision)},
             {QObject::tr("Status"),
              plainText(set_.revision.title()),
              {.size_px = 10, .is_bold = true, .max_lines = 2}}});
        row({{QObject::tr("Drawn"), plainText(current != nullptr ? current->author : documents.author)},
             {QObject::tr("Checked"), plainText(current != nullptr ? current->checker : documents.checker)}});
        row({{QObject::tr("Title"), details.title, large}});
        row({{QObject::tr("Client"), plainText(documents.client)}});
        if (!documents.address.empty()) {
            row({{QObject::tr("Address"), plainText(documents.address)}});
        }
        const std::string& design = scene_.case_id.design;
        row({{QObject::tr("Project"),
              plainText(design == CaseId().design ? scene_.name : fmt::format("{}: design '{}'", scene_.name, design)),
              {.size_px = 11, .is_bold = true, .max_lines = 3}}});
        organisation();
    }

    /// The latest is at the top.
    void revisions() {
        constexpr Index kMostListed = 5;
        const std::span all(scene_.documents.revisions);
        for (const Revision& revision : all.last(std::min(all.size(), kMostListed))) {
            row({{{},
                  plainText(fmt::format("Rev. {} · {} · {}", revision.name, revision.date, revision.purpose)),
                  {.size_px = 8, .max_lines = 2}}});
        }
    }

    void legendAndNotes(const SheetDetails& details) {
        heading(QObject::tr("Legend"), !details.legend.empty());
        for (const SheetLegendEntry& entry : details.legend) {
            entry.paint(painter_, {kStripPadPx + 14, head_px_ + kLegendLinePx / 2}, 1.15, kStripPx - 26);
            head_px_ += kLegendLinePx;
        }
        heading(QObject::tr("Notes"), !details.notes.empty());
        for (qsizetype i = 0; i < details.notes.size(); ++i) {
            const int lines_left = static_cast<int>((foot_px_ - head_px_) / 12.5);
            const TextBlock note(QString("%1. ").arg(i + 1) + details.notes[i], kStripPx - 2 * kStripPadPx,
                                 {.size_px = 9, .max_lines = std::max(lines_left, 0)});
            note.paint(painter_, {kStripPadPx, head_px_});
            head_px_ += note.heightPx() + 3;
        }
    }

private:
    void heading(const QString& text, bool is_needed) {
        if (is_needed) {
            writeLine(painter_, text, {kStripPadPx, head_px_ + 6, kStripPx, 16}, 11, kForeground, Qt::AlignLeft, true);
            head_px_ += 24;
        }
    }

    void row(const std::vector<TitleField>& fields) {
        const double width_px = kStripPx / static_cast<double>(fields.size());
        const double label_px = fields.front().label.isEmpty() ? 2 : 12;
        std::vector<TextBlock> texts;
        texts.reserve(fields.size());
        for (const TitleField& field : fields) {
            texts.emplace_back(field.text, width_px - 2 * kStripPadPx, field.style);
        }
        const double height_px = label_px + std::ranges::max(texts, {}, &TextBlock::heightPx).heightPx() + 2;
        foot_px_ -= height_px;
        for (Index i = 0; i < fields.size(); ++i) {
            const QRectF box(width_px * static_cast<double>(i), foot_px_, width_px, height_px);
            outline(box);
            writeLine(painter_, fields[i].label, {box.left() + kStripPadPx, box.top() + 1, width_px, 11}, 7,
                      kMutedForeground);
            texts[i].paint(painter_, box.topLeft() + QPointF(kStripPadPx, label_px));
        }
    }

    void organisation() {
        constexpr double kLogoPx = 52;
        if (!scene_.documents.organisation.empty()) {
            row({{{}, plainText(scene_.documents.organisation), {.is_bold = true, .max_lines = 2}}});
        }
        if (!set_.logo.isNull()) {
            foot_px_ -= kLogoPx;
            const QRectF box(0, foot_px_, kStripPx, kLogoPx);
            QRectF logo({}, QSizeF(set_.logo.size()).scaled(box.size() - QSizeF(12, 10), Qt::KeepAspectRatio));
            logo.moveCenter(box.center());
            painter_.drawImage(logo, set_.logo);
            outline(box);
        }
    }

    void outline(const QRectF& box) {
        painter_.setPen(QPen(QColor(kForeground), 0.6));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(box);
    }

    QPainter& painter_;
    const SetDetails& set_;
    const Scene& scene_;
    double head_px_ = 0;
    double foot_px_;
};

}  // namespace

QRectF drawingArea(QSizeF page_px) {
    constexpr double kScaleBarPx = 46;
    return borderOf(page_px).adjusted(8, 8, -8 - kStripPx * stripScaleOf(page_px), -kScaleBarPx);
}

Index legendRoomOf(QSizeF page_px) {
    constexpr double kRestOfStripPx = 590;
    return static_cast<Index>((borderOf(page_px).height() / stripScaleOf(page_px) - kRestOfStripPx) / kLegendLinePx);
}

void paintTitleBlock(QPainter& painter, const SetDetails& set, const SheetDetails& details, Index sheet) {
    const QRectF border = borderOf(set.layout.size_px);
    const double scale = stripScaleOf(set.layout.size_px);
    const double strip_x_px = border.right() - kStripPx * scale;
    painter.setPen(QPen(QColor(kForeground), 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(border);
    painter.drawLine(QLineF(strip_x_px, border.top(), strip_x_px, border.bottom()));
    if (details.is_to_scale) {
        paintScaleBar(painter, border.bottomLeft() + QPointF(20, -26), set.layout);
    }
    painter.save();
    painter.translate(strip_x_px, border.top());
    painter.scale(scale, scale);
    StripPainter strip(painter, set, border.height() / scale);
    strip.titleBlock(details, sheet);
    strip.revisions();
    strip.legendAndNotes(details);
    painter.restore();
}

}  // namespace earshot
