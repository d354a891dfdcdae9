#pragma once

#include "core/occupants/movement/walker.h"

namespace earshot {

/// The one cost model, in metres of level walking. Every route that an occupant takes, for whatever task, is found by
/// find(), so all of them pay alike for barred doors, steps, queues, smoke and flames.
class RouteCost {
public:
    RouteCost(const Plan& plan, const Wayfinding& way, const Walker& walker)
        : plan_(plan), way_(way), walker_(walker) {}

    /// The cheapest route for a query, or null. The query says where the route ends, and any cost that it gives is
    /// added to this model's. Only someone who `presses_on` goes through smoke that they know of, or past flames.
    std::shared_ptr<const Route> find(Quest query, bool presses_on) const;

    /// How long they would stand at a portal. They see only the queues of their own room, and remember one other.
    double waitS(const Passing& passing) const;
    /// Whether they know that they cannot pass a portal, or may not.
    bool isClosed(Index portal) const;
    /// Whether they know of smoke anywhere on a route, or would run past flames on it.
    bool isHazardous(const Route& route) const;
    /// Whether they would run past the flames that they know of, if they had no other way out.
    bool mayRunPastFlames() const;

private:
    const Plan& plan_;
    const Wayfinding& way_;
    const Walker& walker_;
};

}  // namespace earshot
