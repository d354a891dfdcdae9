#include "core/occupants/decision/c45.h"

#include <algorithm>
#include <numeric>

namespace earshot {
namespace {

constexpr double kLeastInBranch = 2;
constexpr double kConfidence = 0.25;
/// The standard normal deviate that is passed with that chance.
constexpr double kDeviate = 0.6744897501960817;
/// Counts that are closer than this are equal.
constexpr double kTie = 1e-6;

struct Part {
    const Response* response = nullptr;
    double weight = 1;
};
using Parts = std::vector<Part>;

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

/// The upper limit of the errors to expect of a leaf.
double fearedErrors(double total, double errors) {
    if (total < kTie) {
        return 0;
    }
    if (errors < 1) {
        return std::lerp(total * (1 - std::pow(kConfidence, 1 / total)), fearedErrors(total, 1), errors);
    }
    if (errors + 0.5 >= total) {
        return std::max(total, errors);
    }
    const double rate = (errors + 0.5) / total;
    const double spread = kDeviate * kDeviate / total;
    return total * (rate + spread / 2 + kDeviate * std::sqrt((rate - rate * rate + spread / 4) / total)) / (1 + spread);
}

double fearedErrors(std::span<const double> counts) {
    return fearedErrors(sumOf(counts), sumOf(counts) - counts[commonestOf(counts)]);
}

double errorsBelow(const Learned& node) {
    return node.branches.empty()
               ? node.errors()
               : std::transform_reduce(node.branches.begin(), node.branches.end(), 0.0, std::plus{}, errorsBelow);
}

class Inducer {
public:
    Inducer(const Survey& survey, Index responses) : survey_(survey), responses_(responses) {}

    Learned grow(const Parts& parts) const {
        Learned node{.counts = countsOf(parts)};
        node.answer = commonestOf(node.counts);
        if (node.total() > 2 * kLeastInBranch - kTie && node.errors() > kTie) {
            node.question = bestQuestion(parts, node.total());
        }
        for (const Parts& share : node.question != kNone ? split(parts, node.question) : std::vector<Parts>()) {
            node.branches.push_back(grow(share));
        }
        return node;
    }

    /// Takes out each split that gets no more of its own responses right.
    static void collapse(Learned& node) {
        if (errorsBelow(node) >= node.errors() - 1e-3) {
            node.question = kNone;
            node.branches.clear();
        }
        std::ranges::for_each(node.branches, collapse);
    }

    void prune(Learned& node, const Parts& parts) const {
        constexpr double kAllowance = 0.1 + kTie;
        if (node.branches.empty()) {
            return;
        }
        const std::vector<Parts> shares = split(parts, node.question);
        Index largest = 0;
        for (Index i = 0; i < shares.size(); ++i) {
            prune(node.branches[i], shares[i]);
            largest = node.branches[i].total() > node.branches[largest].total() - kTie ? i : largest;
        }
        const double as_tree = fearedBelow(node, parts);
        const double as_branch = fearedBelow(node.branches[largest], parts);
        if (fearedErrors(node.counts) < std::min(as_tree, as_branch) + kAllowance) {
            node.question = kNone;
            node.branches.clear();
        } else if (as_branch < as_tree + kAllowance) {
            node = Learned(std::move(node.branches[largest]));
            recount(node, parts);
            prune(node, parts);
        }
    }

    /// Also gives each empty branch the answer of the node above.
    void recount(Learned& node, const Parts& parts, Index inherited = 0) const {
        node.counts = countsOf(parts);
        node.answer = node.total() > kTie ? commonestOf(node.counts) : inherited;
        const std::vector<Parts> shares = node.branches.empty() ? std::vector<Parts>() : split(parts, node.question);
        for (Index i = 0; i < shares.size(); ++i) {
            recount(node.branches[i], shares[i], node.answer);
        }
    }

private:
    struct Merit {
        Index question = kNone;
        double gain_bits = 0;
        double gain_ratio = 0;
    };

    std::vector<double> countsOf(const Parts& parts) const {
        std::vector<double> counts(survey_.answer.values.size());
        for (const Part& part : parts) {
            counts[part.response->answer] += part.weight;
        }
        return counts;
    }

    std::vector<Parts> split(const Parts& parts, Index question) const {
        std::vector<Parts> shares(survey_.questions[question].values.size());
        std::vector<double> sizes(shares.size());
        for (const Part& part : parts) {
            if (const Index value = part.response->values[question]; value != kNone) {
                shares[value].push_back(part);
                sizes[value] += part.weight;
            }
        }
        const double known = sumOf(sizes);
        for (const Part& part : parts) {
            for (Index value = 0; part.response->values[question] == kNone && value < shares.size(); ++value) {
                const double share = known > kTie ? sizes[value] / known : 1 / static_cast<double>(shares.size());
                if (share > kTie) {
                    shares[value].push_back({part.response, part.weight * share});
                }
            }
        }
        return shares;
    }

    /// Nothing if the question does not give two branches that are large enough.
    std::optional<Merit> meritOf(const Parts& parts, double total, Index question) const {
        std::vector<double> known(survey_.answer.values.size());
        std::vector<std::vector<double>> by_value(survey_.questions[question].values.size(), known);
        for (const Part& part : parts) {
            if (const Index value = part.response->values[question]; value != kNone) {
                by_value[value][part.response->answer] += part.weight;
                known[part.response->answer] += part.weight;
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
        return Merit{question, saved_bits / total, saved_bits / bitsIn(sizes)};
    }

    /// The best gain ratio among the questions whose gain is at least the mean. A question with very many values does
    /// not count toward that mean, unless all have as many.
    Index bestQuestion(const Parts& parts, double total) const {
        const auto is_plain = [this](const SurveyColumn& column) {
            return static_cast<double>(column.values.size()) < 0.3 * static_cast<double>(responses_) - kTie;
        };
        const bool has_plain = std::ranges::any_of(survey_.questions, is_plain);
        std::vector<Merit> merits;
        std::vector<double> gains_bits;
        for (Index question = 0; question < survey_.questions.size(); ++question) {
            if (const std::optional<Merit> merit = meritOf(parts, total, question)) {
                merits.push_back(*merit);
                if (!has_plain || is_plain(survey_.questions[question])) {
                    gains_bits.push_back(merit->gain_bits);
                }
            }
        }
        Merit best;
        for (const Merit& merit : gains_bits.empty() ? std::span<const Merit>() : merits) {
            if (merit.gain_bits >= sumOf(gains_bits) / static_cast<double>(gains_bits.size()) - 1e-3 &&
                merit.gain_ratio > best.gain_ratio + kTie) {
                best = merit;
            }
        }
        return best.question;
    }

    /// If these responses were sent down from a node.
    double fearedBelow(const Learned& node, const Parts& parts) const {
        if (node.branches.empty()) {
            return fearedErrors(countsOf(parts));
        }
        const std::vector<Parts> shares = split(parts, node.question);
        double errors = 0;
        for (Index i = 0; i < shares.size(); ++i) {
            errors += fearedBelow(node.branches[i], shares[i]);
        }
        return errors;
    }

    const Survey& survey_;
    Index responses_;
};

}  // namespace

Learned growAndPrune(const Survey& survey, std::span<const Index> responses) {
    Parts parts;
    for (const Index response : responses) {
        parts.push_back({&survey.responses[response]});
    }
    const Inducer inducer(survey, parts.size());
    Learned tree = inducer.grow(parts);
    Inducer::collapse(tree);
    inducer.prune(tree, parts);
    inducer.recount(tree, parts);
    return tree;
}

}  // namespace earshot
