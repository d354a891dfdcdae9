#pragma once

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QProgressBar>

#include "ui/document/live_study.h"
#include "ui/features/study/options_editor.h"

namespace earshot {

/// Sets up a study of many seeded runs, starts it locally or on a Slurm cluster, and shows its progress.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    StudyPanel(Document& document, LiveStudy& study);

private:
    StudyRequest request() const;
    void chooseAndOpen();
    void saveCopy();
    void submitToSlurm();
    void adoptOpenedPlan();
    void showProgress();

    Document& document_;
    LiveStudy& study_;
    QDoubleSpinBox* runs_;
    QCheckBox* converges_;
    QDoubleSpinBox* precision_;
    QCheckBox* all_cases_;
    OptionsEditor* options_;
    QPushButton* start_;
    QPushButton* cancel_;
    QPushButton* save_;
    QProgressBar* bar_ = new QProgressBar;
    QLabel* status_;
    /// The next result comes from a folder, so its plan is to be shown.
    bool is_opening_ = false;
    /// The user chose that folder; it was not reopened along with the scene.
    bool is_chosen_by_user_ = false;
};

}  // namespace earshot
