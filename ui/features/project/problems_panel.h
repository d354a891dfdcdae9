#pragma once

#include <QListWidget>

#include "ui/document/live_coverage.h"

namespace earshot {

/// Lists the errors and warnings of the scene, its attached files and its coverage check, with errors first.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    ProblemsPanel(const Document& document, const LiveCoverage& coverage);

signals:
    /// The list has changed, and holds this many problems.
    void countChanged(int problems);
    /// The user has clicked a problem.
    void chosen(const earshot::Problem& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showProblems(const Document& document, const LiveCoverage& coverage);

    std::vector<Problem> problems_;
};

}  // namespace earshot
