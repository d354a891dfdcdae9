#include "core/occupants/decision/c45.h"

#include <algorithm>
#include <numeric>

namespace earshot {
namespace {

constexpr double kLeastInBranch = 2;
constexpr double kConfidence = 0.25;
/// The standard normal deviate that is exceeded with probability kConfidence.
constexpr double kDeviate = 0.6744897501960817;
/// Counts that are closer than this are equal.
constexpr double kTie = 1e-6;

struct WeightedResponse {
    const Response* response = nullptr;
    double weight = 1;
};
using WeightedResponses = std::vector<WeightedResponse>;

double sumOf(std::span<const double> counts) {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

Index commonestOf(std::span<const double> counts) {
    Index best = 0;
    for (Index i = 1; i < counts.size(); ++i) {
        best = counts[i] > counts[best] + kTie ? i : best;
    }
    return best;
}

/// The entropy of some counts, times their sum.
double bitsIn(std::span<const double> counts) {
    const auto term = [](double count) { return count < kTie ? 0 : count * std::log2(count); };
    return term(sumOf(counts)) - std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus{}, term);
}

/// Returns the upper confidence limit of the number of errors at a leaf.
double pessimisticErrors(double total, double errors) {
    if (total < kTie) {
        return 0;
    }
    if (errors < 1) {
        return std::lerp(total * (1 - std::pow(kConfidence, 1 / total)), pessimisticErrors(total, 1), errors);
    }
    if (errors + 0.5 >= total) {
        return std::max(total, errors);
    }
    const double rate = (errors + 0.5) / total;
    const double spread = kDeviate * kDeviate / total;
    return total * (rate + spread / 2 + kDeviate * std::sqrt((rate - rate * rate + spread / 4) / total)) / (1 + spread);
}

double pessimisticErrors(std::span<const double> counts) {
    return pessimisticErrors(sumOf(counts), sumOf(counts) - counts[commonestOf(counts)]);
}

double errorsBelow(const LearnedNode& node) {
    return node.branches.empty()
               ? node.errors()
               : std::transform_reduce(node.branches.begin(), node.branches.end(), 0.0, std::plus{}, errorsBelow);
}

class Inducer {
public:
    Inducer(const Survey& survey, Index responses) : survey_(survey), responses_(responses) {}

    LearnedNode grow(const WeightedResponses& sample) const {
        LearnedNode node{.counts = countsOf(sample)};
        node.answer = commonestOf(node.counts);
        if (node.total() > 2 * kLeastInBranch - kTie && node.errors() > kTie) {
            node.question = bestQuestion(sample, node.total());
        }
        for (const WeightedResponses& share :
             node.question != kNone ? split(sample, node.question) : std::vector<WeightedResponses>()) {
            node.branches.push_back(grow(share));
        }
        return node;
    }

    /// Removes each split that classifies no more of its own responses correctly.
    static void collapse(LearnedNode& node) {
        if (errorsBelow(node) >= node.errors() - 1e-3) {
            node.question = kNone;
            node.branches.clear();
        }
        std::ranges::for_each(node.branches, collapse);
    }

    void prune(LearnedNode& node, const WeightedResponses& sample) const {
        constexpr double kAllowance = 0.1 + kTie;
        if (node.branches.empty()) {
            return;
        }
        const std::vector<WeightedResponses> shares = split(sample, node.question);
        Index largest = 0;
        for (Index i = 0; i < shares.size(); ++i) {
            prune(node.branches[i], shares[i]);
            largest = node.branches[i].total() > node.branches[largest].total() - kTie ? i : largest;
        }
        const double as_tree = pessimisticErrorsBelow(node, sample);
        const double as_branch = pessimisticErrorsBelow(node.branches[largest], sample);
        if (pessimisticErrors(node.counts) < std::min(as_tree, as_branch) + kAllowance) {
            node.question = kNone;
            node.branches.clear();
        } else if (as_branch < as_tree + kAllowance) {
            node = LearnedNode(std::move(node.branches[largest]));
            recount(node, sample);
            prune(node, sample);
        }
    }

    /// Recomputes a subtree's counts, and gives each empty branch the answer of its parent.
    void recount(LearnedNode& node, const WeightedResponses& sample, Index inherited = 0) const {
        node.counts = countsOf(sample);
        node.answer = node.total() > kTie ? commonestOf(node.counts) : inherited;
        const std::vector<WeightedResponses> shares =
            node.branches.empty() ? std::vector<WeightedResponses>() : split(sample, node.question);
        for (Index i = 0; i < shares.size(); ++i) {
            recount(node.branches[i], shares[i], node.answer);
        }
    }

private:
    struct SplitScore {
        Index question = kNone;
        double gain_bits = 0;
        double gain_ratio = 0;
    };

    std::vector<double> countsOf(const WeightedResponses& sample) const {
        std::vector<double> counts(survey_.answer.values.size());
        for (const WeightedResponse& weighted : sample) {
            counts[weighted.response->answer] += weighted.weight;
        }
        return counts;
    }

    std::vector<WeightedResponses> split(const WeightedResponses& sample, Index question) const {
        std::vector<WeightedResponses> shares(survey_.questions[question].values.size());
        std::vector<double> sizes(shares.size());
        for (const WeightedResponse& weighted : sample) {
            if (const Index value = weighted.response->values[question]; value != kNone) {
                shares[value].push_back(weighted);
                sizes[value] += weighted.weight;
            }
        }
        const double known = sumOf(sizes);
        for (const WeightedResponse& weighted : sample) {
            for (Index value = 0; weighted.response->values[question] == kNone && value < shares.size(); ++value) {
                const double share = known > kTie ? sizes[value] / known : 1 / static_cast<double>(shares.size());
                if (share > kTie) {
                    shares[value].push_back({weighted.response, weighted.weight * share});
                }
            }
        }
        return shares;
    }

    /// Scores a split. Returns nothing if the question does not give two branches that are large enough.
    std::optional<SplitScore> scoreSplit(const WeightedResponses& sample, double total, Index question) const {
        std::vector<double> known(survey_.answer.values.size());
        std::vector<std::vector<double>> by_value(survey_.questions[question].values.size(), known);
        for (const WeightedResponse& weighted : sample) {
            if (const Index value = weighted.response->values[question]; value != kNone) {
                by_value[value][weighted.response->answer] += weighted.weight;
                known[weighted.response->answer] += weighted.weight;
            }
        }
        std::vector<double> sizes;
        double saved_bits = bitsIn(known);
        for (const std::vector<double>& counts : by_value) {
            sizes.push_back(sumOf(counts));
            saved_bits -= bitsIn(counts);
        }
        if (std::ranges::count_if(sizes, [](double size) { return size > kLeastInBranch - kTie; }) < 2) {
            return std::nullopt;
        }
        sizes.push_back(total - sumOf(known));
        saved_bits = saved_bits * sumOf(known) / total < kTie ? 0 : saved_bits;
        return SplitScore{question, saved_bits / total, saved_bits / bitsIn(sizes)};
    }

    /// The best gain ratio among the questions whose gain is at least the mean. A question with very many values does
    /// not count toward that mean, unless all have as many.
    Index bestQuestion(const WeightedResponses& sample, double total) const {
        const auto has_few_values = [this](const SurveyColumn& column) {
            return static_cast<double>(column.values.size()) < 0.3 * static_cast<double>(responses_) - kTie;
        };
        const bool any_has_few_values = std::ranges::any_of(survey_.questions, has_few_values);
        std::vector<SplitScore> scores;
        std::vector<double> gains_bits;
        for (Index question = 0; question < survey_.questions.size(); ++question) {
            if (const std::optional<SplitScore> score = scoreSplit(sample, total, question)) {
                scores.push_back(*score);
                if (!any_has_few_values || has_few_values(survey_.questions[question])) {
                    gains_bits.push_back(score->gain_bits);
                }
            }
        }
        SplitScore best;
        for (const SplitScore& score : gains_bits.empty() ? std::span<const SplitScore>() : scores) {
            if (score.gain_bits >= sumOf(gains_bits) / static_cast<double>(gains_bits.size()) - 1e-3 &&
                score.gain_ratio > best.gain_ratio + kTie) {
                best = score;
            }
        }
        return best.question;
    }

    /// Returns the pessimistic number of errors if these responses were classified by a subtree.
    double pessimisticErrorsBelow(const LearnedNode& node, const WeightedResponses& sample) const {
        if (node.branches.empty()) {
            return pessimisticErrors(countsOf(sample));
        }
        const std::vector<WeightedResponses> shares = split(sample, node.question);
        double errors = 0;
        for (Index i = 0; i < shares.size(); ++i) {
            errors += pessimisticErrorsBelow(node.branches[i], shares[i]);
        }
        return errors;
    }

    const Survey& survey_;
    Index responses_;
};

}  // namespace

LearnedNode growAndPrune(const Survey& survey, std::span<const Index> responses) {
    WeightedResponses sample;
    for (const Index response : responses) {
        sample.push_back({&survey.responses[response]});
    }
    const Inducer inducer(survey, sample.size());
    LearnedNode tree = inducer.grow(sample);
    Inducer::collapse(tree);
    inducer.prune(tree, sample);
    inducer.recount(tree, sample);
    return tree;
}

}  // namespace earshot
