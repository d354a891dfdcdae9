#include "core/project/objects/decision_tree.h"

#include <algorithm>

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

}  // namespace earshot
