#pragma once

#include <map>

#include <QTimer>
#include <QTreeWidget>

#include "ui/document/document.h"

namespace earshot {

/// Shows the scene as a tree that shares the document's selection: its storeys from the top down, and the items on
/// each, by kind.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    /// `storey_actions` become buttons under the tree.
    ScenePanel(Document& document, const QList<QAction*>& storey_actions);

    /// Marks the storey that is being drawn in bold.
    void setStorey(Index storey);

signals:
    /// The user has double-clicked an item, to see it in the plan.
    void jumpRequested(const earshot::Item& item);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild();
    void addKinds(QTreeWidgetItem& parent, const Items& items);
    QTreeWidgetItem* addRow(QTreeWidgetItem& parent, const QString& text, const Items& items, const QString& key);
    void showSelection();
    void applyTreeSelection();

    Document& document_;
    QTreeWidget* tree_ = new QTreeWidget;
    QTimer timer_;
    Index storey_ = 0;
    /// A signature of the scene that the tree was made from; the tree is rebuilt when it changes.
    std::string contents_;
    /// What each row selects. A kind's row selects all that are under it.
    std::map<QTreeWidgetItem*, Items> items_;
    /// Whether each row that the user has expanded or collapsed is expanded, by its key.
    std::map<QString, bool> is_open_;
};

}  // namespace earshot
