#include "ui/features/occupants/decision_panel.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>

#include "core/assessment/egress/occupant_history.h"
#include "core/assessment/survey_file.h"
#include "core/project/catalogue_use.h"
#include "ui/forms/file_dialogs.h"

namespace earshot {
namespace {

std::vector<std::string> answersTo(Question question, const Document& document) {
    if (question == Question::Place) {
        return {Names<Venue>::kNames.begin(), Names<Venue>::kNames.end()};
    }
    if (question != Question::Belief) {
        return {std::string(kYes), std::string(kNo)};
    }
    std::vector<std::string> beliefs{std::string(kNoBelief)};
    for (const Group& group : document.scene().groups) {
        for (const EventKind& kind : eventsKnownTo(group, document.catalogue())) {
            if (std::ranges::count(beliefs, kind.id) == 0) {
                beliefs.push_back(kind.id);
            }
        }
    }
    return beliefs;
}

}  // namespace

DecisionPanel::DecisionPanel(Document& document, const LiveRun& run) : document_(document), run_(run) {
    view_->setObjectName("tree");
    note_->setObjectName("tree-note");
    note_->setWordWrap(true);
    note_->setFixedWidth(200);
    note_->setAlignment(Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout;
    side->addWidget(learn_);
    side->addWidget(reset_);
    side->addWidget(note_, 1);
    auto* area = new QScrollArea;
    area->setWidget(view_);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 4, 4, 2);
    box->addLayout(side);
    box->addWidget(area, 1);

    connect(learn_, &QPushButton::clicked, this, &DecisionPanel::learn);
    connect(reset_, &QPushButton::clicked, this, [this] { setDecision(tr("Use the default tree"), std::nullopt); });
    connect(view_, &TreeView::clicked, this, &DecisionPanel::showEditMenu);
    connect(&document, &Document::sceneChanged, this, &DecisionPanel::showTree);
    connect(&run, &LiveRun::changed, this, &DecisionPanel::showTree);
    connect(&run, &LiveRun::personSelected, this, &DecisionPanel::showTree);
    showTree();
}

void DecisionPanel::showTree() {
    const Scene& scene = document_.scene();
    std::optional<TreeView::NodePath> highlighted;
    if (run_.selectedPerson() != kNone && run_.snapshot()->world->scene.decision == scene.decision) {
        const std::vector<const DecisionNode*> path =
            treePathOf(*run_.snapshot()->world, run_.snapshot()->state, run_.selectedPerson(), run_.frame()->tick);
        TreeView::NodePath node_path;
        for (Index i = 1; i < path.size(); ++i) {
            node_path.push_back(static_cast<Index>(path[i] - path[i - 1]->branches.data()));
        }
        highlighted = path.empty() ? std::nullopt : std::optional(node_path);
    }
    view_->setTree(scene.tree(), highlighted);
    setEnabled(document_.isOpen());
    reset_->setEnabled(scene.decision.has_value());
    const QString origin = scene.decision ? tr("The scene's own tree.") : tr("The default, which is an assumption.");
    note_->setText(scene.decision && scene.decision == learned_
                       ? learned_note_
                       : origin + tr(" Click a node to change it. The selected person's path is blue."));
}

void DecisionPanel::setDecision(const QString& text, const std::optional<DecisionNode>& tree) {
    document_.edit(text, [&tree](Scene& scene) { assign(scene, &Scene::decision, tree); });
}

void DecisionPanel::learn() {
    const auto path = askFileToOpen(this, tr("Learn from a survey"), document_.path().parent_path(),
                                    tr("Tables (*.csv *.tsv *.txt)"));
    if (!path) {
        return;
    }
    tryOrShowError(this, tr("No tree was learned."), [&] {
        Problems warnings;
        const Survey survey = loadSurvey(*path, {.is_for_scene = true}, warnings);
        learned_ = decisionTreeOf(survey, learnTree(survey), {"file", path->string()});
        const Validation validation = crossValidate(survey, 1);
        learned_note_ =
            tr("%1-fold accuracy: %2%, of %3 responses.")
                .arg(validation.folds)
                .arg(100 * static_cast<double>(validation.right) / static_cast<double>(survey.responses.size()), 0, 'f',
                     1)
                .arg(survey.responses.size());
        for (const Problem& warning : warnings.all()) {
            learned_note_ += ' ' + toQt(warning.message);
        }
        setDecision(tr("Learn a tree"), learned_);
    });
}

void DecisionPanel::showEditMenu(const TreeView::NodePath& node_path, QPoint on_screen) {
    const auto replace = [this, node_path](std::optional<Question> question, std::optional<Action> action) {
        DecisionNode tree = document_.scene().tree();
        DecisionNode* node = &tree;
        for (const Index step : node_path) {
            node = &node->branches.at(step);
        }
        *node = {.is = node->is, .ask = question, .action = action.value_or(node->action)};
        for (const std::string& answer : question ? answersTo(*question, document_) : std::vector<std::string>()) {
            node->branches.push_back({.is = answer, .action = node->action});
        }
        setDecision(tr("Change the tree"), tree);
    };
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Action action : {Action::CarryOn, Action::Investigate, Action::Escape}) {
        menu->addAction(tr("Then %1").arg(toQt(actionPhrase(action))), [replace, action] { replace({}, action); });
    }
    menu->addSeparator();
    for (Index question = 0; question < Names<Question>::kNames.size(); ++question) {
        menu->addAction(tr("Split by %1").arg(toQt(Names<Question>::kNames[question])),
                        [replace, question] { replace(static_cast<Question>(question), {}); });
    }
    menu->popup(on_screen);
}

}  // namespace earshot
