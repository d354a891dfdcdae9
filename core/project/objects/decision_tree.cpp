#include "core/project/objects/decision_tree.h"

#include <algorithm>

#include "core/project/objects/common_fields.h"

namespace earshot {

const Branch& defaultTree() {
    static const Branch tree = [] {
        Branch rest{.is = std::string(kNo), .action = Action::CarryOn};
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

std::vector<const Branch*> pathThrough(const Branch& tree, const Answers& answers) {
    std::vector<const Branch*> path{&tree};
    while (const std::optional<Question> question = path.back()->ask) {
        const std::vector<Branch>& branches = path.back()->branches;
        const auto taken = std::ranges::find(branches, answers[static_cast<Index>(*question)], &Branch::is);
        if (taken == branches.end()) {
            break;
        }
        path.push_back(&*taken);
    }
    return path;
}

const ValueType& Branch::schema() {
    static const ValueType type = objectType<Branch>(
        "decision",
        {
            field(&Branch::is, {.key = "is",
                                .label = "Answer",
                                .help = "The answer to the question above that leads here: yes or no, a place, or an "
                                        "event kind or none."}),
            field(&Branch::ask, {.key = "ask", .label = "Question", .help = "Without it, this is a leaf."}),
            field(&Branch::action, {.key = "action",
                                    .label = "Action",
                                    .required = true,
                                    .help = "What they do at a leaf, or if no branch has their answer."}),
            field(&Branch::branches, {.key = "branches", .label = "Branches", .help = "One for each answer."}),
            field(&Branch::answers, {.key = "answers",
                                     .label = "Answers",
                                     .range = {.least = 0},
                                     .help = "How many answers of a survey came this way. It changes no result."}),
            field(&Branch::others, {.key = "others",
                                    .label = "Others",
                                    .range = {.least = 0},
                                    .help = "How many of those chose another action."}),
        });
    return type;
}

}  // namespace earshot
