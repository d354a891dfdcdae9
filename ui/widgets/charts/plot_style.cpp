#include "ui/widgets/charts/plot_style.h"

#include <QGraphicsLayout>

#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/palette.h"

namespace earshot {
QValueAxis* makeAxis() {
    auto* axis = new QValueAxis;
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setLabelFormat("%.0f");
    axis->setTruncateLabels(false);
    axis->setLabelsFont(paperFont(12));
    axis->setTitleFont(paperFont(12));
    axis->setLabelsColor(QColor(kMutedForeground));
    axis->setTitleBrush(QColor(kForeground));
    axis->setGridLineColor(QColor(0xFFE9EDF2));
    axis->setLinePenColor(QColor(kDividerColour));
    return axis;
}

void applyStyle(QChart& plot) {
    plot.setBackgroundRoundness(0);
    plot.setMargins({4, 4, 12, 0});
    plot.layout()->setContentsMargins(0, 0, 0, 0);
    plot.legend()->setAlignment(Qt::AlignRight);
    plot.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    plot.legend()->setFont(paperFont(12));
    plot.legend()->setLabelColor(QColor(kForeground));
}

}  // namespace earshot
