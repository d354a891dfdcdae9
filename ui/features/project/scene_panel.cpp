#include "ui/features/project/scene_panel.h"

#include <set>

#include <QScrollBar>

#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/controls.h"

namespace earshot {

ScenePanel::ScenePanel(Document& document, const QList<QAction*>& storey_actions) : document_(document) {
    tree_->setObjectName("scene-tree");
    tree_->setHeaderHidden(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setIndentation(14);
    tree_->setUniformRowHeights(true);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QToolBar* buttons = makeButtonRow(storey_actions);
    buttons->insertWidget(storey_actions.front(), makeLabel(tr("Storey  "), "note"));
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSpacing(0);
    box->addWidget(tree_);
    box->addWidget(buttons);

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ScenePanel::refresh);
    for (const auto signal : {&Document::sceneChanged, &Document::selectionChanged}) {
        connect(&document, signal, &timer_, qOverload<>(&QTimer::start));
    }
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &ScenePanel::applyTreeSelection);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row) {
        if (row->childCount() == 0 && items_[row].size() == 1) {
            emit jumpRequested(items_[row].front());
        }
    });
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(tree_, signal, this, [this](const QTreeWidgetItem* row) {
            is_open_[row->data(0, Qt::UserRole).toString()] = row->isExpanded();
        });
    }
}

void ScenePanel::setStorey(Index storey) {
    storey_ = storey;
    timer_.start();
}

void ScenePanel::showEvent(QShowEvent* /*event*/) {
    timer_.start();
}

void ScenePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = document_.scene();
    std::string contents = scene.name + '\n' + std::to_string(storey_);
    for (const Index storey : storeysUpward(scene)) {
        contents += '\n' + std::to_string(storey) + scene.storeys[storey].id;
    }
    for (const Item& item : itemsOf(scene)) {
        contents += '\n' + std::string(nameOf(item.kind)) + nameOf(scene, item) + std::to_string(storeyOf(scene, item));
    }
    const QSignalBlocker blocker(tree_);
    if (std::exchange(contents_, contents) != contents) {
        rebuild();
    }
    showSelection();
}

QTreeWidgetItem* ScenePanel::addRow(QTreeWidgetItem& parent, const QString& text, const Items& items,
                                    const QString& key) {
    auto* row = new QTreeWidgetItem(&parent, {text});
    row->setData(0, Qt::UserRole, parent.data(0, Qt::UserRole).toString() + '\n' + key);
    items_[row] = items;
    return row;
}

void ScenePanel::addKinds(QTreeWidgetItem& parent, const Items& items) {
    for (const auto& [kind, same_kind] : byKind(items)) {
        const QString title = capitalised(toQt(nameOf(kind)) + (kind == ItemKind::Debris ? "" : "s"));
        QTreeWidgetItem* row = addRow(parent, tr("%1 (%2)").arg(title).arg(same_kind.size()), same_kind, title);
        for (const Item& item : same_kind) {
            addRow(*row, toQt(nameOf(document_.scene(), item)), {item}, {});
        }
    }
}

void ScenePanel::rebuild() {
    const Scene& scene = document_.scene();
    const int scrolled = tree_->verticalScrollBar()->value();
    tree_->clear();
    items_.clear();
    std::map<Index, Items> by_storey;
    for (const Item& item : itemsOf(scene)) {
        by_storey[storeyOf(scene, item)].push_back(item);
    }
    QTreeWidgetItem& root = *tree_->invisibleRootItem();
    addRow(root, scene.name.empty() ? tr("Scene and settings") : toQt(scene.name), {Item{}}, {});
    std::vector<Index> order = storeysUpward(scene);
    std::ranges::reverse(order);
    QTreeWidgetItem* drawn = nullptr;
    for (const Index storey : order) {
        const Item item{ItemKind::Storey, storey};
        QTreeWidgetItem* row = addRow(root, toQt(nameOf(scene, item)), {item}, toQt(nameOf(scene, item)));
        QFont font = row->font(0);
        font.setBold(storey == storey_);
        row->setFont(0, font);
        row->setIcon(0, icon("one"));
        drawn = storey == storey_ ? row : drawn;
        addKinds(*row, by_storey[storey]);
    }
    if (by_storey.contains(kNone)) {
        addKinds(*addRow(root, tr("On no storey"), by_storey[kNone], {}), by_storey[kNone]);
    }
    for (const auto& [row, items] : items_) {
        const auto chosen = is_open_.find(row->data(0, Qt::UserRole).toString());
        row->setExpanded(chosen != is_open_.end() ? chosen->second : row == drawn);
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
}

void ScenePanel::showSelection() {
    const std::set<Item> selected(document_.selection().begin(), document_.selection().end());
    for (const auto& [row, items] : items_) {
        const bool is_selected =
            std::ranges::all_of(items, [&selected](const Item& item) { return selected.contains(item); });
        if (row->isSelected() != is_selected) {
            row->setSelected(is_selected);
        }
    }
}

void ScenePanel::applyTreeSelection() {
    std::set<Item> chosen;
    for (QTreeWidgetItem* row : tree_->selectedItems()) {
        // A kind's row is selected along with its children, and must not reselect a child that has been deselected.
        if (row->childCount() == 0 || row->parent() == nullptr || row == tree_->currentItem()) {
            chosen.insert(items_[row].begin(), items_[row].end());
        }
    }
    document_.select({chosen.begin(), chosen.end()});
}

}  // namespace earshot
