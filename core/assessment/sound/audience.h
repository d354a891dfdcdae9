#pragma once

#include "core/acoustics/hearing/waking.h"
#include "core/acoustics/propagation/octaves.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// The scene's own people, as if all stood, or lay, at one point. Of a large population it takes an even sample.
class Audience {
public:
    /// For waking, it is the sleepers; or everyone, if nobody sleeps.
    Audience(std::span<const Traits> people, bool is_asleep);

    /// The share who hear a sound, or who wake to it, from 0 to 1.
    double shareAlerted(const Thirds& sound, const Noise& noise) const;

private:
    /// Four people, a lane each.
    struct Four {
        std::array<Floats, kThirdCount> needed{};
        /// Scaled so that a sum of 1 wakes each of them.
        std::array<Floats, kThirdCount> weights{};
    };
    std::vector<Four> fours_;
    Index size_ = 0;
    bool is_asleep_;
};

}  // namespace earshot
