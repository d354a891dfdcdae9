#include "ui/features/occupants/emotion_panel.h"

#include <QHBoxLayout>

#include "ui/forms/chart_dialog.h"

namespace earshot {

EmotionPanel::EmotionPanel(const Document& document, const LiveRun& run) : RunWatcher(run), run_(run) {
    measure_->setObjectName("emotion-measure");
    note_->setWordWrap(true);
    note_->setAlignment(Qt::AlignTop);
    QWidget* side = stacked({measure_, export_, note_});
    side->setFixedWidth(150);
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(4, 4, 10, 2);
    box->addWidget(view_, 1);
    box->addWidget(side);
    connect(measure_, &QComboBox::currentIndexChanged, this, &EmotionPanel::showRun);
    connect(export_, &QPushButton::clicked, this,
            [this, &document] { askAndExportChart(this, document, chart(), document.pathBeside("-emotion.png")); });
}

TimeChart EmotionPanel::chart() const {
    const auto measure = static_cast<EmotionMeasure>(measure_->currentIndex());
    return run_.snapshot() ? emotionChart(*run_.snapshot()->world, run_.snapshot()->state, measure)
                           : emotionChart({}, {}, measure);
}

void EmotionPanel::showRun() {
    const bool is_on = run_.snapshot() && run_.snapshot()->world->scene.settings.emotion;
    note_->setText(is_on ? tr("Uncalibrated. The mean of those who are aware.")
                         : tr("Emotion is off. Turn it on in Traits."));
    export_->setEnabled(is_on);
    view_->setChart(chart());
}

}  // namespace earshot
