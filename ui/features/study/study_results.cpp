#include "ui/features/study/study_results.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressDialog>
#include <QTabWidget>

#include "core/assessment/study/study_text.h"
#include "ui/forms/chart_dialog.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

QLabel* wrappingLabel(const QString& text, const char* role, const char* name) {
    QLabel* label = makeLabel(text, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

}  // namespace

StudyResults::StudyResults(const Document& document, const LiveCoverage& coverage, const LiveStudy& study)
    : document_(document),
      coverage_(coverage),
      study_(study),
      headline_(wrappingLabel({}, "callout", "study-headline")),
      choice_(makeChoice()),
      chart_note_(wrappingLabel({}, "note", "study-chart-note")),
      inside_(new DataTable(
          {tr("Design"), tr("Seed"), tr("Incapacitated"), tr("Others inside"), tr("Last out (s)"), tr("Why")})),
      watch_(makeButton(tr("Watch this run"), "watch-run", tr("Give the scene this seed, and show it"))) {
    figures_->setObjectName("study-figures");
    figures_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    figures_->setFrameShape(QFrame::NoFrame);
    figures_->setShowGrid(false);
    figures_->setAlternatingRowColors(true);
    figures_->verticalHeader()->hide();
    figures_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    figures_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    figures_->horizontalHeader()->setMaximumSectionSize(290);
    figures_->horizontalHeader()->setHighlightSections(false);
    auto* figures = new QWidget;
    auto* column = new QVBoxLayout(figures);
    column->addWidget(figures_, 1);
    column->addWidget(wrappingLabel(toQt(summaryRowsNote()), "note", "study-note"));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("study-tabs");
    tabs->setDocumentMode(true);
    tabs->addTab(figures, tr("Figures"));
    tabs->addTab(makeChartsTab(), tr("Charts"));
    tabs->addTab(makeInsideTab(), tr("People left inside"));
    auto* box = new QVBoxLayout(this);
    verdict_->setObjectName("study-verdict");
    box->addWidget(verdict_);
    box->addWidget(headline_);
    box->addWidget(tabs, 1);

    connect(&study, &LiveStudy::changed, this, &StudyResults::showHeadline);
    connect(&coverage, &LiveCoverage::changed, this, &StudyResults::listCharts);
    connect(&study, &LiveStudy::resultChanged, this, [this] {
        showFigures();
        showInside();
        choice_->setCurrentIndex(-1);
        listCharts();
    });
}

QWidget* StudyResults::makeChartsTab() {
    QPushButton* one = makeButton(tr("Export…"), "export-study-chart", tr("As PNG, SVG, PDF or CSV"));
    QPushButton* all = makeButton(tr("Export all…"), "export-study-charts");
    choice_->setObjectName("study-chart");
    choice_->setAccessibleName(tr("Chart"));
    choice_->setMaxVisibleItems(24);
    view_->setObjectName("study-chart-view");
    auto* row = new QHBoxLayout;
    row->addWidget(choice_, 1);
    row->addWidget(one);
    row->addWidget(all);
    auto* tab = new QWidget;
    auto* box = new QVBoxLayout(tab);
    box->addLayout(row);
    box->addWidget(view_, 1);
    box->addWidget(chart_note_);
    connect(choice_, &QComboBox::currentIndexChanged, this, &StudyResults::showChart);
    connect(one, &QPushButton::clicked, this, &StudyResults::exportOne);
    connect(all, &QPushButton::clicked, this, &StudyResults::exportAll);
    return tab;
}

QWidget* StudyResults::makeInsideTab() {
    inside_->setObjectName("study-inside");
    auto* tab = new QWidget;
    auto* box = new QVBoxLayout(tab);
    box->addWidget(inside_, 1);
    box->addWidget(watch_, 0, Qt::AlignLeft);
    watch_->setEnabled(false);
    connect(inside_, &DataTable::chosen, this, [this](Index row) { watch_->setEnabled(row < seeds_.size()); });
    connect(watch_, &QPushButton::clicked, this, [this] {
        if (inside_->selectedRow() < seeds_.size()) {
            emit seedChosen(seeds_[inside_->selectedRow()]);
        }
    });
    return tab;
}

void StudyResults::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showHeadline();
    listCharts();
}

void StudyResults::showHeadline() {
    if (!isVisible()) {
        return;
    }
    const StudyResult* result = study_.result().get();
    verdict_->setVisible(result != nullptr);
    if (result == nullptr) {
        headline_->setText(
            tr("One run proves nothing. A study runs many seeds, and gives each figure with its confidence interval."));
        return;
    }
    const bool is_stale = hasCurrentModels(result->plan) && !study_.isCurrent();
    EgressVerdict verdict = result->baseline().verdict;
    verdict.grade = is_stale ? std::min(verdict.grade, Grade::Unproven) : verdict.grade;
    verdict_->showVerdict(verdict);
    QStringList lines{tr("Study of %1.").arg(toQt(runsText(*result)))};
    if (is_stale) {
        lines[0] += tr(" It is NOT of the scene as it is now.");
    }
    // There is room for a few options, so the worst come first.
    constexpr Index kMostListed = 3;
    std::vector<const OptionResult*> options;
    std::ranges::transform(std::span(result->options).subspan(1), std::back_inserter(options),
                           [](const OptionResult& option) { return &option; });
    std::ranges::stable_sort(options, {}, [](const OptionResult* option) {
        const auto mean_of = [](const std::optional<Statistics>& people) { return people ? people->mean.value : 0; };
        return std::tuple(option->verdict.grade, -mean_of(option->incapacitated), -mean_of(option->remaining));
    });
    for (const OptionResult* option : std::span(options).first(std::min(options.size(), kMostListed))) {
        lines << toQt(option->option.name + ": " + option->verdict.headline);
    }
    if (options.size() > kMostListed) {
        lines << tr("Those are the worst of %1 options. The report has every verdict.").arg(options.size());
    }
    Index warnings = 0;
    for (const Problem& warning : result->plan.warnings) {
        if (warning.subject.kind == "option" && ++warnings <= kMostListed) {
            lines << toQt(warning.subject.id) + ": " + inShownUnits(toQt(warning.message));
        }
    }
    if (warnings > kMostListed) {
        lines << tr("The report has all %1 warnings about the options.").arg(warnings);
    }
    std::ranges::transform(result->plan.caveats, std::back_inserter(lines), toQt);
    headline_->setText(lines.join('\n'));
}

void StudyResults::showFigures() {
    const StudyResult* result = study_.result().get();
    const std::vector<SummaryRow> rows = result != nullptr ? summaryRowsOf(*result) : std::vector<SummaryRow>();
    QStringList names;
    if (result != nullptr) {
        names << "";
        for (const OptionResult& option : result->options) {
            names << toQt(option.option.name);
        }
    }
    figures_->setRowCount(static_cast<int>(rows.size()));
    figures_->setColumnCount(static_cast<int>(names.size()));
    figures_->setHorizontalHeaderLabels(names);
    for (int row = 0; row < figures_->rowCount(); ++row) {
        const SummaryRow& figure = rows[static_cast<Index>(row)];
        figures_->setItem(row, 0, new QTableWidgetItem((figure.is_detail ? "     " : "") + toQt(figure.label)));
        for (int column = 1; column < figures_->columnCount(); ++column) {
            figures_->setItem(row, column, new QTableWidgetItem(toQt(figure.cells[static_cast<Index>(column - 1)])));
        }
    }
    figures_->resizeColumnsToContents();
}

void StudyResults::showInside() {
    std::vector<TableRow> rows;
    seeds_.clear();
    for (const OptionResult& option :
         study_.result() ? std::span(study_.result()->options) : std::span<const OptionResult>()) {
        for (const RunRow& run : option.runs) {
            if (run.inside == 0) {
                continue;
            }
            rows.push_back({{toQt(option.option.name)},
                            {QString::number(run.seed), static_cast<double>(run.seed)},
                            {QString::number(run.incapacitated), static_cast<double>(run.incapacitated)},
                            {QString::number(run.remaining()), static_cast<double>(run.remaining())},
                            {run.last_out_s ? QString::number(*run.last_out_s, 'f', 1) : QString(),
                             run.last_out_s.value_or(kInfinity)},
                            {toQt(reasonsText(run))}});
            if (!option.difference) {
                seeds_.push_back(run.seed);
            }
        }
    }
    inside_->setRows(std::move(rows));
    inside_->showRow(kNone);
    watch_->setEnabled(false);
}

void StudyResults::listCharts() {
    if (!isVisible()) {
        return;
    }
    charts_ = study_.result() ? allCharts(*study_.result()) : std::vector<NamedChart>();
    if (const CoverageAssessment* assessment = coverage_.assessment().get();
        assessment != nullptr && assessment->coverage && coverage_.isCurrent()) {
        charts_.push_back(roomMarginChart(*assessment->world, *assessment->coverage));
    }
    QStringList labels;
    std::ranges::transform(charts_, std::back_inserter(labels), &NamedChart::label);
    const QSignalBlocker blocker(choice_);
    setItems(*choice_, labels, static_cast<Index>(std::max<qsizetype>(labels.indexOf(choice_->currentText()), 0)));
    showChart();
}

void StudyResults::showChart() {
    const auto chosen = static_cast<Index>(choice_->currentIndex());
    view_->parentWidget()->setEnabled(chosen < charts_.size());
    view_->setChart(chosen < charts_.size() ? charts_[chosen].chart : BarChart());
    chart_note_->setText(chosen < charts_.size() ? charts_[chosen].note : QString());
}

void StudyResults::exportOne() {
    const NamedChart chart = charts_[static_cast<Index>(choice_->currentIndex())];
    askAndExportChart(this, document_, chart.chart, document_.path().parent_path() / (chart.key + ".png"));
}

void StudyResults::exportAll() {
    const std::vector<NamedChart> charts = charts_;
    FormDialog dialog(this, tr("Export every chart, each with its CSV"));
    QComboBox* format = makeChoice({"PNG", "SVG", "PDF"});
    dialog.add(tr("Format"), "charts-format", format);
    if (!dialog.ask()) {
        return;
    }
    const QString ending = format->currentText().toLower();
    const std::filesystem::path folder = askFolderFor(this, document_, ResultSet::Charts).value_or("");
    if (folder.empty()) {
        return;
    }
    const auto write_charts = [&] {
        QProgressDialog progress(tr("Exporting the charts…"), tr("Cancel"), 0, static_cast<int>(charts.size()), this);
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(500);
        std::vector<std::filesystem::path> pictures;
        for (Index i = 0; i < charts.size() && !progress.wasCanceled(); ++i) {
            progress.setValue(static_cast<int>(i));
            pictures.push_back(exportCharts(std::span(charts).subspan(i, 1), folder, ending.toStdString()).front());
        }
        return pictures;
    };
    tryOrShowError(this, tr("The charts were not exported."),
                   [&] { replaceCharts(folder, ResultSet::Charts, write_charts); });
}

}  // namespace earshot
