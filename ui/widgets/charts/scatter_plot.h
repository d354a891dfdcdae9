#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Draws a ScatterChart with Qt Charts. This class is private to its folder.
class ScatterPlot : public QChart {
public:
    explicit ScatterPlot(const ScatterChart& chart);
};

}  // namespace earshot
