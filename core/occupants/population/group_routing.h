#pragma once

#include "core/navigation/exit_field.h"
#include "core/project/scene.h"

namespace earshot {

/// The exits and destinations of one occupant group, resolved to indexes into the building and the scene.
struct GroupRouting {
    /// The travel cost to the group's own exits, as if every door could be passed.
    std::shared_ptr<const ExitField> exits{};
    /// The travel cost to the same exits with the doors as drawn and, for wheelchair users, without steps.
    std::shared_ptr<const ExitField> unaided{};
    /// The exit portals by which occupants unfamiliar with the building may have come in, in order of preference.
    std::vector<Index> entrances{};
    /// The scene's points that the group visits before the emergency, and those that it must pass on the way out.
    std::vector<Index> visits{};
    std::vector<Index> via{};
    /// The rooms that the group sweeps.
    std::vector<Index> sweeps{};
    /// The kinds of event that the group can recognise.
    std::vector<EventKind> knowledge_base{};
    /// For parents, the index of their children's group.
    Index children = kNone;
    bool operator==(const GroupRouting&) const = default;
};

/// Returns the portals that a group may use. `doors` holds each portal's state, or is empty to treat every door as
/// passable.
Access accessOf(const Group& group, const Building& building, bool is_step_free, std::span<const DoorState> doors);

/// Resolves a group's routing, apart from its two exit fields. Ids that the scene lacks are left out.
GroupRouting groupRoutingOf(const Group& group, const Scene& scene, const Catalogue& catalogue,
                            const Building& building);

}  // namespace earshot
