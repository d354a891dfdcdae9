#pragma once

#include <QLineEdit>
#include <QListWidget>

#include "core/project/editing/object_library.h"
#include "ui/document/document.h"

namespace earshot {

/// The MIME type of a drag from the library. Its data is the index of the library entry, as decimal text.
inline constexpr const char* kLibraryMimeType = "application/x-earshot-stock";

/// Lists ready-made objects and the user's own 3D models, to be dragged into the plan or clicked and then placed.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(const Document& document);

    /// Asks for a 3D model's unit and up axis, and saves a copy in the user's model folder.
    void addModel(const std::filesystem::path& file);
    /// Asks for a 3D model file, and adds it to the library.
    void chooseModel();
    /// The scene fragment that a drag from this library stands for, or nothing if the drag is not from it.
    std::optional<Scene> fragmentFromDrag(const QMimeData& mime_data) const;
    /// Deselects the entry that was clicked.
    void clearChoice() { list_->clearSelection(); }

signals:
    /// The user has clicked an entry; `fragment` is what it would add to the scene.
    void chosen(const earshot::Scene& fragment);

private:
    void reload();
    void showEntries();
    void removeModel();

    const Document& document_;
    std::vector<LibraryEntry> entries_;
    QLineEdit* filter_ = new QLineEdit;
    QListWidget* list_;
    QAction* remove_;
};

}  // namespace earshot
