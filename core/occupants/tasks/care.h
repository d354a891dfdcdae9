#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Parents who fetch their children, and nurses who see patients out. They act on other people, so they take turns and
/// this never runs in parallel.
class Care {
public:
    struct Crowd {
        const Scene& scene;
        std::span<const Traits> traits;
        People& people;
        std::span<Cue> cues;
        /// Nobody cares for the player of a drill, who cares for nobody.
        Index player = kNone;
        Tick tick = 0;
    };

    Care() = default;
    Care(const Scene& scene, std::span<const Traits> traits);

    static bool seesPatientsOut(const Group& group, const Temper& temper);

    void carryOut(const Crowd& crowd);

private:
    struct Carer {
        Index person = kNone;
        /// A parent's children whom they have yet to think of.
        std::vector<Index> children{};
        /// Those who wait for them, or go with them.
        std::vector<Index> wards{};
        std::vector<Index> out_of_reach{};
    };
    class Turn;

    std::vector<Carer> carers_;
    std::vector<Index> patients_;
};

}  // namespace earshot
