#pragma once

#include "core/navigation/exit_field.h"
#include "core/project/scene.h"

namespace earshot {

/// A group's exits and errands, as positions in the building and the scene.
struct Brief {
    /// To their own exits, as if no door were barred.
    std::shared_ptr<const ExitField> exits{};
    /// The same, with the doors as drawn and, for wheelchair users, no steps.
    std::shared_ptr<const ExitField> unaided{};
    /// The exits that they may have come in by, the likeliest first.
    std::vector<Index> entrances{};
    /// Points.
    std::vector<Index> visits{};
    std::vector<Index> via{};
    /// Rooms.
    std::vector<Index> sweeps{};
    /// Their event knowledge base.
    std::vector<EventKind> lore{};
    /// For parents, the group of their children.
    Index children = kNone;
    bool operator==(const Brief&) const = default;
};

/// Where a group can go. `doors` has each portal's state, or is empty for no door to be barred.
Access accessOf(const Group& group, const Building& building, bool is_step_free, std::span<const DoorState> doors);

/// A group's errands, without its exit fields. Names that the scene lacks are left out.
Brief briefFor(const Group& group, const Scene& scene, const Catalogue& catalogue, const Building& building);

}  // namespace earshot
