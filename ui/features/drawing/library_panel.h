#pragma once

#include <QLineEdit>
#include <QListWidget>

#include "core/project/editing/object_library.h"
#include "ui/document/document.h"

namespace earshot {

/// What a drag from the library carries: the position of a thing in it.
inline constexpr const char* kStockType = "application/x-earshot-stock";

/// Things to drag into the plan, or to click and then put down.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(const Document& document);

    /// Asks what the model's units are, and keeps a copy among the user's own.
    void addModel(const std::filesystem::path& file);
    void chooseModel();
    std::optional<Scene> fragmentIn(const QMimeData& carried) const;
    void clearChoice() { list_->clearSelection(); }

signals:
    void chosen(const earshot::Scene& fragment);

private:
    void reload();
    void showStock();
    void removeModel();

    const Document& document_;
    std::vector<Stock> stock_;
    QLineEdit* filter_ = new QLineEdit;
    QListWidget* list_;
    QAction* remove_;
};

}  // namespace earshot
