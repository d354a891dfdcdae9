#pragma once

#include "ui/document/live_map.h"
#include "ui/features/occupants/share_histogram.h"
#include "ui/forms/field_form.h"

namespace earshot {

/// One group's ages and hearing, and how many of its people hear the alarms.
class PopulationPanel : public QWidget {
    Q_OBJECT

public:
    PopulationPanel(Document& document, const LiveMap& map);

    void selectGroup(Index group);

signals:
    void groupSelected(earshot::Index group);

private:
    void addOccupancies();
    void addPresets();
    void dragShares(const QString& text, const std::function<void(Group&)>& apply);
    void setAges(const std::vector<double>& percents);
    void showGroup();
    void showAges(const Group& group);
    void showWhoHears();

    Document& document_;
    const LiveMap& map_;
    Index group_ = 0;
    /// The age that each bar stands for.
    std::vector<double> bar_ages_;

    QComboBox* groups_ = makeChoice();
    QLabel* who_hears_ = makeLabel({}, "callout");
    QComboBox* occupancies_ = makeChoice();
    QComboBox* presets_ = makeChoice();
    ShareHistogram* ages_ = new ShareHistogram;
    ShareHistogram* hearing_ = new ShareHistogram;
    FieldForm<Group>* form_;
    QWidget* count_;
};

}  // namespace earshot
