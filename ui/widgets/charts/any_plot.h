#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// A new plot with about this many lines of the grid along its values. Private to this folder.
QChart* makePlot(const Chart& chart, int lines);

}  // namespace earshot
