#pragma once

#include "core/navigation/places.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// The input to the check for occupants with no way out. A room can have a route while its occupants have none: their
/// exits are restricted, they need help, or they start behind a narrow gap.
struct StrandedInput {
    std::shared_ptr<const Building> building{};
    std::shared_ptr<const Placement> placement{};
    std::shared_ptr<const std::vector<Traits>> traits{};
    std::vector<Group> groups{};
    std::vector<GroupRouting> group_routings{};
    std::shared_ptr<const Places> places{};
    std::vector<Point> points{};
    /// The travel cost to any exit, with the doors as drawn.
    std::shared_ptr<const ExitField> exits{};
    bool do_doors_change = false;
    bool operator==(const StrandedInput&) const = default;
};

/// Returns warnings of occupants who could not leave if they tried, and of waypoints that are on no route out.
Problems bake(const StrandedInput& input, Problems& problems);

}  // namespace earshot
