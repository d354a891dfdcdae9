#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

/// The available and required safe egress times (ASET and RSET) of one room or stair in one run.
struct RoomTenability {
    std::string id{};
    std::string storey{};
    bool is_stair = false;
    /// ASET: when the room became untenable. It is missing if no tenability limit was exceeded for as long as the smoke
    /// was evaluated, which shows the room to be tenable only if `no_data` is empty.
    std::optional<double> aset_s{};
    /// The tenability criterion that was exceeded.
    TenabilityCriterion by = TenabilityCriterion::None;
    /// RSET: when the last occupant left the room or, in a place of safety, became safe in it. It is missing while
    /// anyone else is in it, or if nobody ever was.
    std::optional<double> rset_s{};
    /// The number of occupants still in the room, other than those who are safe there.
    Index inside = 0;
    /// Why the smoke results cannot show how long the room was tenable, in whole sentences, or empty if they can. If it
    /// is not empty, the true ASET may be earlier than `aset_s`.
    std::string no_data{};

    /// Returns ASET less RSET, which is negative if someone left too late. It is missing if either time is, and a room
    /// without data is never credited with a margin of zero or more.
    std::optional<double> marginS() const {
        if (!aset_s || !rset_s || (!no_data.empty() && *aset_s >= *rset_s)) {
            return std::nullopt;
        }
        return *aset_s - *rset_s;
    }
    /// Returns whether someone was in the room after it became untenable.
    bool isOccupiedWhenUntenable() const { return aset_s && (inside > 0 || marginS().value_or(0) < 0); }
    /// Returns isOccupiedWhenUntenable(), or nothing where a lack of data leaves the answer open.
    std::optional<bool> occupiedWhenUntenableIfKnown() const {
        const bool was_used = inside > 0 || rset_s;
        return no_data.empty() || !was_used || isOccupiedWhenUntenable() ? std::optional(isOccupiedWhenUntenable())
                                                                         : std::nullopt;
    }
};

/// Returns the ASET and RSET of each room, followed by those of each stair.
std::vector<RoomTenability> roomTenabilityOf(const World& world, const State& state);

/// Returns the rooms and stairs that the smoke results do not fully cover.
std::vector<RoomTenability> roomsWithoutData(const World& world, const State& state);

/// Describes when and how the fire was detected, such as "at 31.5 s, by detector 'hall'".
std::string detectionText(const State& state);

}  // namespace earshot
