#include "ui/features/occupants/tree_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/assessment/egress/occupant_history.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr QSizeF kNodePx(112, 20);
constexpr int kLeafPitchPx = 120;
constexpr int kLevelPitchPx = 29;

QString textOfNode(const DecisionNode& branch) {
    if (branch.ask) {
        return std::array{
            TreeView::tr("Seen?"),          TreeView::tr("Heard?"), TreeView::tr("Smelt?"),
            TreeView::tr("Told to leave?"), TreeView::tr("Place?"), TreeView::tr("Belief?")}[static_cast<Index>(
            *branch.ask)];
    }
    const QString count = branch.others > 0
                              ? QString(" %1/%2").arg(branch.answers, 0, 'f', 0).arg(branch.others, 0, 'f', 0)
                              : QString(" %1").arg(branch.answers, 0, 'f', 0);
    return toQt(actionPhrase(branch.action)) + (branch.answers > 0 ? count : QString());
}

}  // namespace

void TreeView::setTree(const DecisionNode& tree, const std::optional<NodePath>& highlighted) {
    if (!nodes_.empty() && tree == tree_ && highlighted == highlighted_) {
        return;
    }
    tree_ = tree;
    highlighted_ = highlighted;
    nodes_.clear();
    leaves_ = levels_ = 0;
    layOut(tree, {}, kNone);
    setMinimumSize(leaves_ * kLeafPitchPx, levels_ * kLevelPitchPx);
    update();
}

void TreeView::layOut(const DecisionNode& branch, const NodePath& path, Index parent) {
    const Index number = nodes_.size();
    const int first_leaf = leaves_;
    nodes_.push_back({path, parent, 0, textOfNode(branch), toQt(branch.is),
                      branch.ask ? std::nullopt : std::optional(branch.action)});
    levels_ = std::max(levels_, static_cast<int>(path.size()) + 1);
    leaves_ += branch.branches.empty() ? 1 : 0;
    for (Index i = 0; i < branch.branches.size(); ++i) {
        NodePath child_path = path;
        child_path.push_back(i);
        layOut(branch.branches[i], child_path, number);
    }
    nodes_[number].across = (first_leaf + leaves_) / 2.0;
}

QRectF TreeView::boxOf(const Node& node) const {
    const double across_px = std::min(2.0 * kLeafPitchPx, static_cast<double>(width()) / leaves_);
    const double down_px = std::min(2.0 * kLevelPitchPx, static_cast<double>(height()) / levels_);
    QRectF box({}, kNodePx);
    box.moveCenter({width() / 2.0 + (node.across - leaves_ / 2.0) * across_px,
                    (static_cast<double>(node.path.size()) + 0.5) * down_px});
    return box;
}

QPoint TreeView::centreOf(const NodePath& path) const {
    const auto found = std::ranges::find(nodes_, path, &Node::path);
    return found != nodes_.end() ? boxOf(*found).center().toPoint() : QPoint();
}

bool TreeView::isHighlighted(const Node& node) const {
    return highlighted_ && std::ranges::mismatch(node.path, *highlighted_).in1 == node.path.end();
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 3> kLeafColours{0xFFE4D9F0, 0xFFFDEBB5, 0xFFC4EBDC};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto pen_for = [this](const Node& node) {
        return isHighlighted(node) ? QPen(QColor(themed(kAccent)), 2.5) : QPen(QColor(themed(kMutedForeground)), 1);
    };
    // Each line runs level from its question, and then down, so that its answer stands over the node that it leads to.
    for (const Node& node : nodes_) {
        if (node.parent != kNone) {
            const QPointF from = boxOf(nodes_[node.parent]).center();
            const QPointF to = boxOf(node).center();
            painter.setPen(pen_for(node));
            painter.drawPolyline(QPolygonF({from, QPointF(to.x(), from.y()), to}));
            painter.drawText(QPointF(to.x() + 5, boxOf(node).top() - 2),
                             fontMetrics().elidedText(node.answer, Qt::ElideRight, kLeafPitchPx - 10));
        }
    }
    for (const Node& node : nodes_) {
        painter.setPen(pen_for(node));
        painter.setBrush(QColor(themed(node.action ? kLeafColours[static_cast<Index>(*node.action)] : 0xFFFFFFFF)));
        const QRectF box = node.action ? boxOf(node) : boxOf(node).adjusted(8, 0, -8, 0);
        painter.drawRoundedRect(box, node.action ? 11 : 3, node.action ? 11 : 3);
        painter.setPen(QColor(themed(kForeground)));
        painter.drawText(box, Qt::AlignCenter, node.text);
    }
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const auto hit =
        std::ranges::find_if(nodes_, [&](const Node& node) { return boxOf(node).contains(event->position()); });
    if (hit != nodes_.end()) {
        emit clicked(NodePath(hit->path), event->globalPosition().toPoint());
    }
}

}  // namespace earshot
