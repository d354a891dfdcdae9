#pragma once

#include <span>
#include <string>

#include "core/base/problem.h"
#include "core/navigation/navigation_graph.h"

namespace earshot {

/// Who may pass where.
struct Access {
    /// By portal.
    std::vector<bool> is_closed{};
    bool operator==(const Access&) const = default;
};

/// Closes every exit but those named, unless none is.
Access accessTo(const Building& building, std::span<const std::string> exits);

/// Whether a portal leads on to steps, or is too narrow for a wheelchair. A slope of 1 in 12 or less is a ramp.
bool stopsAWheelchair(const Building& building, const Portal& portal);

/// The cheapest way out from everywhere, with no queues, for people who know the building and its doors.
class ExitField {
public:
    ExitField(const Ways& ways, Access access);

    const Access& access() const { return access_; }
    /// These are infinite where there is no way out.
    double costFromM(const Place& place) const { return ways_.wayIn(by_cell_[place.cell], place).cost_m; }
    double costFromGateM(Index gate, Index cell) const {
        return by_cell_[cell].legs[ways_.waypoints().slotOf(gate, cell)].cost_m;
    }

    /// The rooms from no part of which an exit can be reached.
    std::vector<Index> roomsWithoutRoute() const;

private:
    const Ways& ways_;
    Access access_;
    std::vector<Approach> by_cell_;
};

/// What an ExitField is made from.
struct ExitFieldInput {
    std::shared_ptr<const Ways> ways{};
    Access access{};
    bool operator==(const ExitFieldInput&) const = default;
};

inline ExitField bake(const ExitFieldInput& input, Problems& /*problems*/) {
    return {*input.ways, input.access};
}

}  // namespace earshot
