#pragma once

#include <map>

#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

#include "ui/document/document.h"

namespace earshot {

/// Shows the project as a tree that shares the document's selection: its building, alarm system, occupants, hazards,
/// designs, scenarios and viewpoints. A search box narrows it, and an eye beside each section and kind hides its
/// things.
class ProjectTree : public QWidget {
    Q_OBJECT

public:
    /// `storey_actions` become buttons under the tree, for as long as they are visible.
    ProjectTree(Document& document, const QList<QAction*>& storey_actions);

    /// Marks the present storey in bold.
    void setStorey(Index storey);
    /// Shows or hides the row of buttons that add, copy, reorder and delete storeys.
    void showStoreyButtons(bool is_shown) { storey_buttons_->setVisible(is_shown); }

signals:
    /// The user has double-clicked an item, to see it in the view.
    void jumpRequested(const earshot::Item& item);
    /// The user has asked for the menu of the selection, at a place on the screen.
    void contextMenuRequested(QPoint at_px);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the eye of a row hides and shows.
    struct VisibilitySwitch {
        bool is_on = true;
        /// The document's filter after a click.
        ViewFilter toggled{};
    };

    void refresh();
    void rebuild();
    QTreeWidgetItem* addRow(QTreeWidgetItem& parent, const QString& text, const Items& items, const QString& key);
    QTreeWidgetItem* addSection(const QString& title, const QString& picture);
    void addItem(QTreeWidgetItem& parent, const Item& item, bool names_storey);
    void addKinds(QTreeWidgetItem& parent, const Items& items, bool names_storeys);
    void addKindsSection(const QString& title, const QString& picture, const Items& items);
    void addBuilding(Items items);
    void addModels(QTreeWidgetItem& parent, const Items& models);
    void addViewpoints(const Items& items);
    /// Gives a row an eye for the kinds of these items, if any of them can be hidden.
    void addKindsSwitch(QTreeWidgetItem& row, const Items& items);
    void addSwitch(QTreeWidgetItem& row, const VisibilitySwitch& eye, const QString& things);
    void addVariants(const VariantKind& kind);
    /// Hides the rows under a row that the search does not match, and returns whether it stays in view itself.
    bool applySearch(QTreeWidgetItem& row, bool is_under_match);
    void showSelection();
    void applyTreeSelection();

    Document& document_;
    QWidget* storey_buttons_ = nullptr;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* tree_ = new QTreeWidget;
    QTimer timer_;
    Index storey_ = 0;
    /// A signature of the project that the tree was made from; the tree is rebuilt when it changes.
    std::string contents_;
    /// What each row selects. A kind's row selects all that are under it.
    std::map<QTreeWidgetItem*, Items> items_;
    /// The case that each row of a design or a scenario shows.
    std::map<QTreeWidgetItem*, CaseId> cases_;
    std::map<QTreeWidgetItem*, VisibilitySwitch> switches_;
    /// Whether each row that the user has expanded or collapsed is expanded, by its key.
    std::map<QString, bool> is_open_;
    /// The selection that the tree last showed.
    Items shown_selection_;
    /// The filter that its eyes show.
    ViewFilter shown_filter_;
    /// The mouse button went down on an eye, and is not yet up.
    bool is_switching_ = false;
};

}  // namespace earshot
