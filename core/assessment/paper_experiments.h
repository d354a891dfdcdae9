#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// One of the experiments of Cony et al., as shares of the people, in per cent.
struct PaperFigure {
    struct Series {
        std::string name{};
        /// By case.
        std::vector<double> percent{};
    };
    int number = 0;
    std::string title{};
    std::string measure{};
    std::vector<std::string> cases{};
    std::vector<Series> series{};
};

/// Figures 7 to 11, in the building and with the groups of a scene, as means over this many seeds. Its alarms, hazards
/// and tree are set aside. Throws InputError if a run cannot be made.
std::vector<PaperFigure> remakePaperFigures(const World& world, int seeds, const Threads& threads);

}  // namespace earshot
