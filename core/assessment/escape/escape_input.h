#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// All that the check of the means of escape depends on.
struct EscapeInput {
    std::shared_ptr<const Site> site{};
    std::vector<Storey> storeys{};
    std::vector<Stair> stairs{};
    std::vector<UseEntry> uses{};
    /// For each room, the number of the scene's occupants who start in it, and whether any of them is asleep.
    std::vector<int> people{};
    std::vector<bool> has_sleepers{};
    /// Whether any of them is in care: moved in a bed, or asleep where the evacuation is horizontal.
    std::vector<bool> has_patients{};
    /// For each portal, whether its door is locked or blocked as the scene starts, or it belongs to an escalator.
    std::vector<bool> is_unusable{};
    EscapeRules rules{};
    bool is_sprinklered = false;
    bool operator==(const EscapeInput&) const = default;

    const Building& building() const { return site->building; }
    /// Returns the room of the scene that a room of the building was compiled from.
    const Room& drawnRoom(Index room) const {
        return storeys[building().rooms[room].storey].rooms[building().rooms[room].scene_index];
    }
};

/// Gathers the input from a world that has no errors, under its own escape rules. Throws InputError if there are none
/// of that name.
EscapeInput escapeInputOf(const World& world);

}  // namespace earshot
