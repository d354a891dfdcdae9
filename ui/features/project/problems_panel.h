#pragma once

#include <QListWidget>

#include "ui/document/live_coverage.h"

namespace earshot {

/// Everything that is wrong with the scene, errors first.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    ProblemsPanel(const Document& document, const LiveCoverage& coverage);

signals:
    void countChanged(int problems);
    void chosen(const earshot::Problem& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showProblems(const Document& document, const LiveCoverage& coverage);

    std::vector<Problem> problems_;
};

}  // namespace earshot
