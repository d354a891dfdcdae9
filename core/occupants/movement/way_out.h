#pragma once

#include "core/occupants/movement/route_cost.h"

namespace earshot {

/// The cheapest route to one exit, or to any of a person's exits for kNone, by the doors that they know. Null if there
/// is none.
std::shared_ptr<const Route> routeToExit(const Plan& plan, const Wayfinding& way, const Walker& walker, Index exit);

/// The exit that a person is sent to or led to, or kNone.
Index wantedExit(const Plan& plan);

/// The route of someone who is leaving. It leads to an exit; or, for a stranger who knows none, to a door that they
/// have not tried; or, for a wheelchair user who needs help, to a refuge. It sets the plan's `is_lost` and
/// `needs_help`.
std::shared_ptr<const Route> chooseWayOut(Plan& plan, const Wayfinding& way, const Walker& walker);

/// The portals by which a stranger came in.
std::vector<Index> portalsFromEntrance(const Wayfinding& way, const Walker& walker);

}  // namespace earshot
