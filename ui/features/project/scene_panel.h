#pragma once

#include <map>

#include <QTimer>
#include <QTreeWidget>

#include "ui/document/document.h"

namespace earshot {

/// The scene as a tree: its storeys from the top down, and what is on each, by kind.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    /// `storey_actions` go under the tree.
    ScenePanel(Document& document, const QList<QAction*>& storey_actions);

    /// The one that is being drawn is bold.
    void setStorey(Index storey);

signals:
    /// A double click.
    void wanted(const earshot::Item& item);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild();
    void addKinds(QTreeWidgetItem& parent, const Items& items);
    QTreeWidgetItem* addRow(QTreeWidgetItem& parent, const QString& text, const Items& items, const QString& key);
    void showSelection();
    void takeSelection();

    Document& document_;
    QTreeWidget* tree_ = new QTreeWidget;
    QTimer timer_;
    Index storey_ = 0;
    /// What the tree was made from.
    std::string contents_;
    /// What each row selects. A kind's row selects all that are under it.
    std::map<QTreeWidgetItem*, Items> items_;
    /// Rows that the user has opened or closed.
    std::map<QString, bool> is_open_;
};

}  // namespace earshot
