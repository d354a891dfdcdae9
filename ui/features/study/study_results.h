#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include "ui/document/live_coverage.h"
#include "ui/document/live_study.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/charts/study_charts.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/verdict_label.h"

namespace earshot {

/// Shows the latest study: its verdict, its design options side by side, its charts, and the runs that left occupants
/// inside.
class StudyResults : public QWidget {
    Q_OBJECT

public:
    StudyResults(const Document& document, const LiveCoverage& coverage, const LiveStudy& study);

signals:
    /// The user has asked to watch the run of the scene as drawn that has this seed.
    void seedChosen(quint64 seed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeChartsTab();
    QWidget* makeInsideTab();
    void showHeadline();
    void showFigures();
    void showInside();
    void listCharts();
    void showChart();
    void exportOne();
    void exportAll();

    const Document& document_;
    const LiveCoverage& coverage_;
    const LiveStudy& study_;
    VerdictLabel* verdict_ = new VerdictLabel;
    QLabel* headline_;
    QTableWidget* figures_ = new QTableWidget;
    QComboBox* choice_;
    QLabel* chart_note_;
    AnyChartView* view_ = new AnyChartView;
    DataTable* inside_;
    QPushButton* watch_;
    std::vector<NamedChart> charts_;
    /// The seed of each row of `inside_` that is of the scene as drawn. Those rows are first.
    std::vector<std::uint64_t> seeds_;
};

}  // namespace earshot
