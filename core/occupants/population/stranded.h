#pragma once

#include "core/navigation/places.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// What the check for stranded people needs. A room can have a route while its people have none: their exits are
/// limited, they need help, or they start behind a narrow gap.
struct StrandedInput {
    std::shared_ptr<const Building> building{};
    std::shared_ptr<const Placement> placement{};
    std::shared_ptr<const std::vector<Traits>> traits{};
    std::vector<Group> groups{};
    std::vector<Brief> briefs{};
    std::shared_ptr<const Places> places{};
    std::vector<Point> points{};
    /// To any exit, with the doors as drawn.
    std::shared_ptr<const ExitField> exits{};
    bool do_doors_change = false;
    bool operator==(const StrandedInput&) const = default;
};

/// Warnings of the people who could not leave if they tried, and of waypoints that are on no route out.
Problems bake(const StrandedInput& input, Problems& problems);

}  // namespace earshot
