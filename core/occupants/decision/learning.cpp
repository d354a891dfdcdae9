#include "core/occupants/decision/learning.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/occupants/decision/c45.h"

namespace earshot {
namespace {

void addChances(const LearnedNode& node, const Response& response, double weight, std::vector<double>& chances) {
    const Index value = node.branches.empty() ? kNone : response.values[node.question];
    if (value != kNone && node.branches[value].total() > 0) {
        addChances(node.branches[value], response, weight, chances);
    } else if (value != kNone || node.branches.empty()) {
        for (Index answer = 0; answer < chances.size(); ++answer) {
            chances[answer] += weight * node.counts[answer] / node.total();
        }
    } else {
        for (const LearnedNode& branch : node.branches) {
            if (branch.total() > 0) {
                addChances(branch, response, weight * branch.total() / node.total(), chances);
            }
        }
    }
}

double toHundredths(double count) {
    return std::round(100 * count) / 100;
}

std::string leafText(const Survey& survey, const LearnedNode& leaf) {
    return fmt::format(": {} ({}{})\n", survey.answer.values[leaf.answer], toHundredths(leaf.total()),
                       leaf.errors() > 1e-6 ? fmt::format("/{}", toHundredths(leaf.errors())) : "");
}

std::string branchesText(const Survey& survey, const LearnedNode& node, const std::string& indent) {
    std::string text;
    for (Index value = 0; value < node.branches.size(); ++value) {
        const SurveyColumn& question = survey.questions[node.question];
        const LearnedNode& branch = node.branches[value];
        text += fmt::format("{}{} = {}", indent, question.name, question.values[value]);
        text +=
            branch.branches.empty() ? leafText(survey, branch) : '\n' + branchesText(survey, branch, indent + "|   ");
    }
    return text;
}

template <class Enum>
Enum requireName(const std::string& name, const Subject& file, std::string_view what) {
    const auto& names = Names<Enum>::kNames;
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError(
            file, fmt::format("A scene cannot use the {} '{}'. It knows {}.", what, name, fmt::join(names, ", ")));
    }
    return static_cast<Enum>(found - names.begin());
}

}  // namespace

double LearnedNode::total() const {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

LearnedNode learnTree(const Survey& survey) {
    std::vector<Index> all(survey.responses.size());
    std::iota(all.begin(), all.end(), Index{0});
    return growAndPrune(survey, all);
}

Index predict(const LearnedNode& tree, const Response& response) {
    std::vector<double> chances(tree.counts.size());
    addChances(tree, response, 1, chances);
    return static_cast<Index>(std::ranges::max_element(chances) - chances.begin());
}

Validation crossValidate(const Survey& survey, std::uint64_t seed) {
    constexpr Index kFolds = 10;
    std::vector<Index> order(survey.responses.size());
    std::iota(order.begin(), order.end(), Index{0});
    const KeyedRandom random(seed, "", 0);
    std::ranges::sort(order, {}, [&](Index i) {
        return std::pair(survey.responses[i].answer, random.quantile(Purpose::CrossValidationFold, i));
    });
    const Index answers = survey.answer.values.size();
    Validation result{std::min(kFolds, order.size()), 0, std::vector(answers, std::vector<Index>(answers))};
    for (Index fold = 0; fold < result.folds; ++fold) {
        std::vector<Index> training;
        for (Index i = 0; i < order.size(); ++i) {
            if (i % result.folds != fold) {
                training.push_back(order[i]);
            }
        }
        const LearnedNode tree = growAndPrune(survey, training);
        for (Index i = fold; i < order.size(); i += result.folds) {
            const Response& response = survey.responses[order[i]];
            const Index predicted = predict(tree, response);
            ++result.confusion[response.answer][predicted];
            result.right += predicted == response.answer ? 1U : 0U;
        }
    }
    return result;
}

std::string treeText(const Survey& survey, const LearnedNode& tree) {
    return tree.branches.empty() ? leafText(survey, tree) : branchesText(survey, tree, "");
}

DecisionNode decisionTreeOf(const Survey& survey, const LearnedNode& tree, const Subject& file) {
    DecisionNode node{.action = requireName<Action>(survey.answer.values[tree.answer], file, "answer"),
                      .answers = toHundredths(tree.total()),
                      .others = toHundredths(tree.errors())};
    for (Index value = 0; value < tree.branches.size(); ++value) {
        const SurveyColumn& column = survey.questions[tree.question];
        const auto question = requireName<Question>(column.name, file, "column");
        const std::string& is = column.values[value];
        if (question == Question::Place) {
            requireName<Venue>(is, file, "place");
        } else if (question != Question::Belief && is != kYes && is != kNo) {
            throw InputError(
                file, fmt::format("The column '{}' holds '{}', where a scene needs yes or no.", column.name, is));
        }
        node.ask = question;
        node.branches.push_back(decisionTreeOf(survey, tree.branches[value], file));
        node.branches.back().is = is;
    }
    return node;
}

}  // namespace earshot
