#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

/// When a room or a stair became untenable, beside when it was last left.
struct RoomTimes {
    std::string id{};
    std::string storey{};
    bool is_stair = false;
    /// Missing if it broke no limit for as long as the smoke was followed. That makes it tenable only if it has data.
    std::optional<double> untenable_s{};
    Danger by = Danger::None;
    /// Missing while anyone is in it, and if nobody ever was.
    std::optional<double> last_left_s{};
    Index inside = 0;
    /// Why the results cannot show how long it was tenable, in whole sentences. Empty if they can. If it is not empty,
    /// the room may have been untenable sooner than `untenable_s`.
    std::string no_data{};

    /// The time to spare. It is negative if somebody left too late. A room without data has none to spare.
    std::optional<double> marginS() const {
        if (!untenable_s || !last_left_s || (!no_data.empty() && *untenable_s >= *last_left_s)) {
            return std::nullopt;
        }
        return *untenable_s - *last_left_s;
    }
    /// Somebody was in it after it became untenable.
    bool isLate() const { return untenable_s && (inside > 0 || marginS().value_or(0) < 0); }
    /// The same, or nothing where the lack of data leaves it open.
    std::optional<bool> knownLate() const {
        const bool was_used = inside > 0 || last_left_s;
        return no_data.empty() || !was_used || isLate() ? std::optional(isLate()) : std::nullopt;
    }
};

/// By area.
std::vector<RoomTimes> roomTimesOf(const World& world, const State& state);

/// Those that have a reason in `no_data`.
std::vector<RoomTimes> roomsWithoutData(const World& world, const State& state);

/// "at 31.5 s, by detector 'hall'"
std::string detectionText(const State& state);

}  // namespace earshot
