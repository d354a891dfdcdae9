#include "ui/widgets/form_dialog.h"

#include <QDialogButtonBox>

namespace earshot {

FormDialog::FormDialog(QWidget* parent, const QString& title) : QDialog(parent) {
    setWindowTitle(title);
    // The title shares its bar with the buttons of the window.
    setMinimumWidth(std::max(320, fontMetrics().horizontalAdvance(title) * 5 / 4 + 120));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* box = new QVBoxLayout(this);
    box->addLayout(form_);
    box->addWidget(buttons);
}

void FormDialog::add(const QString& label, const QString& name, QWidget* field) {
    field->setObjectName(name);
    addRow(*form_, label, field);
}

QDoubleSpinBox* FormDialog::addNumber(const QString& label, const QString& name, Range range, std::string_view unit,
                                      double value) {
    QDoubleSpinBox* box = makeNumberBox(range, unit, unit.empty() ? 0 : 2);
    box->setValue(value);
    add(label, name, box);
    return box;
}

bool FormDialog::ask() {
    QWidget* first = form_->itemAt(0, QFormLayout::FieldRole)->widget();
    first->setFocus(Qt::TabFocusReason);
    if (auto* box = qobject_cast<QAbstractSpinBox*>(first)) {
        box->selectAll();
    }
    return exec() == QDialog::Accepted;
}

}  // namespace earshot
