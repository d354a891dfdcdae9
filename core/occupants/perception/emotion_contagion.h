#pragma once

#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// The emotions that an occupant sees in the people around them.
struct ObservedEmotions {
    /// The sum over those people of proximity × influence × expression (PEI × SD × EP in docs/emotion.md).
    double contagion = 0;
    double mean_fear = 0;
    double mean_hope = 0;
    /// The offset from the occupant to the most expressive person in view; zero if nobody shows any emotion.
    Vec2 to_most_expressive{};
};

/// A spatial index of the emotions that occupants show, for finding who sees whose.
class EmotionContagion {
public:
    /// The greatest distance at which a face can be read. It is an assumption.
    static constexpr double kRangeM = 3;

    /// Copies what everyone shows now, so that feelings can be updated while the index is being queried.
    void gather(const Surroundings& world);
    /// Returns the emotions of the people within range and in view of an occupant.
    ObservedEmotions emotionsSeenBy(const Surroundings& world, Index person) const;

private:
    /// The key of a strip of floor along X, kRangeM wide. It encodes indoors or out, the level and the row.
    using Strip = std::int64_t;
    struct Shown {
        Strip strip;
        float x_m;
        float y_m;
        float z_m;
        /// No wall is nearer.
        float clear_radius_m;
        float fear;
        float hope;
        float expression;
        float influence;
        std::uint32_t person;
        std::uint32_t cell;
    };

    static Strip stripAt(bool is_inside, double y_m, double z_m);
    template <class Visit>
    void forEachNear(const Body& body, const Visit& visit) const;

    /// Sorted by strip and then by X, so that the people near a point lie together.
    std::vector<Shown> shown_;
};

}  // namespace earshot
