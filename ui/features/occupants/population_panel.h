#pragma once

#include "ui/document/live_map.h"
#include "ui/features/occupants/share_histogram.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Edits the selected group's ages, hearing loss and pre-movement time, and shows how many of its occupants the alarms
/// alert.
class PopulationPanel : public QWidget {
    Q_OBJECT

public:
    PopulationPanel(Document& document, const LiveMap& map);

private:
    void dragShares(const QString& text, const std::function<void(Group&)>& apply);
    void setAges(const std::vector<double>& percents);
    void showGroup();
    void showAges(const Group& group);
    void showWhoHears();

    Document& document_;
    const LiveMap& map_;
    /// The age that each bar stands for.
    std::vector<double> bar_ages_;

    QLabel* who_hears_ = makeLabel({}, "callout");
    ShareHistogram* ages_ = new ShareHistogram;
    ShareHistogram* hearing_ = new ShareHistogram;
};

}  // namespace earshot
