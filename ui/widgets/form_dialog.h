#pragma once

#include <QDialog>

#include "ui/widgets/controls.h"

namespace earshot {

/// A small dialog: some rows, and OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title);

    void add(const QString& label, const QString& name, QWidget* field);
    QDoubleSpinBox* addNumber(const QString& label, const QString& name, Range range, std::string_view unit,
                              double value);
    /// True for OK.
    bool ask();

private:
    QFormLayout* form_ = makeForm();
};

}  // namespace earshot
