#include "ui/panels/cues_panel.h"

#include <QHBoxLayout>

#include "ui/charts/chart_export.h"
#include "ui/panels/file_dialogs.h"

namespace earshot {

CuesPanel::CuesPanel(const Document& document, const LiveRun& run) : RunWatcher(run), run_(run) {
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(4, 4, 10, 2);
    box->addWidget(view_, 1);
    box->addWidget(export_, 0, Qt::AlignTop);
    connect(export_, &QPushButton::clicked, this, [this, &document] {
        const BarChart shown = chart();
        if (const auto path =
                askFileToSave(this, tr("Export the chart"),
                              document.path().parent_path() / (document.path().stem().string() + "-cues.png"),
                              tr("Charts (*.png *.svg *.pdf *.csv)"))) {
            attempt(this, tr("The chart was not exported."), [&] { exportChart(shown, *path); });
        }
    });
}

BarChart CuesPanel::chart() const {
    return run_.snapshot() ? firstCueChart(*run_.snapshot()->world, run_.snapshot()->state, run_.frame()->tick)
                           : firstCueChart({}, {}, 0);
}

void CuesPanel::showRun() {
    export_->setEnabled(run_.snapshot() != nullptr);
    view_->setChart(chart());
}

}  // namespace earshot
