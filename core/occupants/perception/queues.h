#pragma once

#include "core/occupants/population/people.h"

namespace earshot {

/// How many people are making for each side of each portal, and from how far.
class Queues {
public:
    void gather(const Building& building, const People& people);

    /// Those who will reach the portal before someone who is this far from it.
    double countAhead(const Building& building, const Passing& passing) const;

private:
    /// The bins widen with the square of the distance, and the last has no end.
    static constexpr Index kBins = 32;
    static double binAt(double distance_m);

    /// Running totals, two sets a portal.
    std::vector<std::array<std::uint32_t, kBins>> within_;
};

}  // namespace earshot
