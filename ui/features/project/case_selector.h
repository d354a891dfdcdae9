#pragma once

#include <QComboBox>
#include <QMenu>

#include "ui/document/document.h"

namespace earshot {

/// Chooses which of the project's designs, or which of its scenarios, the window shows and edits. Its menu adds,
/// renames and deletes them.
class CaseSelector : public QWidget {
    Q_OBJECT

public:
    CaseSelector(Document& document, const VariantKind& kind);

private:
    std::string shownId() const { return document_.scene().case_id.*kind_.selected; }
    /// Asks for a name, and returns nothing if the user cancels.
    std::optional<std::string> askForName(const QString& title, const std::string& suggested);
    void addCopy();
    void renameShown();
    void deleteShown();
    void showProject();

    Document& document_;
    VariantKind kind_;
    QComboBox* choice_;
    /// The actions that are disabled while the base design or scenario is shown.
    QList<QAction*> not_for_base_;
};

}  // namespace earshot
