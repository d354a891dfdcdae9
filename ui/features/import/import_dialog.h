#pragma once

#include <QDialog>
#include <QPlainTextEdit>
#include <QProgressBar>

#include "ui/document/document.h"
#include "ui/document/import_process.h"
#include "ui/features/import/import_form.h"
#include "ui/features/import/import_preview.h"

namespace earshot {

/// Previews the import of a file, and does it again whenever a choice changes. It leaves the document alone.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, std::filesystem::path file, const Document& document);

    /// Nothing while it is working, or if it has failed.
    std::optional<Scene> scene() const { return process_.isRunning() ? std::nullopt : process_.result().scene; }
    /// Whether that is a revision of the open scene.
    bool isRevision() const { return revise_->isChecked(); }
    bool isWorking() const { return process_.isRunning(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void restart();
    void showResult();
    void showView();

    std::filesystem::path file_;
    const Document& document_;
    ImportProcess process_;
    ImportForm* form_;
    ImportPreview* preview_ = new ImportPreview;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QCheckBox* revise_ = new QCheckBox(tr("Revise the open scene"));
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeLabel({});
    QPushButton* accept_ = makeButton(tr("&Import"), "import-accept");
};

}  // namespace earshot
