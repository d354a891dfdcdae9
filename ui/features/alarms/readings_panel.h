#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Meter readings, typed in or loaded, beside the predicted levels.
class ReadingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReadingsPanel(Document& document);

signals:
    void readingChosen(const earshot::Spot& spot);

private:
    QLayout* makeControls();
    /// The table shows the world, so a row may not be that reading of the scene until the next bake.
    bool isInScene(Index row) const;
    void addAtSpot();
    void load();
    void removeSelected();
    void editReading(Index row, int column, const QString& text);
    void showReadings();

    Document& document_;
    DataTable* table_;
    QDoubleSpinBox* level_;
    QPushButton* add_;
    QLabel* summary_ = makeLabel({}, "note");
};

}  // namespace earshot
