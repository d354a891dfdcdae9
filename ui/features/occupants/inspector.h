#pragma once

#include "ui/forms/field_form.h"
#include "ui/forms/run_watcher.h"
#include "ui/widgets/spectrum_view.h"

namespace earshot {

/// What the selected person hears, sees, believes and decides at the moment that is shown, and their own senses.
class Inspector : public RunWatcher {
    Q_OBJECT

public:
    Inspector(Document& document, const LiveRun& run);

protected:
    void showRun() override;

private:
    QLabel* addText(const QString& heading, const QString& name);
    /// The selected person's entry in their group, which is made if they have none.
    Individual* entryIn(Scene& scene) const;
    void showOwnSenses(const Traits& traits);

    const Document& document_;
    const LiveRun& run_;
    SpectrumView* ear_ = new SpectrumView;
    FieldForm<Individual>* own_;
    QLabel* hears_ = nullptr;
    QLabel* sees_ = nullptr;
    QLabel* cues_ = nullptr;
    QLabel* beliefs_ = nullptr;
    QLabel* path_ = nullptr;
    QLabel* timeline_ = nullptr;
};

}  // namespace earshot
