#pragma once

#include <QDialog>

#include "ui/widgets/controls.h"

namespace earshot {

/// A small modal dialog with labelled rows and OK and Cancel buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title);

    /// Adds a row, and gives its field the object name `name`.
    void add(const QString& label, const QString& name, QWidget* field);
    /// Adds a row with a spin box and returns the box. A number with no unit is whole.
    QDoubleSpinBox* addNumber(const QString& label, const QString& name, Range range, std::string_view unit,
                              double value);
    /// Runs the dialog, which must have at least one row, and returns true if the user pressed OK.
    bool ask();

private:
    QFormLayout* form_ = makeForm();
};

}  // namespace earshot
