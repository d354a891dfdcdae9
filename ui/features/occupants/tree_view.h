#pragma once

#include <QWidget>

#include "core/project/objects/decision_tree.h"

namespace earshot {

/// Draws a decision tree from the top down, with one path through it highlighted.
class TreeView : public QWidget {
    Q_OBJECT

public:
    /// The path from the root to a node, as the index of each branch that is taken.
    using NodePath = std::vector<Index>;

    /// Shows a tree, and highlights a path through it if one is given.
    void setTree(const DecisionNode& tree, const std::optional<NodePath>& highlighted);
    /// The position in the widget of a node's centre; (0, 0) if there is no such node.
    QPoint centreOf(const NodePath& path) const;

signals:
    /// The user has clicked a node, at this position on the screen.
    void clicked(const earshot::TreeView::NodePath& path, QPoint on_screen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Node {
        NodePath path;
        Index parent = kNone;
        /// The horizontal position, in leaf widths from the left.
        double across = 0;
        QString text;
        QString answer;
        /// The action of a leaf; missing for a question.
        std::optional<Action> action;
    };
    void layOut(const DecisionNode& branch, const NodePath& path, Index parent);
    QRectF boxOf(const Node& node) const;
    bool isHighlighted(const Node& node) const;

    DecisionNode tree_;
    std::optional<NodePath> highlighted_;
    std::vector<Node> nodes_;
    int leaves_ = 0;
    int levels_ = 0;
};

}  // namespace earshot
