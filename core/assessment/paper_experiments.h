#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// The data for one figure of Cony et al., "A Perceptive Model for Virtual Agents in Crowds", as percentages of the
/// occupants.
struct ExperimentFigure {
    /// One series of bars.
    struct Series {
        std::string name{};
        /// A value for each of `cases`.
        std::vector<double> percent{};
    };
    int number = 0;
    std::string title{};
    /// The label of the value axis.
    std::string measure{};
    std::vector<std::string> cases{};
    std::vector<Series> series{};
};

/// Reproduces figures 7 to 11 with a scene's building and groups, as means over `seeds` runs. The scene's own alarms,
/// hazards and decision tree are ignored. Throws InputError if a run cannot be made.
std::vector<ExperimentFigure> reproduceConyFigures(const World& world, int seeds, const Threads& threads);

}  // namespace earshot
