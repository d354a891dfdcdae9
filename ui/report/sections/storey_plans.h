#pragma once

#include "ui/report/report_content.h"
#include "ui/report/sheets/plan_sheet.h"

namespace earshot {

/// Adds figures with a small plan of each storey that has rooms, up to nine in each. If `may_fill_page` is set, three
/// or more storeys take a whole page. If `is_wanted` is given, it chooses among them.
void addStoreyPlans(ReportContent& report, const World& world, const QString& title, const QString& caption,
                    bool may_fill_page, const SheetMaker& sheet_of,
                    const std::function<bool(Index storey)>& is_wanted = {});

}  // namespace earshot
