#pragma once

#include "ui/forms/property_form.h"
#include "ui/forms/run_watcher.h"
#include "ui/widgets/spectrum_view.h"

namespace earshot {

/// Shows what the selected occupant hears, sees, believes and decides at the displayed moment, and edits their
/// individual senses.
class Inspector : public RunWatcher {
    Q_OBJECT

public:
    Inspector(Document& document, const LiveRun& run);

protected:
    void showRun() override;

private:
    QLabel* addText(const QString& heading, const QString& name);
    /// The selected occupant's entry in their group, which the first edit adds if they have none. It is empty if nobody
    /// is selected or the group has moved.
    FormContents ownSenses() const;

    const Document& document_;
    const LiveRun& run_;
    SpectrumView* spectrum_ = new SpectrumView;
    PropertyForm* own_senses_;
    QLabel* hears_ = nullptr;
    QLabel* sees_ = nullptr;
    QLabel* cues_ = nullptr;
    QLabel* beliefs_ = nullptr;
    QLabel* path_ = nullptr;
    QLabel* timeline_ = nullptr;
};

}  // namespace earshot
