#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/import/report.h"
#include "core/project/objects/catalogue.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Edits the options of an import. It shows those that apply to the file's format, each with the value that the
/// importer detected.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(const Catalogue& catalogue);

    const ImportOptions& options() const { return options_; }
    /// Shows the unit, storeys, layers and blocks that the importer found, and hides the rows that do not apply.
    void showImportReport(const ImportReport& found);
    /// The name of the storey that is chosen for the preview; empty if there is none.
    std::string storeyInView() const;
    /// Whether the user is picking regions of the drawing to become storeys.
    bool isPicking() const { return pick_->isChecked(); }
    /// Adds a region of the drawing, in its own units, as a new storey.
    void addRegion(const Box& box);

signals:
    /// An option has changed, so the file must be imported again.
    void optionsChanged();
    /// The preview must be redrawn, as when another storey is chosen.
    void viewChanged();

private:
    void makeScaleRows();
    void makeStoreyRows();
    void makeDrawingRows(const Catalogue& catalogue);
    void readUnit();
    void readFloors();
    void readStorey(QTreeWidgetItem& item, int column);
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
    QPushButton* split_ = makeButton(tr("One per plan"), "split-plans",
                                     tr("Make a storey of each plan that stands apart, from left to right."));
    QPushButton* clear_regions_ = makeButton(tr("Clear"), "clear-regions", tr("Take the whole drawing as one storey."));
    QWidget* regions_ = sideBySide({pick_, split_, clear_regions_});
    QTreeWidget* layers_ = new QTreeWidget;
    QTreeWidget* blocks_ = new QTreeWidget;
    QComboBox* device_ = makeChoice();
    QCheckBox* underlay_ = new QCheckBox(tr("Keep it under the plan, to see and snap to"));
};

}  // namespace earshot
