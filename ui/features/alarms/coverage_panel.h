#pragma once

#include <QProgressBar>

#include "ui/document/live_map.h"
#include "ui/document/live_suggestion.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Each room against the rules, beside how many of its people hear and wake.
class CoveragePanel : public QWidget {
    Q_OBJECT

public:
    CoveragePanel(Document& document, const LiveCoverage& coverage, const LiveMap& map);

    QAction* suggestAction() const { return suggest_; }
    QAction* exportAction() const { return export_; }

signals:
    void roomChosen(const earshot::Spot& worst);

private:
    QLayout* makeControls();
    QWidget* makeAdvice();
    void showAdvice();
    void chooseRules(int index);
    void chooseRoom(Index room);
    void exportTables();
    void showRules();
    void showVerdict();
    void showRooms();

    Document& document_;
    const LiveCoverage& coverage_;
    const LiveMap& map_;
    LiveSuggestion suggestion_;
    QAction* suggest_;
    QAction* export_;
    /// Those that the choice lists.
    std::vector<RuleSet> rule_sets_;
    QComboBox* rules_ = makeChoice();
    QLabel* verdict_ = makeLabel({}, "callout");
    QWidget* advice_row_ = new QWidget;
    QLabel* advice_ = makeLabel({}, "callout");
    QLabel* note_ = makeLabel({}, "note");
    QDoubleSpinBox* spare_ = makeNumberBox(kSpareRangeDb, "dB", 0);
    QProgressBar* progress_ = new QProgressBar;
    DataTable* table_;
};

}  // namespace earshot
