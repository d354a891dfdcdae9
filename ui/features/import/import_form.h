#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/import/report.h"
#include "core/project/objects/catalogue.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// The choices of an import. It shows those that the file's format has, each with what was guessed for it.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(const Catalogue& catalogue);

    const ImportOptions& options() const { return options_; }
    void showFindings(const ImportReport& found);
    /// The name of the storey that is chosen to look at, or nothing.
    std::string storeyInView() const;
    bool isPicking() const { return pick_->isChecked(); }
    void addRegion(const Box& box);

signals:
    void optionsChanged();
    void viewChanged();

private:
    void makeScaleRows();
    void makeStoreyRows();
    void makeDrawingRows(const Catalogue& catalogue);
    void takeUnit();
    void takeFloors();
    void takeStorey(QTreeWidgetItem& item, int column);
    void setRegions(const std::vector<Box>& boxes);
    void showStoreys();
    void showLayersAndBlocks();

    ImportOptions options_{.keeps_underlay = true};
    ImportReport found_;
    QFormLayout* form_ = makeForm(this);
    QComboBox* unit_ = makeChoice();
    QComboBox* up_ = makeChoice();
    QLineEdit* floors_ = new QLineEdit;
    QTreeWidget* storeys_ = new QTreeWidget;
    QPushButton* pick_ =
        makeButton(tr("Pick regions"), "pick-regions", tr("Show the whole drawing, and drag a box about each storey."));
    QPushButton* split_ = makeButton(tr("One a plan"), "split-plans",
                                     tr("Make a storey of each plan that stands apart, from left to right."));
    QPushButton* whole_ = makeButton(tr("Clear"), "clear-regions", tr("Take the whole drawing as one storey."));
    QWidget* regions_ = sideBySide({pick_, split_, whole_});
    QTreeWidget* layers_ = new QTreeWidget;
    QTreeWidget* blocks_ = new QTreeWidget;
    QComboBox* device_ = makeChoice();
    QCheckBox* underlay_ = new QCheckBox(tr("Keep it under the plan, to see and snap to"));
};

}  // namespace earshot
