#pragma once

#include "core/fire/smoke_flow.h"
#include "core/simulation/state.h"
#include "core/simulation/world.h"

namespace earshot {

/// The fire's part of a run: it moves the smoke on, trips detectors, judges the rooms and doses the people.
class FireWatch {
public:
    /// Call before the first tick, and when the world has been edited.
    void attach(const World& world, State& state);
    /// Brings the fire up to the state's tick.
    void advance(const World& world, State& state);
    /// Follows the smoke on without the people, until every area is untenable or smokeHorizonOf() is reached. A
    /// detector can still operate meanwhile. The haze stays as it is.
    void project(const World& world, State& state);

private:
    void spread(const World& world, const Doorways& doors, Tick tick);
    void judge(const World& world, FireState& fire, const Haze* haze, Tick tick) const;

    std::optional<SmokeFlow> flow_;
    std::optional<TenabilityJudge> judge_;
    /// By portal: the share of each that smoke passes when it is shut, and now.
    std::vector<double> leak_shares_;
    std::vector<double> open_shares_;
};

/// Adds one perception period to a person's doses. True if they can take no more.
bool expose(const World& world, const Atmosphere& air, const People& people, Index person, Tick tick,
            Exposure& exposure);

}  // namespace earshot
