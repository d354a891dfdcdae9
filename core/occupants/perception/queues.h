#pragma once

#include "core/occupants/population/people.h"

namespace earshot {

/// Counts how many occupants are heading for each side of each portal, by their distance from it.
class Queues {
public:
    /// Recounts the queues from everyone's present course.
    void gather(const Building& building, const People& people);

    /// Returns how many occupants are nearer to the portal than `passing.after_m`, on the same side.
    double countAhead(const Building& building, const Passing& passing) const;

private:
    /// The bins are evenly spaced in the square root of the distance, and the last is unbounded.
    static constexpr Index kBins = 32;
    static double binAt(double distance_m);

    /// Cumulative counts, with one array for each side of each portal.
    std::vector<std::array<std::uint32_t, kBins>> within_;
};

}  // namespace earshot
