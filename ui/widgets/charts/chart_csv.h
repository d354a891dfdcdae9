#pragma once

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// Returns all of a chart's data as CSV, including categories that are not drawn.
std::string toCsv(const Chart& chart);

}  // namespace earshot
