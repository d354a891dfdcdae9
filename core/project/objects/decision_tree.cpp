#include "core/project/objects/decision_tree.h"

#include <algorithm>

#include "core/project/objects/common_fields.h"

namespace earshot {

const DecisionNode& defaultTree() {
    static const DecisionNode tree = [] {
        DecisionNode rest{.is = std::string(kNo), .action = Action::CarryOn};
        for (const auto& [question, action] : {std::pair{Question::Smell, Action::Investigate},
                                               {Question::Told, Action::Escape},
                                               {Question::Hearing, Action::Escape},
                                               {Question::Sight, Action::Escape}}) {
            rest = {.is = std::string(kNo),
                    .ask = question,
                    .branches = {{.is = std::string(kYes), .action = action}, rest}};
        }
        rest.is.clear();
        return rest;
    }();
    return tree;
}

std::vector<const DecisionNode*> pathThrough(const DecisionNode& tree, const Answers& answers) {
    std::vector<const DecisionNode*> path{&tree};
    while (const std::optional<Question> question = path.back()->ask) {
        const std::vector<DecisionNode>& branches = path.back()->branches;
        const auto taken = std::ranges::find(branches, answers[static_cast<Index>(*question)], &DecisionNode::is);
        if (taken == branches.end()) {
            break;
        }
        path.push_back(&*taken);
    }
    return path;
}

const ValueType& DecisionNode::schema() {
    static const ValueType type = objectType<DecisionNode>(
        "decision",
        {
            field(&DecisionNode::is,
                  {.key = "is",
                   .label = "Answer",
                   .help = "The answer to the question above that leads here: yes or no, a place, or an "
                           "event kind or none."}),
            field(&DecisionNode::ask, {.key = "ask", .label = "Question", .help = "Without it, this is a leaf."}),
            field(&DecisionNode::action, {.key = "action",
                                          .label = "Action",
                                          .required = true,
                                          .help = "What they do at a leaf, or if no branch has their answer."}),
            field(&DecisionNode::branches, {.key = "branches", .label = "Branches", .help = "One for each answer."}),
            field(&DecisionNode::answers,
                  {.key = "answers",
                   .label = "Answers",
                   .range = {.least = 0},
                   .help = "How many answers of a survey came this way. It changes no result."}),
            field(&DecisionNode::others, {.key = "others",
                                          .label = "Others",
                                          .range = {.least = 0},
                                          .help = "How many of those chose another action."}),
        });
    return type;
}

}  // namespace earshot
