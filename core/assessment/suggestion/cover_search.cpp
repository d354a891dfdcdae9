#include "core/assessment/suggestion/cover_search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/quad.h"
#include "core/base/random.h"

namespace earshot {
namespace {

class CoverSearch {
public:
    explicit CoverSearch(const CoverProblem& problem)
        : problem_(problem), groups_(problem.needs.size()), loads_(problem.limits), scores_(problem.options.size()) {
        for (Index g = 0; g < groups_.size(); ++g) {
            groups_[g].sums.resize(problem.needs[g]);
            unmet_.insert(g);
        }
        for (Index option = 0; option < problem.options.size(); ++option) {
            for (const CoverProblem::Gains& gains : problem.options[option].gains) {
                groups_[gains.group].contributors.push_back({option, &gains.by_need});
            }
        }
    }

    std::vector<Index> run(std::span<const Index> start) {
        constexpr Index kRebuildsEach = 25;
        for (const Index option : start) {
            if (fits(option)) {
                apply(option, 1);
            }
        }
        completeBothWays();
        // Groups that cannot be met would take all of the time.
        unattainable_ = unmet_;
        std::vector<Index> best = chosen_;
        for (Index round = 0; round < kRebuildsEach * (best.size() + 4) && chosen_.size() > 1; ++round) {
            rebuildSome(round % 2 == 0);
            best = costOf(chosen_) < costOf(best) ? chosen_ : best;
        }
        std::ranges::sort(best);
        return best;
    }

private:
    struct Contributor {
        Index option;
        const std::vector<float>* gains;
        /// The share of the group's deficit that the option would supply.
        double score = 0;
    };
    struct Group {
        std::vector<double> sums;
        std::vector<Contributor> contributors;
        bool is_scored = false;
    };

    Index draw(Index count) {
        return static_cast<Index>(random_.quantile(Purpose::Room, draws_++) * static_cast<double>(count));
    }

    double costOf(std::span<const Index> options) const {
        double cost = 0;
        for (const Index option : options) {
            cost += problem_.options[option].cost;
        }
        return cost;
    }

    bool fits(Index option) const {
        return std::ranges::count(chosen_, option) == 0 &&
               std::ranges::all_of(problem_.options[option].loads, [this](const CoverProblem::Load& load) {
                   return loads_[load.limit] + load.share <= 1;
               });
    }

    void apply(Index option, int sign) {
        if (sign > 0) {
            chosen_.push_back(option);
        } else {
            std::erase(chosen_, option);
        }
        for (const CoverProblem::Load& load : problem_.options[option].loads) {
            loads_[load.limit] += sign * static_cast<double>(load.share);
        }
        for (const CoverProblem::Gains& gains : problem_.options[option].gains) {
            Group& group = groups_[gains.group];
            for (Index need = 0; need < group.sums.size(); ++need) {
                group.sums[need] += sign * static_cast<double>(gains.by_need[need]);
            }
            group.is_scored = false;
            if (std::ranges::min(group.sums) < 1) {
                unmet_.insert(gains.group);
            } else {
                unmet_.erase(gains.group);
            }
        }
    }

    /// Four needs that are not met, with the inverse of what each lacks. A spare lane repeats a need, with no weight.
    struct Deficits {
        std::array<Index, 4> needs{};
        Quad inverses{};
        Quad weights{};
    };

    void score(Group& group) {
        // An option that makes up less than this of every need is no help.
        constexpr double kLeastHelp = 0.05;
        std::vector<Deficits> deficits;
        Index count = 0;
        for (Index need = 0; need < group.sums.size(); ++need) {
            if (group.sums[need] < 1) {
                const float inverse = toFloat(1 / (1 - group.sums[need]));
                if (count % 4 == 0) {
                    deficits.push_back({{need, need, need, need}, broadcast(inverse)});
                }
                const Index lane = count++ % 4;
                deficits.back().needs[lane] = need;
                deficits.back().inverses[lane] = inverse;
                deficits.back().weights[lane] = 1;
            }
        }
        work_ += count * group.contributors.size();
        for (Contributor& contributor : group.contributors) {
            const std::vector<float>& gains = *contributor.gains;
            Quad sums{};
            Quad least = broadcast(std::numeric_limits<float>::infinity());
            Quad most{};
            for (const auto& [needs, inverses, weights] : deficits) {
                const Quad shares = Quad{gains[needs[0]], gains[needs[1]], gains[needs[2]], gains[needs[3]]} * inverses;
                sums += lesser(shares, broadcast(1)) * weights;
                least = lesser(least, shares);
                most = greater(most, shares);
            }
            const double sum = sums[0] + sums[1] + sums[2] + sums[3];
            const Range help{leastOf(least), -leastOf(-most)};
            // Meeting a group outright counts for more than nearly meeting it, and a margin breaks ties.
            const double bonus = help.least >= 1 ? 0.25 + 1e-3 * (1 - 1 / help.least) : 0;
            contributor.score =
                help.most < kLeastHelp
                    ? 0
                    : (help.least >= 1 ? 1 : partial_credit_) * sum / static_cast<double>(count) + bonus;
        }
        group.is_scored = true;
    }

    /// The options that would help and that fit, best first, up to `most` of them. They are judged by their help for
    /// their cost, or else for their number of devices.
    std::vector<Index> bestOptions(Index most, bool weighs_cost = true) {
        std::vector<Index> helpful;
        for (const Index g : unmet_) {
            if (unattainable_.contains(g)) {
                continue;
            }
            if (!groups_[g].is_scored) {
                score(groups_[g]);
            }
            work_ += groups_[g].contributors.size();
            for (const Contributor& contributor : groups_[g].contributors) {
                if (contributor.score > 0 && scores_[contributor.option] == 0) {
                    helpful.push_back(contributor.option);
                }
                const CoverProblem::Option& option = problem_.options[contributor.option];
                scores_[contributor.option] += contributor.score * (1 - 0.01 * std::min(option.rank, 50)) /
                                               (weighs_cost ? option.cost : static_cast<double>(option.devices));
            }
        }
        std::vector<std::pair<double, Index>> heap;
        heap.reserve(helpful.size());
        for (const Index option : helpful) {
            heap.emplace_back(-std::exchange(scores_[option], 0), option);
        }
        std::ranges::make_heap(heap, std::greater());
        std::vector<Index> best;
        for (; best.size() < most && !heap.empty(); heap.pop_back()) {
            std::ranges::pop_heap(heap, std::greater());
            if (fits(heap.back().second)) {
                best.push_back(heap.back().second);
            }
        }
        return best;
    }

    bool isNeeded(Index option) const {
        return std::ranges::any_of(problem_.options[option].gains, [this](const CoverProblem::Gains& gains) {
            const std::vector<double>& sums = groups_[gains.group].sums;
            for (Index need = 0; need < sums.size() && !unmet_.contains(gains.group); ++need) {
                if (sums[need] - gains.by_need[need] < 1) {
                    return true;
                }
            }
            return false;
        });
    }

    /// Adds the best option while any helps, and then drops those that no group which is met needs.
    void complete() {
        for (std::vector<Index> best = bestOptions(1); !best.empty(); best = bestOptions(1)) {
            apply(best.front(), 1);
        }
        for (const Index option : std::vector<Index>(chosen_)) {
            if (!isNeeded(option)) {
                apply(option, -1);
            }
        }
    }

    /// Options that help many groups a little can crowd out one that meets them all. So the choice is also made with
    /// little credit for such help, and the better is kept.
    void completeBothWays() {
        const std::vector<Index> start = chosen_;
        std::vector<Index> best;
        std::pair<Index, double> least{kNone, 0};
        for (const double credit : {0.01, 1.0}) {
            partial_credit_ = credit;
            std::ranges::for_each(groups_, [](Group& group) { group.is_scored = false; });
            restore(start);
            complete();
            if (const std::pair own{unmet_.size(), costOf(chosen_)}; own <= least) {
                least = own;
                best = chosen_;
            }
        }
        restore(best);
    }

    bool isLarge(Index option) const {
        constexpr Index kManyDevices = 30;
        return problem_.options[option].devices >= kManyDevices;
    }

    /// Replacing an option of many devices is slow, so that is tried only up to an amount of scoring.
    bool mayTakeOut(Index option) const {
        constexpr Index kMostWorkOnLarge = 100'000'000;
        return !isLarge(option) || work_on_large_ < kMostWorkOnLarge;
    }

    bool workTogether(Index a, Index b) const {
        if (problem_.options[a].place != kNone && problem_.options[a].place == problem_.options[b].place) {
            return true;
        }
        const std::vector<CoverProblem::Gains>& others = problem_.options[b].gains;
        return std::ranges::any_of(problem_.options[a].gains, [&others](const CoverProblem::Gains& gains) {
            return std::ranges::find(others, gains.group, &CoverProblem::Gains::group) != others.end();
        });
    }

    /// Takes out a few options that work together, starts again from a good one at random, and keeps the result
    /// unless it is worse.
    void rebuildSome(bool starts_by_cost) {
        constexpr Index kMostTakenOut = 4;
        constexpr Index kStarts = 40;
        const std::vector<Index> before = chosen_;
        const Index first = before[draw(before.size())];
        std::vector<Index> near;
        std::ranges::copy_if(before, std::back_inserter(near), [&](Index other) {
            return other != first && mayTakeOut(other) && workTogether(first, other);
        });
        if (near.empty() || !mayTakeOut(first)) {
            return;
        }
        const Index work_before = work_;
        bool has_large = isLarge(first);
        apply(first, -1);
        for (Index left = 1 + draw(kMostTakenOut - 1); left > 0 && !near.empty(); --left) {
            const Index other = near[draw(near.size())];
            std::erase(near, other);
            has_large = has_large || isLarge(other);
            apply(other, -1);
        }
        if (const std::vector<Index> starts = bestOptions(kStarts, starts_by_cost); !starts.empty()) {
            apply(starts[draw(starts.size())], 1);
        }
        complete();
        if (costOf(chosen_) > costOf(before) || !std::ranges::includes(unattainable_, unmet_)) {
            restore(before);
        }
        work_on_large_ += has_large ? work_ - work_before : 0;
    }

    void restore(const std::vector<Index>& wanted) {
        for (const Index option : std::vector<Index>(chosen_)) {
            if (std::ranges::count(wanted, option) == 0) {
                apply(option, -1);
            }
        }
        for (const Index option : wanted) {
            if (std::ranges::count(chosen_, option) == 0) {
                apply(option, 1);
            }
        }
    }

    const CoverProblem& problem_;
    std::vector<Group> groups_;
    std::vector<double> loads_;
    std::vector<Index> chosen_;
    std::set<Index> unmet_;
    std::set<Index> unattainable_;
    /// Scratch space with a score for each option, which is all zero between uses.
    std::vector<double> scores_;
    KeyedRandom random_{0, "cover", 0};
    std::uint64_t draws_ = 0;
    /// The weight of help that does not meet a group.
    double partial_credit_ = 1;
    /// The number of gains that have been scored: in all, and to replace large options.
    Index work_ = 0;
    Index work_on_large_ = 0;
};

}  // namespace

void OptionSum::add(const CoverProblem::Option& part) {
    sum_.cost += part.cost;
    sum_.devices += part.devices;
    for (const CoverProblem::Gains& more : part.gains) {
        std::vector<float>& own = gains_[more.group];
        own.resize(more.by_need.size());
        std::ranges::transform(own, more.by_need, own.begin(), std::plus());
    }
    for (const CoverProblem::Load& load : part.loads) {
        shares_[load.limit] += load.share;
    }
}

CoverProblem::Option OptionSum::take() {
    for (auto& [group, by_need] : gains_) {
        sum_.gains.push_back({group, std::move(by_need)});
    }
    for (const auto& [limit, share] : shares_) {
        sum_.loads.push_back({limit, share});
    }
    return std::move(sum_);
}

std::vector<Index> searchCover(const CoverProblem& problem, std::span<const Index> chosen) {
    return CoverSearch(problem).run(chosen);
}

}  // namespace earshot
