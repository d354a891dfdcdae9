#pragma once

#include <QMenu>
#include <QToolBar>

#include "ui/document/autosave.h"
#include "ui/document/document.h"

namespace earshot {

/// Opening and saving the scene, with the questions that keep work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window, QMenu& menu, QToolBar& toolbar);

    /// Shows a message, and keeps the open scene, if the file cannot be read.
    void open(const std::filesystem::path& path);
    /// Previews a drawing or a model, and then starts on it or revises the open scene with it.
    void importFile(const std::filesystem::path& path);
    /// Asks about unsaved work. False if the user would rather stay.
    bool mayClose();
    /// Starts on an empty storey, after asking about unsaved work.
    void create();
    /// Offers the work that a crash left behind. True if it was taken.
    bool offerRecovery();

    const QList<QAction*>& startActions() const { return start_actions_; }
    QList<QAction*> exampleActions() const { return examples_->actions(); }
    QList<QAction*> recentActions() const { return recent_->actions(); }
    Autosave& autosave() { return autosave_; }

signals:
    void imported();

private:
    void chooseAndImport();
    void chooseAndOpen();
    void openExample(const QString& name);
    void showRecent();
    void reload();
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& path);

    Document& document_;
    QWidget& window_;
    Autosave autosave_{document_};
    QList<QAction*> start_actions_;
    QMenu* examples_;
    QMenu* recent_;
};

}  // namespace earshot
