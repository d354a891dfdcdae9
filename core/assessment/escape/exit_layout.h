#pragma once

#include "core/assessment/escape/escape_input.h"
#include "core/navigation/travel_field.h"

// Which stairs are protected, and so where travel distance ends.

namespace earshot {

/// A protected stair or passageway: protected rooms and flights that adjoin, and have a way out.
struct ProtectedRoute {
    /// The id of its first room.
    std::string id{};
    std::vector<Index> stairs{};
    /// Its final exits. If it has none, they are the doors by which it discharges through other rooms.
    std::vector<PortalSide> discharges{};
    bool discharges_indoors = false;
};

/// A place at which travel distance ends: a final exit, or all the doors into one protected route.
struct EscapeExit {
    /// The id of the final exit, or of the protected route.
    std::string id{};
    /// Its portals, as they are approached.
    std::vector<PortalSide> sides{};
    /// It is missing for a final exit.
    std::optional<ProtectedRoute> route{};
};

/// The exits of a building, and the widths of its portals.
struct ExitLayout {
    std::vector<EscapeExit> exits{};
    /// For each portal, the exit that it is a way into, or kNone.
    std::vector<Index> exit_of_portal{};
    /// For each cell, whether it is part of a protected route.
    std::vector<bool> is_protected{};
    /// It closes what is unusable, and the doors of the protected routes.
    Access access{};
    /// For each portal, its clear width, less any part that an obstacle takes.
    std::vector<double> widths_m{};
    /// A sentence for each stair enclosure that does not count as protected, which says why, and for what else is
    /// taken to the design's disadvantage.
    std::vector<std::string> notes{};

    /// Returns the approaches to all the exits.
    std::vector<PortalSide> allSides() const;
};

/// Finds the exits. A room is protected if it says so. If it says nothing, it must have the use `stair`, and every way
/// into it and the stair rooms joined to it must have a self-closing door.
ExitLayout exitLayoutOf(const EscapeInput& input);

}  // namespace earshot
