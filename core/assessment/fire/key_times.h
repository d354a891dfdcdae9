#pragma once

#include "core/assessment/fire/fire_map.h"

namespace earshot {

/// The visibility at a moment that matters in a run.
struct SmokeAtKeyTime {
    /// What happens then, as in "'bedroom' becomes untenable".
    std::string event{};
    std::shared_ptr<const FireMap> map{};
};

/// Makes the run of a world's own seed, in which people open doors, and maps its smoke at the first detection, when the
/// first two areas become untenable, and when the last person is safe. The world must have smoke, no errors, and its
/// sound traced. The result is empty if cancelled.
std::vector<SmokeAtKeyTime> smokeAtKeyTimes(const std::shared_ptr<const World>& world, const Threads& threads,
                                            const std::stop_token& cancelled);

}  // namespace earshot
