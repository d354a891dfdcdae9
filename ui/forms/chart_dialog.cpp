#include "ui/forms/chart_dialog.h"

#include "ui/forms/file_dialogs.h"
#include "ui/widgets/charts/chart_export.h"

namespace earshot {

void askAndExportChart(QWidget* parent, const Document& document, const Chart& chart,
                       const std::filesystem::path& suggestion, const QString& filter) {
    if (const auto path =
            askFileToSave(parent, document, FileKind::Figure, QObject::tr("Export the chart"), suggestion, filter)) {
        const std::filesystem::path& file = *path;
        tryOrShowError(parent, QObject::tr("The chart was not exported."), [&] { exportChart(chart, file); });
    }
}

}  // namespace earshot
