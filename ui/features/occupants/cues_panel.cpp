#include "ui/features/occupants/cues_panel.h"

#include <QHBoxLayout>

#include "ui/forms/chart_dialog.h"

namespace earshot {

CuesPanel::CuesPanel(const Document& document, const LiveRun& run) : RunWatcher(run), run_(run) {
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(4, 4, 10, 2);
    box->addWidget(view_, 1);
    box->addWidget(export_, 0, Qt::AlignTop);
    connect(export_, &QPushButton::clicked, this,
            [this, &document] { askAndExportChart(this, document, chart(), document.pathBeside("-cues.png")); });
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
