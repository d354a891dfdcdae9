#pragma once

#include <span>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// Choose options of a low total cost so that their gains add up to 1 at every need, while their loads stay within 1 at
/// every limit. Needs come in groups, and a group is met only if all of its needs are.
struct CoverProblem {
    struct Gains {
        Index group = kNone;
        /// One for each need of the group.
        std::vector<float> by_need{};
    };
    struct Load {
        Index limit = kNone;
        float share = 0;
    };
    struct Option {
        std::vector<Gains> gains{};
        std::vector<Load> loads{};
        /// Decides between options that do equally well; lower is better.
        int rank = 0;
        /// How many devices it stands for.
        Index cost = 1;

        /// Makes it stand for another option too.
        void add(const Option& other);
    };

    /// By group.
    std::vector<Index> needs{};
    Index limits = 0;
    std::vector<Option> options{};
};

/// Meets as many groups as it can, at the least cost that it can find, starting from `chosen`. It is a greedy choice
/// that is then taken apart and rebuilt many times, so it is no proof of the least. It always gives the same answer.
std::vector<Index> searchCover(const CoverProblem& problem, std::span<const Index> chosen = {});

}  // namespace earshot
