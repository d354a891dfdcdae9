#pragma once

#include "core/occupants/decision/survey.h"
#include "core/project/objects/decision_tree.h"

namespace earshot {

/// A node of a learned decision tree. A response with a missing value is shared among the branches, so counts can be
/// fractional.
struct LearnedNode {
    /// The question asked at this node; kNone at a leaf.
    Index question = kNone;
    /// The commonest answer at this node or, if no response reached it, at its parent.
    Index answer = 0;
    /// The number of responses with each answer.
    std::vector<double> counts{};
    /// One branch for each value of the question.
    std::vector<LearnedNode> branches{};

    /// Returns the number of responses that reached this node.
    double total() const;
    /// Returns the number of those responses that gave an answer other than `answer`.
    double errors() const { return total() - counts[answer]; }
};

/// Learns a tree by Quinlan's C4.5 for nominal data, with the defaults of Weka's J48: at least two responses in two
/// branches, pruning at a confidence of 0.25, and subtree raising.
LearnedNode learnTree(const Survey& survey);

/// Returns the index of the answer that a tree finds most likely for a response.
Index predict(const LearnedNode& tree, const Response& response);

/// The result of a cross-validation.
struct Validation {
    Index folds = 0;
    /// The number of responses that were predicted correctly.
    Index right = 0;
    /// The confusion matrix, indexed by the answer given and then by the answer predicted.
    std::vector<std::vector<Index>> confusion{};
};

/// Runs a stratified cross-validation in ten folds, or in one for each response if there are fewer. The survey needs at
/// least two responses.
Validation crossValidate(const Survey& survey, std::uint64_t seed);

/// Formats a tree with one indented line for each branch, and the counts of responses and errors at each leaf.
std::string treeText(const Survey& survey, const LearnedNode& tree);

/// Converts a learned tree to the form that a scene holds. Throws InputError about `file` if the tree has a question or
/// an answer that the simulation does not support.
DecisionNode decisionTreeOf(const Survey& survey, const LearnedNode& tree, const Subject& file);

}  // namespace earshot
