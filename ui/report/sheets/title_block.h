#pragma once

#include "core/export/documents/revisions.h"
#include "ui/report/sheets/sheet_legend.h"

namespace earshot {

/// What differs from one sheet of a set of drawings to the next, apart from the drawing itself.
struct SheetDetails {
    /// Such as "FA-101".
    QString number{};
    QString title{};
    /// A sheet that is not to scale has no scale bar.
    bool is_to_scale = false;
    std::vector<SheetLegendEntry> legend{};
    QStringList notes{};
};

/// What every sheet of a set has.
struct SetDetails {
    const World* world = nullptr;
    RevisionState revision{};
    QImage logo{};
    SheetLayout layout{};
    Index sheets = 0;
};

/// Returns the part of a page that the border and the title block leave for the drawing.
QRectF drawingArea(QSizeF page_px);

/// Returns how many entries the legend of a page has room for.
Index legendRoomOf(QSizeF page_px);

/// Paints the border, and the strip on the right with the legend, the notes, the revisions and the title block. `sheet`
/// counts from 0.
void paintTitleBlock(QPainter& painter, const SetDetails& set, const SheetDetails& details, Index sheet);

}  // namespace earshot
