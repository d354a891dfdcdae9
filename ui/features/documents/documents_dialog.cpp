#include "ui/features/documents/documents_dialog.h"

#include <QDialogButtonBox>
#include <QTabWidget>

#include "ui/forms/property_form.h"
#include "ui/widgets/controls.h"

namespace earshot {

DocumentsDialog::DocumentsDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setObjectName("documents-dialog");
    setWindowTitle(tr("Documents"));
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->addWidget(new PropertyForm(
        document, ItemKind::Scene,
        {"client", "address", "reference", "organisation", "author", "checker", "approver", "logo", "paper", "symbols"},
        {"documents"}));
    column->addStretch();
    auto* tabs = new QTabWidget;
    tabs->setObjectName("documents-tabs");
    tabs->addTab(details, tr("Details"));
    tabs->addTab(makeReportTextPage(document), tr("Report text"));
    tabs->addTab(makeChecklistPage(document), tr("Rule figures"));
    tabs->addTab(makeRevisionsPage(document), tr("Revisions"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* box = new QVBoxLayout(this);
    box->addWidget(tabs);
    box->addWidget(buttons);
    // Enter ends the edit of a field, and must press no button.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(820, 560);
}

}  // namespace earshot
