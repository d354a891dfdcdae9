#pragma once

#include "ui/document/live_map.h"
#include "ui/features/occupants/share_histogram.h"
#include "ui/forms/field_form.h"

namespace earshot {

/// Edits one group's size, ages, hearing loss and pre-movement time, and shows how many of its occupants the alarms
/// alert. The other group panels follow its selection.
class PopulationPanel : public QWidget {
    Q_OBJECT

public:
    PopulationPanel(Document& document, const LiveMap& map);

    /// Shows the group with this index in the scene, and emits groupSelected().
    void selectGroup(Index group);

signals:
    /// The panel shows this group, and the other group panels should too.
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
