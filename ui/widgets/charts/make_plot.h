#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Makes a plot of any kind of chart, which the caller owns. `lines` is the approximate number of grid lines on a
/// vertical value axis of a time or bar chart. This header is private to its folder.
QChart* makePlot(const Chart& chart, int lines);

}  // namespace earshot
