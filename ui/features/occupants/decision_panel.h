#pragma once

#include "ui/document/live_run.h"
#include "ui/features/occupants/tree_view.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// Shows the scene's decision tree, with the selected occupant's path through it. The tree can be edited, or learned
/// from a survey.
class DecisionPanel : public QWidget {
    Q_OBJECT

public:
    DecisionPanel(Document& document, const LiveRun& run);

private:
    void showTree();
    void setDecision(const QString& text, const std::optional<DecisionNode>& tree);
    void learn();
    void showEditMenu(const TreeView::NodePath& node_path, QPoint on_screen);

    Document& document_;
    const LiveRun& run_;
    TreeView* view_ = new TreeView;
    QPushButton* learn_ = makeButton(tr("Learn from a survey…"), "learn-tree",
                                     tr("A CSV file with the columns sight, hearing, smell, place and action"));
    QPushButton* reset_ = makeButton(tr("Use the default"), "default-tree");
    QLabel* note_ = makeLabel({}, "note");
    /// The last tree that was learned here, and the note that gives its accuracy and warnings.
    std::optional<DecisionNode> learned_;
    QString learned_note_;
};

}  // namespace earshot
