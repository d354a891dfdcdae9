#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// Adds and removes the scene's earthquakes, and edits the chosen one.
class EarthquakeSection : public QWidget {
    Q_OBJECT

public:
    explicit EarthquakeSection(Document& document);

private:
    void add();
    void remove();
    void choose(Index chosen);

    Document& document_;
    Index chosen_ = 0;
    FieldForm<Earthquake>* form_;
    QComboBox* choice_ = makeChoice();
    QPushButton* add_ = makeButton(tr("Add"), "add-earthquake");
    QPushButton* remove_ = makeButton(tr("Remove"), "remove-earthquake");
};

}  // namespace earshot
