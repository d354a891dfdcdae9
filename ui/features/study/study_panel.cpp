#include "ui/features/study/study_panel.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProcess>

#include "core/assessment/study/slurm.h"
#include "ui/document/import_process.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/progress_dialog.h"

namespace earshot {

StudyPanel::StudyPanel(Document& document, LiveStudy& study)
    : document_(document),
      study_(study),
      runs_(makeNumberBox(kRunsRange, "", 0)),
      converges_(new QCheckBox(tr("Stop early within"))),
      precision_(makeNumberBox(kConvergeRangePercent, "%", 2)),
      all_cases_(new QCheckBox(tr("Each design with each scenario"))),
      options_(new OptionsEditor(document)),
      start_(makeButton(tr("Run the study"), "start-study")),
      cancel_(makeButton(tr("Cancel"), "cancel-study")),
      save_(makeButton(tr("Save…"), "save-study", tr("Copy this study to a folder of your own"))),
      status_(makeLabel({}, "note")) {
    QPushButton* open = makeButton(tr("Open…"), "open-study", tr("Show a study's folder"));
    QPushButton* slurm = makeButton(tr("Slurm…"), "slurm-study", tr("Submit this study to a cluster"));
    runs_->setObjectName("study-runs");
    runs_->setValue(static_cast<double>(StudyRequest().runs));
    converges_->setObjectName("study-converges");
    converges_->setToolTip(tr("Stop once the 95% interval of each mean time is within this much of it"));
    all_cases_->setObjectName("study-all");
    all_cases_->setToolTip(
        tr("Also run the other designs and scenarios of the project. Choose the proposed design first: the one that is "
           "shown is the subject of the report."));
    precision_->setObjectName("study-precision");
    precision_->setAccessibleName(tr("Precision"));
    precision_->setValue(2);
    precision_->setEnabled(false);
    bar_->setObjectName("study-progress");
    bar_->setFormat(tr("%v of %m runs"));
    status_->setObjectName("study-status");
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QFormLayout* form = makeForm();
    form->setContentsMargins({});
    addRow(*form, tr("Runs of each design"), runs_);
    form->addRow(converges_, precision_);
    auto* box = new QVBoxLayout(this);
    box->addLayout(form);
    box->addWidget(makeLabel(tr("Compare the scene as drawn with"), "heading"));
    box->addWidget(all_cases_);
    box->addWidget(options_, 1);
    box->addSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{sideBySide({start_, cancel_}), bar_, status_,
                                                           sideBySide({open, save_, slurm})}) {
        box->addWidget(widget);
    }

    connect(converges_, &QCheckBox::toggled, precision_, &QWidget::setEnabled);
    connect(start_, &QPushButton::clicked, this, [this] {
        is_opening_ = false;
        study_.start(request());
    });
    connect(cancel_, &QPushButton::clicked, &study, &LiveStudy::cancel);
    connect(open, &QPushButton::clicked, this, &StudyPanel::chooseAndOpen);
    connect(save_, &QPushButton::clicked, this, &StudyPanel::saveCopy);
    connect(slurm, &QPushButton::clicked, this, &StudyPanel::submitToSlurm);
    connect(&study, &LiveStudy::changed, this, &StudyPanel::showProgress);
    connect(&study, &LiveStudy::resultChanged, this, &StudyPanel::adoptOpenedPlan);
    connect(&document, &Document::opened, this, [this] { is_opening_ = true; });
    showProgress();
}

StudyRequest StudyPanel::request() const {
    std::vector<DesignOption> options = all_cases_->isChecked()
                                            ? optionsForAllCases(document_.project(), document_.scene().case_id)
                                            : std::vector<DesignOption>();
    std::ranges::copy(options_->options(), std::back_inserter(options));
    return {.runs = static_cast<Index>(runs_->value()),
            .converge_percent = converges_->isChecked() ? std::optional(precision_->value()) : std::nullopt,
            .options = std::move(options),
            .project = document_.sharedProject()};
}

void StudyPanel::showProgress() {
    const auto [done, all] = study_.progress();
    start_->setEnabled(!study_.isBusy());
    cancel_->setEnabled(study_.isBusy());
    save_->setEnabled(study_.result() && !study_.isBusy());
    bar_->setVisible(study_.isBusy());
    bar_->setMaximum(static_cast<int>(all));
    bar_->setValue(static_cast<int>(done));
    status_->setText(capitalised(study_.failure()));
}

void StudyPanel::adoptOpenedPlan() {
    // Adopting a study's options edits the project, which must not happen merely because a file reopens its last study.
    const bool takes_options = std::exchange(is_chosen_by_user_, false);
    if (!std::exchange(is_opening_, false) || !study_.result()) {
        return;
    }
    const StudyPlan& plan = study_.result()->plan;
    const std::vector<DesignOption> cases = optionsForAllCases(document_.project(), document_.scene().case_id);
    std::vector<DesignOption> options;
    for (const PlannedOption& option : std::span(plan.options).subspan(1)) {
        options.push_back({option.name, option.changes});
    }
    all_cases_->setChecked(std::erase_if(options, [&cases](const DesignOption& option) {
                               return std::ranges::count(cases, option) > 0;
                           }) > 0);
    // Options that the user has set up are not thrown away.
    if (takes_options && options_->options().empty()) {
        options_->setOptions(std::move(options));
    }
    runs_->setValue(static_cast<double>(plan.runs));
}

void StudyPanel::chooseAndOpen() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Open a study's folder"), toQtPath(document_.path().parent_path()));
    if (!folder.isEmpty()) {
        is_opening_ = is_chosen_by_user_ = true;
        study_.open(QFile::encodeName(folder).toStdString());
    }
}

void StudyPanel::saveCopy() {
    const std::array source{study_.folder()};
    if (const auto folder = askFolderFor(this, document_, ResultSet::Study)) {
        tryOrShowError(this, tr("The study was not saved."), [&] {
            Problems problems;
            runWithProgress(this, tr("Saving the study…"),
                            [&](const StudyRunOptions&) { mergeStudy(source, *folder, problems); });
            problems.throwFirstError();
            status_->setText(tr("Saved in %1.").arg(toQtPath(*folder)));
        });
    }
}

void StudyPanel::submitToSlurm() {
    if (document_.path().empty() || document_.isModified()) {
        status_->setText(tr("Save the scene first, in a folder that the cluster's nodes can read."));
        return;
    }
    FormDialog dialog(this, tr("Submit to Slurm"));
    const QDoubleSpinBox* shards = dialog.addNumber(tr("Tasks"), "slurm-shards", kShardsRange, "", 10);
    auto* extras = new QLineEdit;
    extras->setPlaceholderText("--partition=short --time=60");
    dialog.add(tr("For sbatch"), "slurm-options", extras);
    const auto folder =
        dialog.ask() ? askFolderFor(this, document_, ResultSet::Study, FileKind::SlurmScript) : std::nullopt;
    if (!folder) {
        return;
    }
    const StudyRequest wanted = request();
    SlurmRequest slurm{QFile::encodeName(ImportProcess::program()).toStdString(), document_.path(), *folder,
                       std::min(static_cast<Index>(shards->value()), wanted.runs)};
    slurm.case_id = document_.scene().case_id;
    for (const QString& word : QProcess::splitCommand(extras->text())) {
        slurm.sbatch_options.push_back(word.toStdString());
    }
    tryOrShowError(this, tr("The study was not submitted."), [&, world = worldFactoryOf(document_)] {
        SlurmJobs jobs;
        runWithProgress(this, tr("Submitting the study…"), [&](const StudyRunOptions&) {
            jobs = submitStudy(planStudy(world(), slurm.scene_file, wanted).plan, slurm);
        });
        status_->setText(tr("Job %1 runs the shards. Once job %2 has merged them, open %3.")
                             .arg(toQt(jobs.array), toQt(jobs.merge), toQtPath(*folder)));
    });
}

}  // namespace earshot
