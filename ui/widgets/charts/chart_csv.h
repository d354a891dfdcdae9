#pragma once

#include "ui/widgets/charts/chart_data.h"

namespace earshot {

/// All of its figures, also those that are not drawn.
std::string toCsv(const Chart& chart);

}  // namespace earshot
