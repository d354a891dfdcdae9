#pragma once

#include <QChart>

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Private to this folder.
class ScatterPlot : public QChart {
public:
    explicit ScatterPlot(const ScatterChart& chart);
};

}  // namespace earshot
