#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/project/design_option.h"
#include "ui/document/document.h"

namespace earshot {

/// Edits the design options that a study compares. They are saved with the project, and each change is an undo step.
class OptionsEditor : public QWidget {
    Q_OBJECT

public:
    explicit OptionsEditor(Document& document);

    const std::vector<DesignOption>& options() const { return document_.project().options; }
    /// Replaces the project's design options, as one undo step.
    void setOptions(std::vector<DesignOption> options);

private:
    void fillMenu(QMenu& menu);
    void add(DesignOption option);
    void askForSweep();
    void askForScene();
    void showChosen();
    void applyEdits();
    void showOptions();
    /// Earshot 0.1.0 kept the options of each file among the user's settings. This moves them into the project.
    void migrateFromSettings();
    void forgetMigratedSettings();

    Document& document_;
    /// The options that the list and the fields show.
    std::vector<DesignOption> shown_;
    /// The file whose options were moved out of the settings, until they have been saved in it.
    std::filesystem::path migrated_;
    QListWidget* list_ = new QListWidget;
    QLineEdit* name_ = new QLineEdit;
    QPlainTextEdit* changes_ = new QPlainTextEdit;
    QPushButton* remove_;
};

}  // namespace earshot
