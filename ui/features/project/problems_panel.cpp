#include "ui/features/project/problems_panel.h"

#include <algorithm>

#include <QPainter>

#include "core/assessment/coverage/short_readings.h"
#include "core/base/problem_groups.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

ProblemsPanel::ProblemsPanel(const Document& document, const LiveCoverage& coverage) {
    setFrameShape(QFrame::NoFrame);
    setObjectName("problems");
    setWordWrap(true);
    setSpacing(2);
    const auto show_problems = [this, &document, &coverage] { showProblems(document, coverage); };
    connect(&document, &Document::worldChanged, this, show_problems);
    connect(&document, &Document::opened, this, show_problems);
    connect(&ShownUnits::instance(), &ShownUnits::changed, this, [this, show_problems] {
        problems_.clear();
        show_problems();
    });
    connect(&document.attachments().buildingModels(), &BuildingModels::read, this, show_problems);
    connect(&coverage, &LiveCoverage::changed, this, show_problems);
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
        emit chosen(groupedProblems(problems_)[static_cast<Index>(row(item))].first);
    });
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (problems_.empty()) {
        QPainter painter(viewport());
        painter.setPen(QColor(themed(kMutedForeground)));
        painter.drawText(viewport()->rect().adjusted(12, 6, 0, 0), tr("Nothing is wrong or doubtful."));
    }
}

void ProblemsPanel::showProblems(const Document& document, const LiveCoverage& coverage) {
    Problems all = document.world() ? document.world()->problems : Problems();
    if (const CoverageAssessment* assessment = coverage.assessment().get();
        assessment != nullptr && assessment->coverage) {
        for (const std::string& fault : assessment->coverage->signal_faults) {
            all.warn({"signal"}, fault);
        }
        all.append(shortReadingsOf(*assessment->world, *assessment->coverage->checklist));
        all.append(assessment->coverage->warnings);
    }
    all.append(document.attachments().problemsOf(document.scene()));
    std::vector<Problem> problems = all.all();
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    if (problems == problems_) {
        return;
    }
    problems_ = std::move(problems);
    clear();
    for (const auto& [problem, subjects] : groupedProblems(problems_)) {
        const QString text = capitalised(toQt(subjects) + ": " + inShownUnits(toQt(problem.message)));
        addItem(new QListWidgetItem(icon(toQt(toText(problem.severity))), text));
    }
    emit countChanged(count());
}

}  // namespace earshot
