#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

/// When a room or a stair became untenable, beside when it was last left.
struct RoomTimes {
    std::string id{};
    std::string storey{};
    bool is_stair = false;
    /// Missing if it was tenable for as long as the smoke was followed.
    std::optional<double> untenable_s{};
    Danger by = Danger::None;
    /// Missing while anyone is in it, and if nobody ever was.
    std::optional<double> last_left_s{};
    Index inside = 0;

    /// The time to spare. It is negative if somebody left too late.
    std::optional<double> marginS() const {
        return untenable_s && last_left_s ? std::optional(*untenable_s - *last_left_s) : std::nullopt;
    }
    /// Somebody was in it after it became untenable.
    bool isLate() const { return untenable_s && (inside > 0 || marginS().value_or(0) < 0); }
};

/// By area.
std::vector<RoomTimes> roomTimesOf(const World& world, const State& state);

/// "at 31.5 s, by detector 'hall'"
std::string detectionText(const State& state);

}  // namespace earshot
