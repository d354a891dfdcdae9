#pragma once

#include <QWidget>

#include "core/project/objects/decision_tree.h"

namespace earshot {

/// Draws a decision tree from the top down, with one path through it picked out.
class TreeView : public QWidget {
    Q_OBJECT

public:
    /// The way from the root to a node, as the position of each branch that is taken.
    using Way = std::vector<Index>;

    /// `lit` is missing if no path is to be picked out.
    void setTree(const Branch& tree, const std::optional<Way>& lit);
    /// Where a node is drawn.
    QPoint centreOf(const Way& way) const;

signals:
    void clicked(const earshot::TreeView::Way& way, QPoint on_screen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Node {
        Way way;
        Index parent = kNone;
        /// In leaves from the left.
        double across = 0;
        QString text;
        QString answer;
        /// Missing for a question.
        std::optional<Action> action;
    };
    void layOut(const Branch& branch, const Way& way, Index parent);
    QRectF boxOf(const Node& node) const;
    bool isLit(const Node& node) const;

    Branch tree_;
    std::optional<Way> lit_;
    std::vector<Node> nodes_;
    int leaves_ = 0;
    int levels_ = 0;
};

}  // namespace earshot
