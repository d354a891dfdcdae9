#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// The scene's earthquakes, and the form of the one that is chosen.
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
