#pragma once

#include "core/occupants/perception/surroundings.h"

namespace earshot {

/// What a person reads in the faces around them.
struct Faces {
    /// The sum of the paper's PEI × SD × EP.
    double contagion = 0;
    double mean_fear = 0;
    double mean_hope = 0;
    /// From them to the most expressive; zero if they see nobody who shows anything.
    Vec2 to_most_expressive{};
};

/// Who sees whose emotion.
class Onlookers {
public:
    /// An assumption: nobody reads a face from further off.
    static constexpr double kRangeM = 3;

    /// It keeps what everyone shows now, so that feelings may change while it is asked.
    void gather(const Surroundings& world);
    Faces facesSeenBy(const Surroundings& world, Index person) const;

private:
    /// A strip of floor along X, as wide as the range: indoors or out, its level, and its row.
    using Strip = std::int64_t;
    struct Shown {
        Strip strip;
        float x_m;
        float y_m;
        float z_m;
        /// No wall is nearer.
        float open_m;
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

    /// By strip and then by X, so that those near a point lie together.
    std::vector<Shown> shown_;
};

}  // namespace earshot
