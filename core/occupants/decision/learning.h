#pragma once

#include "core/occupants/decision/survey.h"
#include "core/project/objects/decision_tree.h"

namespace earshot {

/// A node of a learned tree. A response with a missing value goes down every branch in part, so counts have fractions.
struct Learned {
    /// kNone at a leaf.
    Index question = kNone;
    /// The commonest answer here; if nobody came this way, that of the node above.
    Index answer = 0;
    /// By answer.
    std::vector<double> counts{};
    /// By value of the question.
    std::vector<Learned> branches{};

    double total() const;
    double errors() const { return total() - counts[answer]; }
};

/// Quinlan's C4.5 for nominal data, with the defaults of Weka's J48: at least two responses in two branches, pruning at
/// a confidence of 0.25, and the raising of subtrees.
Learned learnTree(const Survey& survey);

Index predict(const Learned& tree, const Response& response);

struct Validation {
    Index folds = 0;
    Index right = 0;
    /// By the answer that was given, and then by the one that was predicted.
    std::vector<std::vector<Index>> confusion{};
};

/// Stratified, in ten folds or one for each response if they are fewer. The survey needs two responses or more.
Validation crossValidate(const Survey& survey, std::uint64_t seed);

/// A line for each branch, indented, with the responses and errors at each leaf.
std::string treeText(const Survey& survey, const Learned& tree);

/// The tree as a scene holds it. Throws InputError, about `file`, if it asks or answers what the simulation cannot.
DecisionNode decisionOf(const Survey& survey, const Learned& tree, const Subject& file);

}  // namespace earshot
